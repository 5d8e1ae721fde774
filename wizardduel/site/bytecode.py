"""Compiles the library and the game with the very Pyodide that will run them."""

from __future__ import annotations

import json
from collections.abc import Mapping
from pathlib import Path

from wizardduel.site.archives import stored_zip
from wizardduel.site.cache import cached
from wizardduel.site.files import fingerprint
from wizardduel.site.node import run_node
from wizardduel.site.sources import BUILDER, read_text
from wizardduel.site.trimming import trimmed_library

# The library imports these by name or from C, where no scan can see it.
_HIDDEN_IMPORTS = {
    "_pylong",
    "encodings.ascii",
    "encodings.latin_1",
    "encodings.raw_unicode_escape",
    "encodings.unicode_escape",
}
_HIDDEN_IMPORTS_OF = {"datetime": "_strptime"}

_LAUNCHER = BUILDER / "in_pyodide" / "launch.mjs"
_COMPILER = BUILDER / "in_pyodide" / "compiler.py"
_CUSTOMISER = BUILDER / "in_pyodide" / "sitecustomize.py"


def compile_library(pyodide: Path, imports: set[str]) -> Path:
    """A zip of the part of Pyodide's library that it and these imports need."""
    hidden = _HIDDEN_IMPORTS | {
        _HIDDEN_IMPORTS_OF[name] for name in _HIDDEN_IMPORTS_OF.keys() & imports
    }
    job = {
        "imports": sorted(imports | hidden),
        "modules": {_CUSTOMISER.name: read_text(_CUSTOMISER)},
    }
    return _compile("library", job, pyodide, trimmed_library(pyodide))


def compile_game(pyodide: Path, library: Path, modules: Mapping[str, str]) -> Path:
    """A zip of these modules. Starting on the compiled library is quicker, and proves it."""
    return _compile("game", {"modules": modules}, pyodide, library)


def _compile(step: str, job: Mapping[str, object], pyodide: Path, library: Path) -> Path:
    request = json.dumps(job)

    def fill(folder: Path) -> None:
        job_file = folder / "job.json"
        job_file.write_text(request, encoding="utf-8")
        arguments = [str(pyodide), str(library), str(_COMPILER)]
        run_node(_LAUNCHER, arguments, folder, "Pyodide could not compile the game")
        answer = folder / "compiled.json"
        files = {path: bytes.fromhex(pyc) for path, pyc in json.loads(answer.read_bytes()).items()}
        (folder / "compiled.zip").write_bytes(stored_zip(files))
        job_file.unlink()
        answer.unlink()

    tools = (read_text(file) for file in (_LAUNCHER, _COMPILER, pyodide / "package.json"))
    # The library's folder is named by its fingerprint.
    return cached(step, fingerprint(request, library.parent.name, *tools), fill) / "compiled.zip"
