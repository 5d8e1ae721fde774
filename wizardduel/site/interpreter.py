"""Writes the modules that PyScript loads in Pyodide's place, and the script that it then runs."""

from __future__ import annotations

import json
from pathlib import Path

from wizardduel.site.files import Site, from_assets
from wizardduel.site.sources import BUILDER, Sources, read_text

_MAIN, _WORKER = "interpreter.js", "snapshot-worker.js"

_BUILD = """\
export * as stock from "../{pyodide}/pyodide.mjs";
export const OPTIONS = {{
  indexURL: new URL("../{pyodide}/", import.meta.url).href,
  stdLibURL: new URL("../{library}", import.meta.url).href,
  lockFileContents: {lock},
}};
export const LIBRARY_PATH = "/lib/python{major}{minor}.zip";
"""


def add_interpreter(
    site: Site, sources: Sources, package: Path, pyodide: str, library: str
) -> list[str]:
    """Returns the addresses of the modules that a start imports, with PyScript's first.

    `package` is Pyodide's npm package, and `pyodide` its folder in the site. With the library at
    an address of its own, a new import in the game leaves the big runtime files in the cache.
    """
    lock = json.loads(read_text(package / "pyodide-lock.json")) | {"packages": {}}
    major, minor, _ = lock["info"]["python"].split(".")
    modules = {file.name: read_text(file) for file in sorted(sources.shell.glob("python/*.js"))}
    modules["build.js"] = _BUILD.format(
        pyodide=from_assets(pyodide),
        library=from_assets(library),
        lock=json.dumps(lock),
        major=major,
        minor=minor,
    )
    folder = site.add_folder("interpreter", {name: text.encode() for name, text in modules.items()})
    return [f"{folder}/{name}" for name in (_MAIN, *sorted(modules.keys() - {_MAIN, _WORKER}))]


def add_entry(site: Site) -> str:
    return site.add_asset("entry.py", read_text(BUILDER / "in_pyodide" / "entry.py"))
