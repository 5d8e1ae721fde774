"""Puts Pyodide, PyScript and the compiled Python into the site."""

from __future__ import annotations

import json
import tomllib
from dataclasses import dataclass
from pathlib import Path

from wizardduel.site.bytecode import compile_game, compile_library
from wizardduel.site.files import Site
from wizardduel.site.imports import imports_package, library_imports
from wizardduel.site.interpreter import add_entry, add_interpreter
from wizardduel.site.sources import Sources, read_bytes, read_text
from wizardduel.site.wheel_archives import wheel_archive
from wizardduel.site.wheels import WHEELS

_PYODIDE_MODULES = ("pyodide.mjs", "pyodide.asm.js")
_PYODIDE_WASM = "pyodide.asm.wasm"

# PyScript loads its error plugin even in order to turn it off.
_PYSCRIPT_MODULES = ("core.js", "core-*.js", "error-*.js")

_LIST_READER = "wizardduel/collection/importing/"


@dataclass(frozen=True)
class Runtime:
    """The addresses and settings that index.html needs in order to start Python."""

    pyscript: str
    entry: str
    config: dict[str, object]
    modules: list[str]
    """JavaScript that will be imported."""

    downloads: list[str]
    """Files that will be fetched."""

    late_code: dict[str, str]
    """Archives that `web.browser.late_archives` fetches when they are first needed, by name."""


def add_runtime(site: Site, sources: Sources, packages: Path) -> Runtime:
    pyodide_package, pyscript_package = packages / "pyodide", packages / "@pyscript/core"
    pyodide_files = {
        name: read_bytes(pyodide_package / name) for name in (*_PYODIDE_MODULES, _PYODIDE_WASM)
    }
    pyodide = site.add_folder("pyodide", pyodide_files)
    pyscript_files = {
        file.name: read_bytes(file)
        for pattern in _PYSCRIPT_MODULES
        for file in sorted(pyscript_package.glob(f"dist/{pattern}"))
    }
    pyscript = site.add_folder("pyscript", pyscript_files)

    python = sources.python_modules()
    helpers = _pyscript_python(pyscript_package) if imports_package(python, "pyscript") else {}
    imports = library_imports(python | helpers)
    library_zip = compile_library(pyodide_package, imports)
    library = site.add_asset("library.zip", read_bytes(library_zip))
    list_reader = {path: python.pop(path) for path in list(python) if path.startswith(_LIST_READER)}
    game = site.add_asset(
        "game.zip", read_bytes(compile_game(pyodide_package, library_zip, python))
    )
    late_code = {
        **{wheel.name: wheel_archive(wheel, pyodide_package, library_zip) for wheel in WHEELS},
        "list-reader": read_bytes(compile_game(pyodide_package, library_zip, list_reader)),
    }

    interpreter, *its_modules = add_interpreter(
        site, sources, pyodide_package, pyodide, library, uses_helpers=bool(helpers)
    )
    config = tomllib.loads(read_text(sources.root / "pyscript.toml"))
    game_in_page = config["files"]["game.zip"]
    entry = add_entry(site)
    return Runtime(
        pyscript=f"{pyscript}/core.js",
        entry=entry,
        config=config | {"interpreter": interpreter, "files": {game: game_in_page}},
        modules=[
            *(f"{pyscript}/{name}" for name in pyscript_files),
            interpreter,
            *its_modules,
            *(f"{pyodide}/{name}" for name in _PYODIDE_MODULES),
        ],
        downloads=[f"{pyodide}/{_PYODIDE_WASM}", library, game, entry],
        late_code={name: site.add_asset(f"{name}.zip", data) for name, data in late_code.items()},
    )


def _pyscript_python(package: Path) -> dict[str, str]:
    """The Python package that PyScript writes into Pyodide, which it keeps as JSON in a script."""
    script = read_text(package / "src/stdlib/pyscript.js")
    folders, _ = json.JSONDecoder().raw_decode(script, script.index("{"))
    return {f"pyscript/{name}": source for name, source in folders["pyscript"].items()}
