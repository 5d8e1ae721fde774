"""Waiting for the parts of the game that arrive after the first move's, in `web/bundles.toml`.

Import such a part inside a function that is decorated with `opens` or `needs`. The build reads
those decorators, and fails if the part can be reached in any other way.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial, wraps
from typing import ParamSpec, Protocol

_P = ParamSpec("_P")


class Loader(Protocol):
    """Whatever fetches the bundles."""

    def run_with(self, name: str, work: Callable[[], None], *, is_opening: bool) -> None: ...
    def read(self, name: str, file: str) -> str | None: ...


_loaders: list[Loader] = []


def connect(loader: Loader) -> None:
    """The page calls this as it starts. Anywhere else, every module is at hand."""
    _loaders[:] = [loader]


def opens(name: str) -> Callable[[Callable[_P, None]], Callable[_P, None]]:
    """For what the player asked for. It runs when the bundle is here, unless they have moved on."""
    return partial(_waiting_for, name, True)


def needs(name: str) -> Callable[[Callable[_P, None]], Callable[_P, None]]:
    """For what must not be dropped. It runs when the bundle is here, whatever is showing then."""
    return partial(_waiting_for, name, False)


def read(name: str, file: str) -> str | None:
    """A text that the build put in a bundle that has arrived, or None if it has no such file."""
    return _loaders[0].read(name, file)


def _waiting_for(name: str, is_opening: bool, work: Callable[_P, None]) -> Callable[_P, None]:
    @wraps(work)
    def wait(*arguments: _P.args, **keywords: _P.kwargs) -> None:
        bound = partial(work, *arguments, **keywords)
        if _loaders:
            _loaders[0].run_with(name, bound, is_opening=is_opening)
        else:
            bound()

    return wait
