"""Writes the module that PyScript loads in Pyodide's place, and the script that it then runs."""

from __future__ import annotations

import json
from pathlib import Path

from wizardduel.site.files import Site, from_assets
from wizardduel.site.sources import BUILDER, Sources, read_text


def add_interpreter(
    site: Site, sources: Sources, package: Path, pyodide: str, library: str, *, uses_helpers: bool
) -> str:
    """Returns its address. `package` is Pyodide's npm package, and `pyodide` its site folder.

    With the library at an address of its own, a new import in the game leaves the big runtime
    files in the cache.
    """
    build = {
        "pyodide": from_assets(pyodide),
        "library": from_assets(library),
        "lock": json.loads(read_text(package / "pyodide-lock.json")) | {"packages": {}},
        "usesHelpers": uses_helpers,
    }
    lines = [
        f'import * as stock from "{from_assets(pyodide)}/pyodide.mjs";',
        f"const BUILD = {json.dumps(build)};",
        read_text(sources.shell / "interpreter.js"),
    ]
    return site.add_asset("interpreter.js", "\n".join(lines))


def add_entry(site: Site) -> str:
    return site.add_asset("entry.py", read_text(BUILDER / "in_pyodide" / "entry.py"))
