"""What a rival is made of."""

from __future__ import annotations

from wizardduel.base.value import Value
from wizardduel.collection.collections import Collection
from wizardduel.collection.drawers import Miniature, OwnDrawer


class Quirk(Value):
    """The one thing that sets a rival's duel apart, and the sentence that tells the player."""

    about: str
    minions: tuple[str, ...] = ()
    sleepers: tuple[str, ...] = ()
    spells: tuple[str, ...] = ()
    gear: tuple[str, ...] = ()
    litter: tuple[str, ...] = ()  # items on the floor, in the middle of the board
    house_rules: tuple[str, ...] = ()
    path_width: int = 1
    fog_from: int | None = None


class Rival(Value):
    """A wizard of the Tower. Saved climbs know it by its `key`, which must never change.

    `portrait` names an icon, and `lair` is what its `board` is called. Every rival knows one
    `spell`. Whoever beats it may win one of the spells that it `teaches`, or of its `treasures`.

    The Daily uses its `name` and `drawers`, so changing those would alter days already played.
    """

    key: str
    name: str
    title: str
    portrait: str
    boast: str
    quirk: Quirk
    spell: str
    teaches: tuple[str, str]
    treasures: tuple[str, str]
    drawers: Collection
    lair: str
    board: str


def drawers(**kinds_by_drawer: str) -> Collection:
    """`drawers(rat_hole="giant-rat stirge")` has one drawer, called the rat hole."""
    return Collection(
        tuple(
            OwnDrawer(f"the {name.replace('_', ' ')}", tuple(map(Miniature, kinds.split())))
            for name, kinds in kinds_by_drawer.items()
        )
    )
