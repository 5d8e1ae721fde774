"""Home-made kinds: from the cells of a row to a design, and from a design to a `Kind`."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from wizardduel.base.caching import by_identity
from wizardduel.base.dice import Dice
from wizardduel.base.value import Value, derived
from wizardduel.collection import figures
from wizardduel.collection.limits import MAX_POWERS
from wizardduel.collection.names import folded, quoted
from wizardduel.collection.talents import talents_of
from wizardduel.model.ruleset import Blow, Kind, Ruleset
from wizardduel.model.units import WIZARD

# Each of a design's columns, and the field that it fills.
DESIGN_COLUMNS = {
    "hit dice": "hit_dice",
    "ac": "ac",
    "to hit": "to_hit",
    "damage": "attacks",
    "icon": "icon",
    "powers": "powers",
}

DEFAULT_MONSTER = Kind("", "fleshy-mass", "A miniature from a player's own collection.")

# Names that the rules and the computer players use, besides those of a ruleset's entries.
_RULE_WORDS = ("trap", "blow", "fog", "sparring partner")


class Design(Value):
    """Its `powers` are named as in `talents`, and add to any that its model has."""

    hit_dice: Dice
    ac: int
    to_hit: int
    attacks: tuple[Blow, ...]
    icon: str
    powers: tuple[str, ...] = ()

    @classmethod
    def of(cls, kind: Kind) -> Design:
        hit_dice = Dice(kind.hit_dice, kind.hit_die, kind.hp_bonus)
        return cls(hit_dice, kind.ac, kind.to_hit, kind.attacks, kind.icon)

    @derived
    def cells(self) -> dict[str, str]:
        """Those that are not blank."""
        cells = {
            "hit dice": figures.hit_dice_text(self.hit_dice),
            "ac": str(self.ac),
            "to hit": str(self.to_hit),
            "damage": figures.attacks_text(self.attacks),
            "icon": self.icon,
            "powers": "; ".join(self.powers),
        }
        return {column: cell for column, cell in cells.items() if cell}


class Catalogue:
    """What a ruleset offers to those who make kinds."""

    def __init__(self, ruleset: Ruleset) -> None:
        self.ruleset = ruleset
        self.kinds = {name: kind for name, kind in ruleset.kinds.items() if name != WIZARD}
        self.talents = talents_of(ruleset)
        pictured = (kind.icon for kind in ruleset.kinds.values())
        self.icons = dict.fromkeys((DEFAULT_MONSTER.icon, *pictured, *sorted(ruleset.icons())))
        self._taken = {
            *_RULE_WORDS,
            *ruleset.kinds,
            *ruleset.items,
            *ruleset.ancestries,
            *ruleset.patches,
            *(power.name for power in ruleset.powers()),
            *(condition.cause for condition in ruleset.conditions.values()),
        }
        self._readers: dict[str, Callable[[str], object]] = {
            "hit dice": figures.read_hit_dice,
            "ac": figures.read_ac,
            "to hit": figures.read_to_hit,
            "damage": figures.read_attacks,
            "icon": self._read_icon,
            "powers": self._read_powers,
        }

    def read(self, column: str, cell: str) -> object:
        return self._readers[column](cell)

    def _read_icon(self, text: str) -> str:
        name = folded(text)
        if name in self.icons:
            return name
        if name in self.kinds:
            return self.kinds[name].icon
        raise _unknown("icon", text, self.icons)

    def _read_powers(self, text: str) -> tuple[str, ...]:
        names = [part.strip() for part in re.split(r"[;,/&+]|(?i: and )", text) if part.strip()]
        for name in names:
            if folded(name) not in self.talents:
                raise _unknown("power", name, self.talents)
        powers = tuple(sorted(set(map(folded, names))))
        if len(powers) > MAX_POWERS:
            raise ValueError(f"a kind may have at most {MAX_POWERS} powers")
        return powers

    def model_for(self, name: str) -> Kind:
        """What fills a kind's blanks: the built-in monster of its name, or else the default."""
        namesake = self.kinds.get(folded(name))
        return namesake if namesake and not namesake.vocation else DEFAULT_MONSTER

    def design(self, name: str, given: Mapping[str, Any]) -> Design | None:
        """From what was read in each column. None means the built-in kind of this name."""
        if not given and folded(name) in self.kinds:
            return None
        model = self.model_for(name)
        usual = Design.of(model)
        design = usual.but(**{DESIGN_COLUMNS[column]: value for column, value in given.items()})
        if model is DEFAULT_MONSTER:
            return design
        if figures.attacks_text(design.attacks) == figures.attacks_text(usual.attacks, named=False):
            design = design.but(attacks=usual.attacks)
        return None if design == usual else design

    def name_in_play(self, name: str) -> str:
        """Built-in names are in lower case, so a capital keeps a player's `wolf` apart."""
        return name.capitalize() if name in self._taken else name

    def kind(self, name: str, design: Design | None) -> Kind:
        if design is None:
            return self.kinds[name]
        model, hit_dice = self.model_for(name), design.hit_dice
        is_as_big = model.fixed_hp and hit_dice == Design.of(model).hit_dice
        kind = model.but(
            name=self.name_in_play(name),
            icon=design.icon,
            hit_dice=hit_dice.count,
            hit_die=hit_dice.sides,
            hp_bonus=hit_dice.bonus,
            fixed_hp=model.fixed_hp if is_as_big else None,
            ac=design.ac,
            to_hit=design.to_hit,
            attacks=design.attacks,
        )
        for power in design.powers:
            kind = self.talents[power].given_to(kind)
        return kind


@by_identity(most=4)
def catalogue_of(ruleset: Ruleset) -> Catalogue:
    return Catalogue(ruleset)


def _unknown(what: str, text: str, names: Iterable[str]) -> ValueError:
    wanted = folded(text)
    alike = [name for name in names if wanted in name or name[:2] == wanted[:2]]
    alike.sort(key=lambda name: wanted not in name)
    hint = f"; did you mean {' or '.join(alike[:3])}?" if alike else ""
    return ValueError(f"there is no {what} called {quoted(text)}{hint}")
