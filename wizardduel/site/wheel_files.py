"""The files of the libraries that come as wheels."""

from __future__ import annotations

from pathlib import Path
from zipfile import ZipFile

from wizardduel.site.archives import files_in
from wizardduel.site.bytecode import compile_game, compile_library
from wizardduel.site.imports import library_imports
from wizardduel.site.sources import read_bytes, read_text
from wizardduel.site.wheels import CHARDET, Wheel

_FOR_ITS_COMMAND_LINE = ("__main__.py", "cli.py")
# These are imported only once a package's data is read from a zip.
_HIDDEN_IMPORTS = {"importlib.readers", "importlib.resources._adapters"}


def wheel_files(wheel: Wheel, pyodide: Path) -> dict[str, bytes]:
    """The package, compiled, with its data and the part of Python's library that it needs."""
    folder = wheel.folder()
    modules = {
        file.relative_to(folder).as_posix(): read_text(file)
        for file in sorted(folder.glob(f"{wheel.name}/**/*.py"))
        if file.name not in _FOR_ITS_COMMAND_LINE
    }
    hidden = _HIDDEN_IMPORTS | _codecs(pyodide) if wheel is CHARDET else set()
    its_library = compile_library(pyodide, library_imports(modules) | hidden)
    files = files_in(its_library) | files_in(compile_game(pyodide, its_library, modules))
    for model in folder.glob(f"{wheel.name}/**/*.bin"):
        files[model.relative_to(folder).as_posix()] = read_bytes(model)
    return files


def _codecs(pyodide: Path) -> set[str]:
    """All of them: chardet looks up codecs by name, even ones that it is told to leave out."""
    with ZipFile(pyodide / "python_stdlib.zip") as archive:
        files = [Path(name) for name in archive.namelist() if name.startswith("encodings/")]
    return {f"encodings.{file.stem}" for file in files if file.stem != "__init__"}
