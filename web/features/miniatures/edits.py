"""Changes to a collection. Each gives a new one, or raises a `ValueError` that says why not."""

from __future__ import annotations

from itertools import count

from wizardduel.collection.collections import Collection
from wizardduel.collection.drawers import Miniature, OwnDrawer
from wizardduel.collection.names import checked_name, folded


def _replacing(collection: Collection, place: int, *drawers: OwnDrawer) -> Collection:
    return Collection((*collection.drawers[:place], *drawers, *collection.drawers[place + 1 :]))


def with_new_drawer(collection: Collection) -> Collection:
    taken = {folded(drawer.name) for drawer in collection.drawers}
    names = (f"drawer {number}" for number in count(len(taken) + 1))
    return Collection(
        (*collection.drawers, OwnDrawer(next(n for n in names if folded(n) not in taken)))
    )


def without_drawer(collection: Collection, place: int) -> Collection:
    return _replacing(collection, place)


def with_drawer_named(collection: Collection, place: int, text: str) -> Collection:
    name = checked_name("drawer", text)
    others = without_drawer(collection, place).drawers
    if any(folded(other.name) == folded(name) for other in others):
        raise ValueError(f"another drawer is already called “{name}”")
    return _replacing(collection, place, collection.drawers[place].but(name=name))


def with_kind_toggled(collection: Collection, place: int, name: str) -> Collection:
    """Take a kind out of a drawer, or put in one that is built in or in another drawer."""
    drawer = collection.drawers[place]
    miniatures = [each for each in drawer.miniatures if each.name != name]
    if len(miniatures) == len(drawer.miniatures):
        miniatures.append(collection.kinds.get(name, Miniature(name)).but(count=1))
    return _replacing(collection, place, drawer.but(miniatures=tuple(miniatures)))


def with_kind_made(collection: Collection, place: int, made: Miniature, was: str) -> Collection:
    """It replaces the kind that it `was` in every drawer. A new kind was nothing."""
    key = folded(made.name)
    if any(name != was and folded(name) == key for name in collection.kinds):
        raise ValueError(f"you already have a kind called “{made.name}”")
    drawers = []
    for number, drawer in enumerate(collection.drawers):
        miniatures = [
            each if each.name != was else made if number == place else made.but(count=each.count)
            for each in drawer.miniatures
        ]
        if number == place and not was:
            miniatures.append(made)
        drawers.append(drawer.but(miniatures=tuple(miniatures)))
    return Collection(tuple(drawers))


def clashes(own: Collection, other: Collection) -> list[str]:
    """The kinds that the player has made, and to which `other` gives different figures."""
    theirs = {folded(name): each.design for name, each in other.kinds.items()}
    return [
        name
        for name, each in own.kinds.items()
        if each.design and theirs.get(folded(name)) not in (None, each.design)
    ]


def with_collection_added(own: Collection, other: Collection, *, overwrite: bool) -> Collection:
    """Drawers of one name are joined, and adding the same again changes nothing.

    A kind with figures wins over a built-in one. In a clash, `other` wins only by `overwrite`.
    """
    kinds = {folded(name): each for name, each in own.kinds.items()}
    for name, each in other.kinds.items():
        mine = kinds.setdefault(folded(name), each)
        if each.design and (overwrite or not mine.design):
            kinds[folded(name)] = each
    drawers: dict[str, tuple[str, dict[str, int]]] = {}
    for drawer in (*own.drawers, *other.drawers):
        _, counts = drawers.setdefault(folded(drawer.name), (drawer.name, {}))
        for each in drawer.miniatures:
            counts[folded(each.name)] = max(each.count, counts.get(folded(each.name), 0))
    return Collection(
        tuple(
            OwnDrawer(name, tuple(kinds[key].but(count=n) for key, n in counts.items()))
            for name, counts in drawers.values()
        )
    )
