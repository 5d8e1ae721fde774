"""What a collection comes to in play: each kind's figures, and the odds of the marker table."""

from __future__ import annotations

from typing import Any

from wizardduel.collection.collections import Collection
from wizardduel.collection.designs import Catalogue, Design, catalogue_of
from wizardduel.collection.drawers import Miniature
from wizardduel.collection.figures import attacks_text
from wizardduel.model.ruleset import Kind, Ruleset
from wizardduel.rules.markers import marker_table


class MarkerOdds:
    """`faces` has the face of each drawer, or None for an empty one, which has no face."""

    def __init__(self, collection: Collection, ruleset: Ruleset) -> None:
        self.fixed_rows = marker_table(ruleset.but(drawers=()))
        self.die = len(self.fixed_rows)
        self.faces: list[int | None] = []
        for drawer in collection.drawers:
            self.die += bool(drawer.miniatures)
            self.faces.append(self.die if drawer.miniatures else None)


def damage_text(ruleset: Ruleset, kind: Kind) -> str:
    """A monster with no attack of its own fights with what it carries, or bare-handed."""
    weapons = (ruleset.items[name].weapon for name in kind.carries)
    other = next((weapon.damage for weapon in weapons if weapon), ruleset.figures.bare_hands)
    return attacks_text(kind.attacks, named=False) or str(other)


def mean_hp(kind: Kind) -> float:
    """A monster's average hit points: a whole number, or a half."""
    doubled = max(2, Design.of(kind).hit_dice.doubled_mean)
    return kind.fixed_hp or (doubled / 2 if doubled % 2 else doubled // 2)


def summary(collection: Collection, ruleset: Ruleset) -> dict[str, Any]:
    """As plain data. A character's figures are rolled when it is found, so they are None."""
    catalogue, odds = catalogue_of(ruleset), MarkerOdds(collection, ruleset)
    drawers = [
        {
            "name": drawer.name,
            "face": face,
            "kinds": [_kind(catalogue, m) for m in drawer.miniatures],
        }
        for drawer, face in zip(collection.drawers, odds.faces, strict=True)
    ]
    return {"die": odds.die, "drawers": drawers}


def _kind(catalogue: Catalogue, miniature: Miniature) -> dict[str, Any]:
    design = miniature.design
    kind = catalogue.kind(miniature.name, design)
    figures = {
        "hit_dice": kind.shown_level(kind.hit_dice),
        "hp_bonus": kind.hp_bonus,
        "hit_die": kind.hit_die,
        "hp": mean_hp(kind),
        "ac": kind.ac,
        "to_hit": kind.to_hit,
        "damage": damage_text(catalogue.ruleset, kind),
    }
    return {
        "name": miniature.name,
        **(dict.fromkeys(figures) if kind.vocation else figures),
        "count": miniature.count,
        "icon": kind.icon,
        "powers": list(design.powers) if design else [],
        "built_in": design is None,
    }
