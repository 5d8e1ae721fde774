"""A static scan for the modules that Python source may import."""

from __future__ import annotations

import ast
import re
import sys
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from wizardduel.site.errors import BuildError

_LIBRARY = sys.stdlib_module_names | {"pyodide"}
_WAITING = {"opens", "needs"}
"""The decorators of `web.browser.bundles`."""

_OUR_MODULE = re.compile(r"(web|wizardduel)(\.\w+)+")


class Import(NamedTuple):
    name: str
    """`from a import b` gives both `a` and `a.b`, since only running it tells if b is a module."""

    waits_for: str | None
    """The bundle that has arrived whenever this line runs."""


def library_imports(modules: Mapping[str, str]) -> set[str]:
    """What these sources import from Pyodide's library, inside functions too."""
    return {
        name
        for path, source in modules.items()
        for name, _ in imports_in(path, source)
        if name.partition(".")[0] in _LIBRARY
    }


@lru_cache(maxsize=2048)
def imports_in(path: str, source: str) -> tuple[Import, ...]:
    """A function that waits for a bundle also gives an import with no name, so that it is seen."""
    try:
        tree = ast.parse(source, path)
    except SyntaxError as error:
        raise BuildError(f"{path}, line {error.lineno}: {error.msg}") from None
    return tuple(_imports(tree, path, None))


def _imports(node: ast.AST, path: str, bundle: str | None) -> Iterator[Import]:
    children = ast.iter_child_nodes(node)
    match node:
        case ast.Import(names):
            yield from (Import(alias.name, bundle) for alias in names)
        case ast.ImportFrom(module, names, level):
            package = path.split("/")[:-level] if level else []
            module = ".".join(filter(None, [*package, module]))
            yield Import(module, bundle)
            yield from (Import(f"{module}.{alias.name}", bundle) for alias in names)
        case ast.Constant(str(text)) if _OUR_MODULE.fullmatch(text):
            yield Import(text, bundle)  # It may be for `import_module`.
        case ast.If(test=ast.Name("TYPE_CHECKING")):
            children = iter(node.orelse)
        case ast.FunctionDef() if awaited := _awaited_by(node, path):
            bundle = awaited
            yield Import("", bundle)
    for child in children:
        yield from _imports(child, path, bundle)


def _awaited_by(function: ast.FunctionDef, path: str) -> str | None:
    for decorator in function.decorator_list:
        match decorator:
            case ast.Call(ast.Name(verb) | ast.Attribute(attr=verb), given) if verb in _WAITING:
                match given:
                    case [ast.Constant(str(name))]:
                        return name
                raise BuildError(f"{path}, line {decorator.lineno}: name the bundle in quotes")
    return None
