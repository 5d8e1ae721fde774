"""The order of play under the initiative house rule: who stands where in it.

A round is cut into many ticks of the clock, and each creature's go has the same tick in every
round. So "one round later" is plain addition, however many creatures come and go meanwhile.
"""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterator
from operator import attrgetter

from wizardduel.base.dice import Dice
from wizardduel.model import costs
from wizardduel.model.events import InitiativeTaken
from wizardduel.model.state import State
from wizardduel.model.units import Go, Unit
from wizardduel.rules.checks import D20, roll
from wizardduel.rules.figures import kind_of, modifier

LOWEST_INITIATIVE, HIGHEST_INITIATIVE = -10, 40
_TICKS_PER_SCORE = 10_000
TICKS_PER_ROUND = 100 * _TICKS_PER_SCORE
_TICK = attrgetter("tick")


def join_order(state: State, unit: Unit, first_round: int, score: int | None = None) -> None:
    """It goes after all who already have its score. With no `score`, it rolls for one."""
    if score is None:
        bonus = modifier(state, unit, "dexterity") if kind_of(state, unit).vocation else 0
        score = roll(state, "initiative", Dice(1, D20, bonus), by=unit)
    tied = (go.tick + 1 for go in state.order if go.score == score)
    tick = max(tied, default=(HIGHEST_INITIATIVE + 1 - score) * _TICKS_PER_SCORE)
    others = (go for go in state.order if go.unit != unit.id)
    joined = (*others, Go(unit.id, score, tick, first_round))
    state.order = tuple(sorted(joined, key=_TICK))
    state.work += costs.THING * len(state.order)
    state.emit(InitiativeTaken(unit.who, score))


def go_of(state: State, unit: Unit) -> Go | None:
    state.work += costs.CREATURE * len(state.order)
    return next((go for go in state.order if go.unit == unit.id), None)


def clock_of(go: Go, round_number: int) -> int:
    return (round_number - 1) * TICKS_PER_ROUND + go.tick


def next_clock_of(state: State, go: Go) -> int:
    """When that go next begins."""
    soonest = clock_of(go, max(state.round, go.first_round))
    return soonest if soonest > state.clock else soonest + TICKS_PER_ROUND


def living_order(state: State) -> list[tuple[Go, Unit]]:
    return [(go, state.units[go.unit]) for go in state.order if go.unit in state.units]


def goes_from(state: State, clock: int) -> Iterator[Go]:
    """This round's goes from that tick on, those of the fallen included."""
    now = state.round
    first = bisect_left(state.order, clock - (now - 1) * TICKS_PER_ROUND, key=_TICK)
    return (go for go in state.order[first:] if go.first_round <= now)


def actor(state: State) -> Unit | None:
    """The creature whose go it is, unless it has left the table during it."""
    go = next(goes_from(state, state.clock), None)
    return state.units.get(go.unit) if go and clock_of(go, state.round) == state.clock else None
