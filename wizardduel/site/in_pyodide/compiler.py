"""Runs inside Pyodide: compiles what job.json asks for into compiled.json.

Whatever this imports is taken for part of the library, so it keeps to what Pyodide has loaded.
"""

import ast
import importlib.util
import json
import marshal
import sys
from contextlib import suppress
from importlib.machinery import FrozenImporter
from types import CodeType
from zipimport import zipimporter

# Flags for "do not compare with a source file", then the source's hash, which nothing reads.
PYC_HEADER = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
# In a line table: up to eight instructions, with no columns, and the line's change to follow.
SAME_LINE = 0x80 | 13 << 3


def library_sources(imports: list[str]) -> dict[str, str]:
    """The library modules that are loaded once Pyodide has started and made these imports."""
    for name in imports:
        # Some names are not modules, and some modules need a browser to finish loading.
        with suppress(ImportError):
            importlib.import_module(name)
    # Frozen modules are already inside the interpreter, two of them under another name.
    names = [name for name in (*sys.modules, *imports) if not FrozenImporter.find_spec(name)]
    names = [name for name in names if not name.startswith("importlib._bootstrap")]
    library = zipimporter(f"/lib/python{sys.version_info.major}{sys.version_info.minor}.zip")
    sources = {}
    for stem in (name.replace(".", "/") for name in names):
        for path in (f"{stem}.py", f"{stem}/__init__.py"):
            with suppress(OSError):
                sources[path] = library.get_data(path).decode()
    return sources


def compiled_ours(path: str, source: str) -> CodeType:
    """Without the annotations of functions, which only mypy reads."""
    tree = ast.parse(source, path)
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef):
            node.returns = None
        elif isinstance(node, ast.arg):
            node.annotation = None
    return compiled(path, tree)


def compiled(path: str, source: str | ast.Module) -> CodeType:
    """Without docstrings and asserts, which only lengthen the download."""
    return compile(source, path, "exec", dont_inherit=True, optimize=2)


def without_lines(code: CodeType) -> CodeType:
    """A traceback then gives the line on which each function begins."""
    eights, rest = divmod(len(code.co_code) // 2, 8)
    entries = [8] * eights + [rest] * bool(rest)
    return code.replace(
        co_linetable=b"".join(bytes([SAME_LINE + length - 1, 0]) for length in entries),
        co_consts=tuple(without_lines(c) if isinstance(c, CodeType) else c for c in code.co_consts),
    )


def pyc_of(path: str, source: str) -> bytes:
    is_ours = path.startswith(("web/", "wizardduel/"))
    code = compiled_ours(path, source) if is_ours else without_lines(compiled(path, source))
    return PYC_HEADER + marshal.dumps(code)


if __name__ == "__main__":
    with open("job.json", "rb") as request:  # noqa: PTH123
        job = json.load(request)
    library = library_sources(job["imports"]) if "imports" in job else {}
    modules = sorted((library | job["modules"]).items())
    with open("compiled.json", "w") as answer:  # noqa: PTH123
        json.dump({f"{path}c": pyc_of(path, source).hex() for path, source in modules}, answer)
