"""Decides which modules travel in which bundle, from web/bundles.toml and the imports."""

from __future__ import annotations

import tomllib
from collections import deque
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from wizardduel.site.errors import BuildError
from wizardduel.site.imports import imports_in
from wizardduel.site.sources import Sources, read_text

FIRST = "game"

ENGINE_WAITS = {
    # `web.browser.file_picker` waits for it before handing over any bytes that are not ASCII.
    ("wizardduel.game.decoding", "chardet"): "chardet",
    # Only `Game.new` reads a list, and the page does not call that.
    ("wizardduel.game.setup", "wizardduel.collection.importing"): "miniatures",
    # Only `Game.win_chance` needs it, and the page does not call that.
    ("wizardduel.game.game", "wizardduel.analysis.winning"): "computer",
}
"""The engine cannot wait, so these imports of its count as waiting for a bundle. Test each."""


@dataclass(frozen=True)
class Bundle:
    """A line of web/bundles.toml."""

    title: str
    holds: list[str]
    is_fetched_ahead: bool = True


@dataclass(frozen=True)
class Split:
    homes: dict[str, str]
    """The bundle of each module that the page can import. The others are not shipped."""

    requires: dict[str, list[str]]
    """For each late bundle, itself and then the others that have modules that it imports."""


def bundle_table(sources: Sources) -> dict[str, Bundle]:
    try:
        lines = tomllib.loads(read_text(sources.web / "bundles.toml"))
        return {name: Bundle(**fields) for name, fields in lines.items()}
    except (tomllib.TOMLDecodeError, TypeError) as error:
        raise BuildError(f"web/bundles.toml: {error}") from None


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def split(python: Mapping[str, str], table: Mapping[str, Bundle], roots: Iterable[str]) -> Split:
    """`python` is each module's source by its path, and the page starts by importing `roots`.

    A bundle takes all that its code may import without waiting again, so no import can miss.
    A module that several need travels with the earliest.
    """
    graph = _Graph(python, table)
    first = graph.reach(roots)
    homes = dict.fromkeys(first, FIRST)
    requires = {}
    for name, bundle in table.items():
        held = graph.held_by(name, bundle)
        if early := [module for module in first if module in held]:
            raise BuildError(
                f"{_chain(first, early[0])}, which is in the bundle {name!r}; "
                f'import it inside a function that is decorated with @opens("{name}")'
            )
        needed = graph.reach([*held, *graph.awaited[name]])
        homes = dict.fromkeys(needed, name) | homes
        others = {homes[module] for module in needed} - {FIRST, name}
        requires[name] = [name, *sorted(others)]
    return Split(homes, requires)


class _Graph:
    """What each module imports without waiting, and what is imported after each bundle's wait."""

    def __init__(self, python: Mapping[str, str], table: Mapping[str, Bundle]) -> None:
        # Importing a module imports its package.
        self._imports = {name: {name.rpartition(".")[0]} for name in map(module_name, python)}
        self.awaited: dict[str, set[str]] = {name: set() for name in table}
        for path, source in python.items():
            module = module_name(path)
            for name, waits_for in imports_in(path, source):
                bundle = waits_for or _engine_wait(module, name)
                if bundle and bundle not in table:
                    raise BuildError(f"{path} waits for {bundle!r}, which web/bundles.toml lacks")
                # A wheel is one module here, whichever part of it is imported.
                names = {name, name.partition(".")[0]}
                (self.awaited[bundle] if bundle else self._imports[module]).update(names)

    def held_by(self, name: str, bundle: Bundle) -> list[str]:
        if unknown := [held for held in bundle.holds if held not in self._imports]:
            raise BuildError(f"the bundle {name!r} holds {unknown[0]}, which does not exist")
        return [one for one in self._imports if any(_is_in(one, held) for held in bundle.holds)]

    def reach(self, roots: Iterable[str]) -> dict[str, str | None]:
        """Each module that these may import, nearest first, with one that imports it."""
        found: dict[str, str | None] = {}
        queue: deque[tuple[str, str | None]] = deque((root, None) for root in sorted(roots))
        while queue:
            module, importer = queue.popleft()
            if module in self._imports and module not in found:
                found[module] = importer
                queue.extend((name, module) for name in sorted(self._imports[module]))
        return found


def _is_in(module: str, package: str) -> bool:
    return f"{module}.".startswith(f"{package}.")


def _engine_wait(module: str, imported: str) -> str | None:
    for (importer, package), bundle in ENGINE_WAITS.items():
        if module == importer and _is_in(imported, package):
            return bundle
    return None


def _chain(importers: Mapping[str, str | None], module: str) -> str:
    importer = importers[module]
    return f"{_chain(importers, importer)} imports {module}" if importer else module
