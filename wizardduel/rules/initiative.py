"""Rounds and goes under the initiative house rule, in place of the players' turns."""

from __future__ import annotations

from wizardduel.model.events import GoBegan, GoLost, TurnBegan
from wizardduel.model.scheduler import Scheduler
from wizardduel.model.state import State, Step
from wizardduel.model.units import NOBODY, SIDES, Go, Unit
from wizardduel.rules import order, pace, turns
from wizardduel.rules.coming_markers import AwaitMarker
from wizardduel.rules.conditions import note_if_held
from wizardduel.rules.markers import LookAround
from wizardduel.rules.minions import raise_bones
from wizardduel.rules.readiness import refresh, why_idle


class Initiative(Scheduler):
    """Each creature has one go a round, in the order of its roll for initiative."""

    has_goes = True
    period_name = "round"

    def begin_play(self, state: State, side: int, scores: tuple[tuple[int, int], ...] = ()) -> None:
        state.then(RollInitiative(side, scores))

    def end_turn(self, state: State) -> None:
        state.then(EndGo())

    def admit(self, state: State, unit: Unit) -> None:
        order.join_order(state, unit, state.round + 1)

    def actor(self, state: State) -> Unit | None:
        return order.actor(state)

    def next_turn(self, state: State, unit: Unit) -> int:
        go = order.go_of(state, unit)
        # A keeper has no go, and may strike at any moment.
        return order.next_clock_of(state, go) if go else state.clock + 1

    def opening_side(self, state: State) -> int:
        return next(go.unit for go in state.order if go.unit in SIDES)

    def period(self, state: State) -> int:
        return state.round

    def expiry(self, state: State, maker_side: int, rounds: int) -> int:
        return state.clock + max(1, rounds * state.round_length)

    def is_newcomer(self, state: State, unit: Unit) -> bool:
        go = order.go_of(state, unit)
        return go is None or go.first_round > state.round

    def why_not_ready(self, state: State, unit: Unit) -> str:
        go = order.go_of(state, unit)
        if go is None or go.first_round > state.round:
            return "has only just arrived, and acts from next round"
        if order.clock_of(go, state.round) < state.clock:
            return "has had its go this round"
        return "must wait for its go"


class RollInitiative(Step):
    side: int
    scores: tuple[tuple[int, int], ...]

    def run(self, state: State) -> None:
        state.round_length = order.TICKS_PER_ROUND
        for unit in sorted(state.units.values(), key=lambda unit: unit.side != self.side):
            if unit.side != NOBODY:
                order.join_order(state, unit, 1, dict(self.scores).get(unit.id))
        state.then(BeginRound(1))


class BeginRound(Step):
    """Keepers have no go, so the whole round serves as theirs."""

    round: int

    def run(self, state: State) -> None:
        state.order = tuple(go for go, _ in order.living_order(state))
        state.clock = (self.round - 1) * order.TICKS_PER_ROUND + 1
        state.turn = state.units[state.order[0].unit].side
        state.emit(TurnBegan(state.turn, self.round))
        pace.announce_fog(state)
        for unit in state.units.values():
            unit.hit_by = ()
        turns.end_what_has_run_out(state)
        turns.lift_darkness(state)
        keepers = (turns.Upkeep(keeper.id) for keeper in state.side_units(NOBODY))
        state.then(LookAround(), *keepers, NextGo())


class NextGo(Step):
    def run(self, state: State) -> None:
        now = state.round
        for go in order.goes_from(state, state.clock + 1):
            if go.unit in state.units:
                _begin_go(state, go)
                return
        state.clock = now * order.TICKS_PER_ROUND
        keepers = (turns.WindDown(keeper.id) for keeper in state.side_units(NOBODY))
        state.then(*keepers, BeginRound(now + 1))


def _begin_go(state: State, go: Go) -> None:
    unit = state.units[go.unit]
    state.clock = order.clock_of(go, state.round)
    if unit.side != state.turn:
        state.turn = unit.side
        state.emit(TurnBegan(unit.side, state.round))
    state.emit(GoBegan(unit.who))
    if unit.is_wizard:
        pace.hide_marker_if_due(state, unit.side)
    turns.end_what_has_run_out(state)
    refresh(unit)
    for side in SIDES:
        raise_bones(state, side)
    state.then(turns.Upkeep(unit.id), PassIfIdle())
    if turns.lift_darkness(state):
        state.then(LookAround())


class PassIfIdle(Step):
    """A minion that can do nothing is passed over. A wizard never is, so play always stops."""

    def run(self, state: State) -> None:
        unit = order.actor(state)
        if unit is None or (not unit.is_wizard and why_idle(state, unit)):
            if unit:
                state.emit(GoLost(unit.who))
                unit.ready = False
            _wind_down(state, unit)


class EndGo(Step):
    def run(self, state: State) -> None:
        # A spell may have made others ready too.
        for other in state.units.values():
            other.ready = False
        _wind_down(state, order.actor(state))


def _wind_down(state: State, unit: Unit | None) -> None:
    state.then(NextGo())
    if unit:
        if unit.is_wizard:
            note_if_held(state, unit)
            if state.ruleset.figures.announces_markers:
                state.then(AwaitMarker())
            state.then(pace.FogBites())
        state.then(turns.WindDown(unit.id))
