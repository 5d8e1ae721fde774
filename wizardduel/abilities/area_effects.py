"""Effects that reach many creatures or squares at once."""

from __future__ import annotations

from wizardduel.abilities.aims import is_in_sight
from wizardduel.abilities.condition_words import giving
from wizardduel.abilities.effects import TargetEffect
from wizardduel.abilities.shapes import Shape
from wizardduel.abilities.wounds import Harm
from wizardduel.base import odds
from wizardduel.base.dice import Dice
from wizardduel.base.grid import Mask, Square, distance, squares_in
from wizardduel.base.odds import CERTAIN
from wizardduel.base.wording import (
    counted,
    lasting,
    plural,
    within,
)
from wizardduel.model.events import DarknessFell, Fizzled
from wizardduel.model.hooks import Effect, Usage
from wizardduel.model.prospects import Covering, Downfall, Gloom, Prospect
from wizardduel.model.state import State
from wizardduel.model.telling import Telling
from wizardduel.model.units import NOBODY, Darkness, Unit
from wizardduel.rules import forecast
from wizardduel.rules.attack_plans import can_reach
from wizardduel.rules.checks import roll, saves
from wizardduel.rules.conditions import afflict
from wizardduel.rules.figures import is_immune, kind_of
from wizardduel.rules.harm import destroy
from wizardduel.rules.patches import FIRE, ignite
from wizardduel.rules.stealth import expose
from wizardduel.rules.vision import area_round, sees


class Area(Effect):
    """An effect on all in a shape. One that `spares_friends` passes over the user's own side."""

    shape: Shape
    effect: TargetEffect
    spares_friends: bool = False

    def footprint(self, state: State, user: Unit, at: Square) -> Mask:
        return self.shape.squares(state, user, at)

    def _caught(self, state: State, user: Unit, area: Mask) -> list[Unit]:
        everyone = state.enemies(user) if self.spares_friends else state.units.values()
        return [unit for unit in everyone if area >> unit.at & 1]

    def apply(self, state: State, usage: Usage) -> None:
        area = self.footprint(state, usage.user, usage.at)
        caught = self._caught(state, usage.user, area)
        if not caught:
            state.emit(Fizzled(usage.user.who, usage.name))
        self.effect.apply_to_each(state, usage, caught)
        if self._is_fiery():
            ignite(state, area, usage.user.side, usage.by)

    def _is_fiery(self) -> bool:
        return isinstance(self.effect, Harm) and self.effect.element == FIRE

    def estimate(self, state: State, usage: Usage) -> list[Prospect]:
        area = self.footprint(state, usage.user, usage.at)
        prospects = self.effect.estimate_each(state, usage, self._caught(state, usage.user, area))
        if state.patches and self._is_fiery():
            # One blaze takes in whatever would catch under each victim.
            fates = [prospect for prospect in prospects if not isinstance(prospect, Covering)]
            return fates + forecast.blaze(state, area)
        return prospects

    def describe(self, told: Telling) -> str:
        who = "enemies" if self.spares_friends else "everyone"
        return self.effect.describe(told.of(f"{who} {self.shape.describe(told.target)}"))


class Lure(Effect):
    """An effect on each enemy of one `sort` that sees a square."""

    sort: str
    effect: TargetEffect

    def _tempted(self, state: State, usage: Usage) -> list[Unit]:
        return [
            enemy
            for enemy in state.enemies(usage.user)
            if self.sort in kind_of(state, enemy).tags and sees(state, enemy.at, usage.at)
        ]

    def apply(self, state: State, usage: Usage) -> None:
        tempted = self._tempted(state, usage)
        if not tempted:
            state.emit(Fizzled(usage.user.who, usage.name))
        state.for_each_creature(
            tempted, lambda enemy: self.effect.apply(state, usage.but(target=enemy))
        )

    def estimate(self, state: State, usage: Usage) -> list[Prospect]:
        return [
            prospect
            for enemy in self._tempted(state, usage)
            for prospect in self.effect.estimate(state, usage.but(target=enemy))
        ]

    def describe(self, told: Telling) -> str:
        effect = self.effect.describe(told.of(f"enemy {plural(self.sort)}"))
        return f"{effect} The bait goes on {told.target}, and they must see it."


class LingeringArea(Effect):
    """Covers what a square sees within `radius`, and lasts a round longer at every odd level."""

    radius: int
    rounds: Dice

    def duration(self, level: int) -> Dice:
        return self.rounds.plus((level - 1) // 2)

    def footprint(self, state: State, user: Unit, at: Square) -> Mask:
        return area_round(state, at, self.radius)


class Overcome(LingeringArea):
    """Gives a condition to so many hit dice of enemies, weakest first, and always to one."""

    condition: str
    hit_dice: Dice
    strongest: int

    def _victims(self, state: State, usage: Usage) -> list[Unit]:
        area = self.footprint(state, usage.user, usage.at)
        cause = state.ruleset.conditions[self.condition].cause
        eligible = [
            enemy
            for enemy in state.enemies(usage.user)
            if area >> enemy.at & 1 and enemy.level <= self.strongest
            if not enemy.has(self.condition) and not is_immune(state, enemy, cause)
        ]
        return sorted(eligible, key=lambda enemy: (enemy.level, enemy.hp, enemy.at))

    def apply(self, state: State, usage: Usage) -> None:
        left = roll(state, "hit-dice", self.hit_dice, by=usage.user)
        victims = self._victims(state, usage)
        if not victims:
            state.emit(Fizzled(usage.user.who, usage.name))
            return
        rounds = roll(state, "duration", self.duration(usage.user.level), by=usage.user)
        for victim in victims:
            left -= victim.level
            if left >= 0 or victim is victims[0]:
                afflict(state, victim, self.condition, rounds, usage.user, usage.by)

    def estimate(self, state: State, usage: Usage) -> list[Prospect]:
        rounds, needed = self.duration(usage.user.level).doubled_mean // 2, 0
        prospects: list[Prospect] = []
        for victim in self._victims(state, usage):
            needed += victim.level
            chance = odds.at_least(odds.rolled(self.hit_dice), needed) if prospects else CERTAIN
            prospects.append(forecast.affliction(state, victim, self.condition, rounds, chance))
        return prospects

    def describe(self, told: Telling) -> str:
        victims = f"weak enemies {within(self.radius)} of {told.target}"
        return (
            f"{giving(self.condition, victims)}{lasting(self.duration(told.level))}. It takes "
            f"{self.hit_dice} hit dice of them, weakest first, with no save, but nobody with over "
            f"{counted(self.strongest, 'hit die')}."
        )


class Darken(LingeringArea):
    def apply(self, state: State, usage: Usage) -> None:
        rounds = roll(state, "duration", self.duration(usage.user.level), by=usage.user)
        area = self.footprint(state, usage.user, usage.at)
        state.darkness += (Darkness(area, state.expiry(usage.user.side, rounds)),)
        state.emit(DarknessFell(tuple(squares_in(area)), rounds))

    def estimate(self, state: State, usage: Usage) -> list[Prospect]:
        rounds = self.duration(usage.user.level).doubled_mean // 2
        return [Gloom(CERTAIN, self.footprint(state, usage.user, usage.at), rounds)]

    def describe(self, told: Telling) -> str:
        return (
            f"Darkens everything {within(self.radius)} of {told.target}"
            f"{lasting(self.duration(told.level))}. Nobody sees in, out or through, melee is "
            "harder, and dim creatures get lost."
        )


def _is_at_bay(state: State, user: Unit, enemy: Unit) -> bool:
    """A keeper is in reach from all over its hazard and rim, whatever the sight."""
    return enemy.side == NOBODY and can_reach(state, user, enemy)


class Banish(Effect):
    """Destroys nearby enemies of one `sort`. One well above the user's level may save."""

    sort: str
    within: int
    per_two_levels: Dice
    saves_above: int

    def _dice(self, level: int) -> Dice:
        return self.per_two_levels.times(max(1, level // 2))

    def _victims(self, state: State, user: Unit) -> list[Unit]:
        victims = [
            enemy
            for enemy in state.enemies(user)
            if self.sort in kind_of(state, enemy).tags
            if is_in_sight(state, user, enemy.at, self.within) or _is_at_bay(state, user, enemy)
        ]
        return sorted(victims, key=lambda enemy: (distance(user.at, enemy.at), enemy.at))

    def _save_of(self, user: Unit, victim: Unit) -> str | None:
        return "wisdom" if victim.level > user.level + self.saves_above else None

    def apply(self, state: State, usage: Usage) -> None:
        user = usage.user
        count = roll(state, "number", self._dice(user.level), by=user)
        victims = self._victims(state, user)
        if not victims:
            state.emit(Fizzled(user.who, usage.name))
        else:
            expose(state, user)
        state.for_each_creature(victims[:count], lambda victim: self._banish(state, usage, victim))

    def _banish(self, state: State, usage: Usage, victim: Unit) -> None:
        save = self._save_of(usage.user, victim)
        if not (save and saves(state, victim, save, (usage.name,))):
            destroy(state, victim, usage.name, usage.by)

    def estimate(self, state: State, usage: Usage) -> list[Prospect]:
        user, prospects = usage.user, list[Prospect]()
        for place, victim in enumerate(self._victims(state, user), 1):
            chance = odds.at_least(odds.rolled(self._dice(user.level)), place)
            if save := self._save_of(user, victim):
                resists = forecast.save_chance(state, victim, save, (usage.name,))
                chance -= odds.part_of(chance, resists)
            prospects.append(Downfall(chance, victim))
        return prospects

    def describe(self, told: Telling) -> str:
        strength = counted(told.level + self.saves_above, "hit die")
        return (
            f"Destroys {self._dice(told.level)} {self.sort} enemies {within(self.within)}, "
            f"nearest first. Any with over {strength} can resist with a Wisdom save."
        )
