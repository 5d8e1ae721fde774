"""The sample page, joined to the project's real manifests and loader."""

import shutil
from pathlib import Path

from wizardduel.site.sources import Sources

SHARED = (
    "LICENSE",
    "docs/rulebook.md",
    "package.json",
    "package-lock.json",
    "pyscript.toml",
    "web/shell/loader.js",
    "web/shell/guard.js",
    "web/shell/service-worker.js",
)


def sample_sources(folder):
    root, engine = folder / "page", folder / "engine"
    shutil.copytree(Path(__file__).with_name("sample_page"), root)
    (root / "docs").mkdir()
    for name in SHARED:
        shutil.copy(Sources.find().root / name, root / name)
    shutil.copytree(Sources.find().shell / "python", root / "web/shell/python")
    engine.mkdir()
    (engine / "__init__.py").touch()
    return Sources(root, engine)
