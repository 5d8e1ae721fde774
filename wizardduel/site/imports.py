"""A static scan for the modules that Python source may import."""

from __future__ import annotations

import ast
import sys
from collections.abc import Iterator, Mapping

from wizardduel.site.errors import BuildError

_LIBRARY = sys.stdlib_module_names | {"pyodide"}


def library_imports(modules: Mapping[str, str]) -> set[str]:
    """What these sources import from Pyodide's library, inside functions too.

    `from a import b` gives both `a` and `a.b`, since only running it tells whether b is a module.
    """
    return {
        name
        for path, source in modules.items()
        for name in _imports(path, source)
        if name.partition(".")[0] in _LIBRARY
    }


def imports_package(modules: Mapping[str, str], package: str) -> bool:
    return any(
        name.partition(".")[0] == package
        for path, source in modules.items()
        if package in source
        for name in _imports(path, source)
    )


def _imports(path: str, source: str) -> Iterator[str]:
    try:
        tree = ast.parse(source, path)
    except SyntaxError as error:
        raise BuildError(f"{path}, line {error.lineno}: {error.msg}") from None
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield node.module
            yield from (f"{node.module}.{alias.name}" for alias in node.names)
