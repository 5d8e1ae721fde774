"""Runs inside Pyodide: compiles what job.json asks for into compiled.zip."""

import importlib.util
import json
import marshal
import sys
from contextlib import suppress
from importlib.machinery import FrozenImporter
from pathlib import Path
from zipfile import ZipFile, ZipInfo

# Flags for "do not compare with a source file", then the source's hash, which nothing reads.
PYC_HEADER = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def library_sources(imports: list[str]) -> dict[str, str]:
    """The library modules that are loaded once Pyodide has started and made these imports."""
    for name in imports:
        # Some names are not modules, and some modules need a browser to finish loading.
        with suppress(ImportError):
            importlib.import_module(name)
    # Frozen modules are already inside the interpreter, two of them under another name.
    names = [name for name in (*sys.modules, *imports) if not FrozenImporter.find_spec(name)]
    names = [name for name in names if not name.startswith("importlib._bootstrap")]
    stems = {name.replace(".", "/") for name in names}
    with ZipFile(f"/lib/python{sys.version_info.major}{sys.version_info.minor}.zip") as library:
        return {
            path: library.read(path).decode()
            for path in library.namelist()
            if path.endswith(".py") and path.removesuffix(".py").removesuffix("/__init__") in stems
        }


def write_compiled(sources: dict[str, str]) -> None:
    """Without docstrings and asserts, which only lengthen the download."""
    with ZipFile("compiled.zip", "w") as archive:
        for path, source in sorted(sources.items()):
            code = compile(source, path, "exec", dont_inherit=True, optimize=2)
            # A bare ZipInfo has a fixed date.
            archive.writestr(ZipInfo(path + "c"), PYC_HEADER + marshal.dumps(code))


if __name__ == "__main__":
    job = json.loads(Path("job.json").read_bytes())
    library = library_sources(job["imports"]) if "imports" in job else {}
    write_compiled(library | job["modules"])
