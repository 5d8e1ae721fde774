"""The sides' turns, and the steps that begin and end a creature's turn under any scheduler."""

from __future__ import annotations

from wizardduel.base.grid import squares_in
from wizardduel.model import costs
from wizardduel.model.events import DarknessLifted, TurnBegan
from wizardduel.model.hooks import Trait
from wizardduel.model.scheduler import Scheduler
from wizardduel.model.state import State, Step
from wizardduel.model.units import NOBODY, Unit, other_side, places
from wizardduel.rules.combat import Strike
from wizardduel.rules.coming_markers import AwaitMarker
from wizardduel.rules.conditions import note_if_held, wear_off_all
from wizardduel.rules.figures import traits_of
from wizardduel.rules.harm import is_alive
from wizardduel.rules.hazards import keeper_over
from wizardduel.rules.markers import LookAround
from wizardduel.rules.minions import raise_bones
from wizardduel.rules.pace import FogBites, NewMarker, announce_fog
from wizardduel.rules.patches import Underfoot, clear
from wizardduel.rules.profiles import profile_of
from wizardduel.rules.readiness import refresh


class SideTurns(Scheduler):
    """The two sides take turns. Keepers have none, so a whole round serves as theirs."""

    has_goes = False
    period_name = "turn"

    def begin_play(self, state: State, side: int, scores: tuple[tuple[int, int], ...] = ()) -> None:
        state.then(BeginTurn(side))

    def end_turn(self, state: State) -> None:
        note_if_held(state, state.units[state.turn])
        keepers = [] if _opens_round(state) else state.side_units(NOBODY)
        ending = _from_first_busy(state, state.side_units(state.turn) + keepers, WindDown)
        new_marker = AwaitMarker() if state.ruleset.figures.announces_markers else NewMarker()
        state.then(*ending, FogBites(), new_marker, BeginTurn(other_side(state.turn)))

    def next_turn(self, state: State, unit: Unit) -> int:
        return state.clock + 1 + (unit.side == state.turn)

    def opening_side(self, state: State) -> int:
        return state.turn if _opens_round(state) else other_side(state.turn)

    def period(self, state: State) -> int:
        return state.clock

    def expiry(self, state: State, maker_side: int, rounds: int) -> int:
        return state.clock + max(1, 2 * rounds - (maker_side != state.turn))

    def is_newcomer(self, state: State, unit: Unit) -> bool:
        return not unit.ready

    def why_not_ready(self, state: State, unit: Unit) -> str:
        return "has only just arrived, and acts from next turn"


def _opens_round(state: State) -> bool:
    return state.clock % 2 == 1


class BeginTurn(Step):
    side: int

    def run(self, state: State) -> None:
        state.clock += 1
        state.turn = self.side
        state.emit(TurnBegan(self.side, state.round))
        if _opens_round(state):
            announce_fog(state)
        for unit in state.units.values():
            unit.hit_by = ()
        end_what_has_run_out(state)
        own = state.side_units(self.side)
        for unit in own:
            refresh(unit)
        raise_bones(state, self.side)
        keepers = state.side_units(NOBODY) if _opens_round(state) else []
        # A scenario may begin with a marker in sight.
        if lift_darkness(state) or state.clock == 1:
            state.then(LookAround(), *[Upkeep(unit.id) for unit in own + keepers])
        else:
            state.then(*_from_first_busy(state, own + keepers, Upkeep))


def _from_first_busy(state: State, units: list[Unit], step: type[Upkeep | WindDown]) -> list[Step]:
    """Steps for these creatures. One that seems idle may be given work by a step before it."""
    state.work += 2 * costs.TRAIT * len(units)
    for index, unit in enumerate(units):
        if step.has_work(state, unit):
            return [step(later.id) for later in units[index:]]
    return []


def end_what_has_run_out(state: State) -> None:
    wear_off_all(state)
    if state.patches:
        clear(state, lambda patch: patch.until is not None and patch.until <= state.clock)
    if state.pins:
        state.pins = tuple(pin for pin in state.pins if pin.until > state.clock)


def lift_darkness(state: State) -> bool:
    """End any darkness whose time is up, and say whether there was some."""
    if not state.darkness:
        return False
    state.work += costs.THING * len(state.darkness)
    ended = [cloud for cloud in state.darkness if cloud.until <= state.clock]
    state.darkness = tuple(cloud for cloud in state.darkness if cloud.until > state.clock)
    for cloud in ended:
        state.emit(DarknessLifted(tuple(squares_in(cloud.squares))))
    return bool(ended)


def _still_has(state: State, unit: Unit, trait: Trait) -> bool:
    """A trait may be lost, or its owner killed, when one before it has its say."""
    return is_alive(state, unit) and any(trait is kept for kept in traits_of(state, unit))


class Upkeep(Step):
    """One creature's traits at the start of its turn."""

    unit: int

    @staticmethod
    def has_work(state: State, unit: Unit) -> bool:
        return bool(profile_of(state, unit).turn_starters)

    def run(self, state: State) -> None:
        if unit := state.units.get(self.unit):
            for trait in profile_of(state, unit).turn_starters:
                if _still_has(state, unit, trait):
                    trait.at_turn_start(state, unit)


class WindDown(Step):
    """One creature's traits at the end of its turn, and the dangers of where it stands."""

    unit: int

    @staticmethod
    def has_work(state: State, unit: Unit) -> bool:
        dangerous = state.terrain.hazardous
        if state.patches:
            dangerous |= places(state.patches)
        return bool(dangerous >> unit.at & 1 or profile_of(state, unit).turn_enders)

    def run(self, state: State) -> None:
        unit = state.units.get(self.unit)
        if unit is None:
            return
        if state.patches:
            state.then(Underfoot(unit.id, is_entering=False))
        if keeper := keeper_over(state, unit, unit.at):
            state.then(Strike(keeper.id, unit.id))
        for trait in profile_of(state, unit).turn_enders:
            if _still_has(state, unit, trait):
                trait.at_turn_end(state, unit)
