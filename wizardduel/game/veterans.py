"""What a veteran wizard has to show for its duels: levels, gold and magic items."""

from __future__ import annotations

import re

from wizardduel.base.rng import Rng
from wizardduel.base.value import Value
from wizardduel.game.checking import known_name, shown, whole_number
from wizardduel.model.ruleset import Ruleset, Vocation
from wizardduel.model.units import WIZARD, spoken

_MOST_GOLD = _MOST_DUELS = 1_000_000_000
_KEYS = ("id", "hit-dice", "experience", "gold", "treasures", "duels")


class Service(Value):
    """`hit_dice` has a roll for each level after the first. A veteran with no `id` is nobody's."""

    id: str = ""
    hit_dice: tuple[int, ...] = ()
    experience: int = 0
    gold: int = 0
    treasures: tuple[str, ...] = ()
    duels: int = 0

    @property
    def level(self) -> int:
        return 1 + len(self.hit_dice)

    def experience_needed(self, ruleset: Ruleset) -> int:
        return self.level * ruleset.figures.experience_per_level

    def earnings(self, ruleset: Ruleset, *, has_won: bool) -> tuple[int, int]:
        """The experience and the gold that a duel brings."""
        figures = ruleset.figures
        tenths = figures.tenths_for_a_win if has_won else figures.tenths_for_a_duel
        experience = self.experience_needed(ruleset) * tenths // 10
        return experience * (self.level < figures.top_level), figures.prize * has_won

    def after_duel(self, ruleset: Ruleset, *, has_won: bool) -> Service:
        experience, gold = self.earnings(ruleset, has_won=has_won)
        gold, duels = min(self.gold + gold, _MOST_GOLD), min(self.duels + 1, _MOST_DUELS)
        return self.but(gold=gold, duels=duels).after_gaining(ruleset, experience, self.id)

    def after_gaining(self, ruleset: Ruleset, experience: int, seed: str) -> Service:
        """Experience is counted afresh for each level, and any surplus is carried over."""
        total = self.experience + experience
        surplus = total - self.experience_needed(ruleset)
        if surplus < 0:
            return self.but(experience=total)
        return self.at_level(ruleset, self.level + 1, seed).but(experience=surplus)

    def at_level(self, ruleset: Ruleset, level: int, seed: str) -> Service:
        """The seed fixes each level's hit die, so that nothing can roll it again."""
        die = wizards_vocation(ruleset).hit_die
        gained = range(self.level + 1, level + 1)
        rolls = (Rng.from_seed(seed, f"level {number}").die(die) for number in gained)
        return self.but(hit_dice=(*self.hit_dice, *rolls)[: level - 1])

    def why_not_buy(self, ruleset: Ruleset, item: str) -> str | None:
        if item in self.treasures:
            return f"this wizard already owns the {spoken(item)}"
        short = magic_shop(ruleset)[item] - self.gold
        return f"that is {short:,} gold more than this wizard has won" if short > 0 else None

    def after_buying(self, ruleset: Ruleset, item: str) -> Service:
        if reason := self.why_not_buy(ruleset, item):
            raise ValueError(reason)
        price = magic_shop(ruleset)[item]
        return self.but(gold=self.gold - price, treasures=(*self.treasures, item))

    def checked(self, ruleset: Ruleset) -> Service:
        if not (isinstance(self.id, str) and re.fullmatch("[0-9a-z]{0,32}", self.id)):
            raise ValueError(f"an id is up to 32 small letters and digits, not {shown(self.id)}")
        whole_number("the level", self.level, 1, ruleset.figures.top_level)
        for roll in self.hit_dice:
            whole_number("a hit die", roll, 1, wizards_vocation(ruleset).hit_die)
        whole_number("experience", self.experience, 0, self.experience_needed(ruleset) - 1)
        whole_number("gold", self.gold, 0, _MOST_GOLD)
        whole_number("the number of duels", self.duels, 0, _MOST_DUELS)
        wares = magic_shop(ruleset)
        treasures = (known_name("simple magic item", name, wares) for name in self.treasures)
        return self.but(hit_dice=tuple(self.hit_dice), treasures=tuple(dict.fromkeys(treasures)))

    def to_json(self) -> dict[str, object]:
        return dict(zip(_KEYS, self.field_values(), strict=True))

    @classmethod
    def from_json(cls, value: object) -> Service:
        """It has the right shape, but is not yet `checked`."""
        fields = value if isinstance(value, dict) else {}
        has_lists = all(isinstance(fields.get(key), list) for key in ("hit-dice", "treasures"))
        if has_lists and set(fields) == set(_KEYS):
            return cls(*(fields[key] for key in _KEYS))
        raise ValueError(
            "a veteran has just an id, experience, gold, duels, and lists of hit-dice and treasures"
        )


def wizards_vocation(ruleset: Ruleset) -> Vocation:
    vocation = ruleset.kinds[WIZARD].vocation
    if vocation is None:
        raise TypeError("a wizard must have a character class")
    return vocation


def magic_shop(ruleset: Ruleset) -> dict[str, int]:
    """The price of each simple magic item."""
    each = ruleset.figures.gold_per_bonus
    return {name: item.bonuses * each for name, item in ruleset.items.items() if item.bonuses}
