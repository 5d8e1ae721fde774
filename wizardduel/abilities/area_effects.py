"""Effects on many creatures, or on the board itself."""

from __future__ import annotations

from wizardduel.abilities.aims import is_in_sight
from wizardduel.abilities.wording import lasting
from wizardduel.base.dice import Dice
from wizardduel.base.grid import Mask, Square, distance, squares_in
from wizardduel.model.events import DarknessFell, Fizzled
from wizardduel.model.hooks import Effect, Usage
from wizardduel.model.state import State
from wizardduel.model.units import Darkness, Unit
from wizardduel.rules.checks import roll, saves
from wizardduel.rules.conditions import afflict
from wizardduel.rules.figures import is_immune, kind_of
from wizardduel.rules.harm import destroy
from wizardduel.rules.minions import summon


class LingeringArea(Effect):
    """Covers what a square sees within `radius`, and lasts a round longer at every odd level."""

    radius: int
    rounds: Dice

    def duration(self, level: int) -> Dice:
        return self.rounds.plus((level - 1) // 2)

    def footprint(self, state: State, at: Square) -> Mask:
        return state.terrain.area(at, self.radius)


class Overcome(LingeringArea):
    """Gives a condition to so many hit dice of enemies, weakest first, and always to one."""

    condition: str
    hit_dice: Dice
    strongest: int

    def _victims(self, state: State, usage: Usage) -> list[Unit]:
        area = self.footprint(state, usage.at)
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
                afflict(state, victim, self.condition, rounds, usage.user)

    def describe(self, level: int) -> str:
        return (
            f"{self.hit_dice} hit dice of enemies within {self.radius} are {self.condition} "
            f"{lasting(self.duration(level))}: the weakest first, and none above {self.strongest}."
        )


class Darken(LingeringArea):
    def apply(self, state: State, usage: Usage) -> None:
        rounds = roll(state, "duration", self.duration(usage.user.level), by=usage.user)
        area = self.footprint(state, usage.at)
        state.darkness += (Darkness(area, state.expiry(usage.user.side, rounds)),)
        state.emit(DarknessFell(tuple(squares_in(area)), rounds))

    def describe(self, level: int) -> str:
        return (
            f"Fills the floor within {self.radius} with darkness {lasting(self.duration(level))}. "
            "Nothing sees into, out of or through it, melee is harder, and dim creatures get lost."
        )


class Banish(Effect):
    """Destroys nearby enemies of one `sort`. One well above the user's level may save."""

    sort: str
    within: int
    per_two_levels: Dice
    saves_above: int

    def _dice(self, level: int) -> Dice:
        return self.per_two_levels.times(max(1, level // 2))

    def apply(self, state: State, usage: Usage) -> None:
        user = usage.user
        count = roll(state, "number", self._dice(user.level), by=user)
        victims = [
            enemy
            for enemy in state.enemies(user)
            if self.sort in kind_of(state, enemy).tags
            if is_in_sight(state, user, enemy.at, self.within)
        ]
        if not victims:
            state.emit(Fizzled(user.who, usage.name))
        victims.sort(key=lambda enemy: (distance(user.at, enemy.at), enemy.at))
        for victim in victims[:count]:
            may_save = victim.level > user.level + self.saves_above
            if not (may_save and saves(state, victim, "wisdom", (usage.name,))):
                destroy(state, victim, usage.name)

    def describe(self, level: int) -> str:
        return (
            f"Destroys up to {self._dice(level)} {self.sort} enemies in sight within "
            f"{self.within}. One with over {level + self.saves_above} hit dice may save."
        )


class CallKin(Effect):
    number: Dice

    def apply(self, state: State, usage: Usage) -> None:
        user = usage.user
        count = roll(state, "number", self.number, by=user)
        came = [summon(state, user.kind, user.side, user.at, "called") for _ in range(count)]
        if not any(came):
            state.emit(Fizzled(user.who, usage.name))

    def describe(self, level: int) -> str:
        return f"{self.number} more of its kind come, up to the minion limit."
