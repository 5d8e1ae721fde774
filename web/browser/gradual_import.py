"""Importing the computer players a module at a time, since all at once would freeze the page."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from importlib import import_module
from importlib.util import find_spec


def import_gradually(name: str) -> Iterator[None]:
    """Import a module of the engine, after those that it imports, and yield after each."""
    return _import(name, set())


def _import(name: str, seen: set[str]) -> Iterator[None]:
    if name in sys.modules or name in seen:
        return
    seen.add(name)
    yield from _import(name.rpartition(".")[0], seen)
    names = _names_in(name)
    yield
    for needed in (other for other in names if other.startswith("wizardduel.")):
        yield from _import(needed, seen)
        # `from package import module` names the two apart.
        if hasattr(sys.modules.get(needed), "__path__"):
            for module in _modules_among(needed, names):
                yield from _import(module, seen)
    import_module(name)
    yield


def _names_in(name: str) -> tuple[str, ...]:
    """The page has no source to scan, but bytecode lists what a module's top level imports."""
    spec = find_spec(name)
    get_code = getattr(spec and spec.loader, "get_code", None)
    return tuple(get_code(name).co_names) if get_code else ()


def _modules_among(package: str, names: tuple[str, ...]) -> list[str]:
    candidates = (f"{package}.{name}" for name in names if "." not in name)
    return [name for name in candidates if name not in sys.modules and find_spec(name)]
