"""Puts Pyodide, PyScript and the compiled Python into the site."""

from __future__ import annotations

import tomllib
from dataclasses import dataclass
from pathlib import Path

from wizardduel.site.bundles import Bundles, Texts, add_bundles
from wizardduel.site.files import Site
from wizardduel.site.interpreter import add_entry, add_interpreter
from wizardduel.site.sources import Sources, read_bytes, read_text

_PYODIDE_MODULES = ("pyodide.mjs", "pyodide.asm.js")
_PYODIDE_WASM = "pyodide.asm.wasm"

# PyScript loads its error plugin even in order to turn it off.
_PYSCRIPT_MODULES = ("core.js", "core-*.js", "error-*.js")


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

    bundles: Bundles


def add_runtime(site: Site, sources: Sources, packages: Path, texts: Texts) -> Runtime:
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

    bundles = add_bundles(site, sources, pyodide_package, texts)
    library, game = bundles.library, bundles.first

    interpreter, *its_modules = add_interpreter(site, sources, pyodide_package, pyodide, library)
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
        bundles=bundles,
    )
