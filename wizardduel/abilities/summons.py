"""Effects that bring creatures to the table."""

from __future__ import annotations

from wizardduel.abilities.effects import TargetEffect
from wizardduel.base import odds
from wizardduel.base.dice import Dice
from wizardduel.base.odds import CERTAIN
from wizardduel.base.wording import (
    one,
    some,
)
from wizardduel.model.events import Checked, Fizzled
from wizardduel.model.hooks import Effect, Usage
from wizardduel.model.prospects import Prospect, Reinforcement, given
from wizardduel.model.ruleset import ByLevel
from wizardduel.model.state import State
from wizardduel.model.telling import Telling
from wizardduel.model.units import other_side, spoken
from wizardduel.rules.checks import roll
from wizardduel.rules.creatures import average_creature
from wizardduel.rules.minions import (
    has_room,
    places_left,
    summon,
    summon_in_place_of_another,
    summoning_would_ask,
)


class Summon(Effect):
    """With no `kind`, the user calls its own."""

    number: Dice
    kind: str | None = None
    growth: ByLevel = ByLevel()

    def _number(self, level: int) -> Dice:
        return self.number.plus(self.growth.at(level))

    def apply(self, state: State, usage: Usage) -> None:
        user, kind = usage.user, self.kind or usage.user.kind
        count = roll(state, "number", self._number(user.level), by=user)
        came = [summon(state, kind, user.side, user.at, "called") for _ in range(count)]
        if not (any(came) or summon_in_place_of_another(state, kind, user)):
            state.emit(Fizzled(user.who, usage.name))

    def estimate(self, state: State, usage: Usage) -> list[Prospect]:
        user, dice = usage.user, self._number(usage.user.level)
        kind = self.kind or user.kind
        if summoning_would_ask(state, user.side):
            return _exchange(state, user.side, kind)
        called, most = odds.rolled(dice), min(dice.highest, places_left(state, user.side))
        return [
            Reinforcement(odds.at_least(called, place), user.side, kind)
            for place in range(1, most + 1)
        ]

    def describe(self, told: Telling) -> str:
        number = self._number(told.level)
        who = some(number, spoken(self.kind)) if self.kind else f"{number} more of its kind"
        return f"Calls {who} to join the fight, up to the minion limit."


def _exchange(state: State, side: int, kind: str) -> list[Prospect]:
    """The newcomer in place of the frailest minion, if that is frailer than it is likely to be."""
    newcomer = average_creature(state.copy(), state.ruleset.kinds[kind], side, 0)
    frailest = min(state.minions(side), key=lambda minion: minion.hp, default=newcomer)
    if frailest.hp >= newcomer.hp:
        return []
    return [Reinforcement(CERTAIN, side, kind), Reinforcement(CERTAIN, side, frailest.kind, -1)]


class TemptFate(Effect):
    """Each use makes it likelier that a `kind` is sent to the other side, or else `wrath` falls."""

    kind: str
    wrath: TargetEffect
    sides: int = 6

    def apply(self, state: State, usage: Usage) -> None:
        user, key = usage.user, f"{usage.name} risks"
        user.set_tally(key, user.tally(key) + 1)
        is_safe = roll(state, "fate", Dice(1, self.sides), by=user) > user.tally(key)
        state.emit(Checked(user.who, "fate", is_safe))
        if not is_safe and not summon(state, self.kind, other_side(user.side), user.at, "sent"):
            self.wrath.apply(state, usage.but(target=user))

    def estimate(self, state: State, usage: Usage) -> list[Prospect]:
        user, rival = usage.user, other_side(usage.user.side)
        risk = min(CERTAIN, (user.tally(f"{usage.name} risks") + 1) * CERTAIN // self.sides)
        if has_room(state, rival):
            return [Reinforcement(risk, rival, self.kind)]
        return given(risk, self.wrath.estimate(state, usage.but(target=user)))

    def describe(self, told: Telling) -> str:
        return (
            f"A dark lord may notice, and send your rival {one(spoken(self.kind))}: 1 chance in "
            f"{self.sides} the first time, 2 the second, and so on. If your rival has no room for "
            f"it, he {self.wrath.continuing(told, told.voice.user)}"
        )
