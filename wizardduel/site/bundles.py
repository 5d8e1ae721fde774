"""Compiles the Python, and packs it as the library, the first bundle and the late ones."""

from __future__ import annotations

import json
from collections.abc import Mapping
from dataclasses import dataclass
from html import escape
from pathlib import Path
from typing import TypeAlias

from wizardduel.site.archives import SUFFIX, files_in, packed
from wizardduel.site.bytecode import compile_game, compile_library
from wizardduel.site.files import Site
from wizardduel.site.imports import library_imports
from wizardduel.site.sources import Sources
from wizardduel.site.split import FIRST, bundle_table, module_name, split
from wizardduel.site.wheel_files import wheel_files
from wizardduel.site.wheels import WHEELS

Texts: TypeAlias = Mapping[str, Mapping[str, str]]
"""What travels beside the code: the text of each file, by bundle and name."""

_MAIN = "web.main"
_MORE_LIBRARY = "more-library"


@dataclass(frozen=True)
class Bundles:
    """The addresses of the archives."""

    library: str
    first: str
    late: list[str]
    tag: str
    """Tells `web.shell.bundle_loader` which archives make up each late bundle."""


def add_bundles(site: Site, sources: Sources, pyodide: Path, texts: Texts) -> Bundles:
    python, table = sources.python_modules(), bundle_table(sources)
    wheels = {wheel.name: wheel for wheel in WHEELS}
    parts = split(python | {f"{name}.py": "" for name in wheels}, table, [_MAIN])
    shipped = {path: text for path, text in python.items() if module_name(path) in parts.homes}
    first = {
        path: text for path, text in shipped.items() if parts.homes[module_name(path)] == FIRST
    }

    library_zip = compile_library(pyodide, library_imports(first))
    library = files_in(library_zip)
    whole_library = files_in(compile_library(pyodide, library_imports(shipped)))
    compiled = files_in(compile_game(pyodide, library_zip, shipped))

    contents: dict[str, dict[str, bytes]] = {
        name: {file: text.encode() for file, text in texts.get(name, {}).items()}
        for name in (FIRST, *table)
    }
    for path in shipped:
        contents[parts.homes[module_name(path)]][f"{path}c"] = compiled[f"{path}c"]
    for name in wheels.keys() & parts.homes.keys():
        contents[parts.homes[name]] |= _without(library, wheel_files(wheels[name], pyodide))
    shared = []
    if more_library := _without(library, whole_library):
        contents[_MORE_LIBRARY] = more_library
        shared.append(_MORE_LIBRARY)

    addresses = {name: site.add_asset(name + SUFFIX, packed(contents[name])) for name in contents}
    manifest = {
        name: {
            "title": bundle.title,
            "is_fetched_ahead": bundle.is_fetched_ahead,
            "archives": [addresses[part] for part in (*parts.requires[name], *shared)],
        }
        for name, bundle in table.items()
    }
    return Bundles(
        library=site.add_asset("library" + SUFFIX, packed(library)),
        first=addresses.pop(FIRST),
        late=list(addresses.values()),
        tag=f'<meta name="bundles" content="{escape(json.dumps(manifest))}">',
    )


def _without(present: Mapping[str, bytes], files: Mapping[str, bytes]) -> dict[str, bytes]:
    return {name: data for name, data in files.items() if name not in present}
