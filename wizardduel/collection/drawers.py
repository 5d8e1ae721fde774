"""A player's drawers, and the miniatures in them."""

from __future__ import annotations

from wizardduel.base.value import Value
from wizardduel.collection.designs import Design


class Miniature(Value):
    """With no `design` it is the built-in kind of its name. Its `count` changes no odds."""

    name: str
    design: Design | None = None
    count: int = 1


class OwnDrawer(Value):
    name: str
    miniatures: tuple[Miniature, ...] = ()
