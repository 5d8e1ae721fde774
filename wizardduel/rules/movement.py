"""Walking and running, one step at a time."""

from __future__ import annotations

from collections.abc import Sequence

from wizardduel.base.grid import Mask, Square, holds, square_name
from wizardduel.model import costs
from wizardduel.model.actions import Action, IllegalAction, Move
from wizardduel.model.events import Moved
from wizardduel.model.state import State, Step
from wizardduel.model.units import Unit, places
from wizardduel.rules.arrivals import SNARE, dangers, is_snared
from wizardduel.rules.conditions import is_held
from wizardduel.rules.figures import label
from wizardduel.rules.markers import discoveries
from wizardduel.rules.move_lists import moves_from
from wizardduel.rules.paths import best_path, step_cost
from wizardduel.rules.profiles import Profile
from wizardduel.rules.readiness import steps_in_hand, steps_left, why_no_move

_FAR_ENOUGH_TO_EXPLAIN = 60


def list_moves(
    state: State, unit: Unit, profile: Profile, ground: Mask, vacant: Mask
) -> Sequence[Action]:
    """For a creature that is not idle, given the passable ground and its vacant part."""
    budget = steps_in_hand(state, unit)
    if not budget:
        return ()
    slow = 0 if profile.flies else state.terrain.hazardous
    slow_cost = state.ruleset.figures.hazard_steps
    return moves_from(unit.at).within(budget, ground, vacant, slow, slow_cost)


def route(state: State, unit: Unit, action: Move) -> tuple[Square, ...]:
    """The squares that the move steps on, or why it cannot be made."""
    budget = steps_left(state, unit)
    if not budget:
        raise IllegalAction(why_no_move(state, unit))
    if state.unit_at(action.to):
        raise IllegalAction(f"Somebody is already standing on {square_name(action.to)}.")
    path: tuple[Square, ...] = ()
    start = unit.at
    for goal in (*action.via, action.to):
        leg = best_path(state, unit, start, goal, budget)
        if leg is None:
            raise IllegalAction(_why_unreachable(state, unit, start, goal))
        if action.via:
            budget -= sum([step_cost(state, unit, square) for square in leg])
        path += leg
        start = goal
    return path


def _why_unreachable(state: State, unit: Unit, start: Square, goal: Square) -> str:
    place = square_name(goal)
    if not holds(state.terrain.table, goal):
        return f"{place} is off the board."
    if holds(state.terrain.solid, goal):
        return f"{place} is part of a block, and nobody stands on a block."
    if holds(state.marked, goal):
        return f"{place} holds a marker, which a wizard must see first."
    if best_path(state, unit, start, goal, _FAR_ENOUGH_TO_EXPLAIN) is None:
        return f"{label(state, unit)} has no way through to {place}."
    left = steps_left(state, unit)
    return f"{place} is too far: {left} {'step is' if left == 1 else 'steps are'} left."


def move(state: State, unit: Unit, action: Move) -> None:
    set_off(state, unit, route(state, unit, action), "walk")


def set_off(state: State, unit: Unit, path: tuple[Square, ...], manner: str) -> None:
    state.then(Walk(unit.id, path, manner, unit.at, unit.steps))


class Walk(Step):
    """The rest of a move. `refuge` is the last free square passed, after `refuge_steps` steps."""

    unit: int
    path: tuple[Square, ...]
    manner: str
    refuge: Square
    refuge_steps: int

    def run(self, state: State) -> None:
        unit = state.units.get(self.unit)
        if unit is None:
            return
        setting_out = unit.who
        state.work += costs.CREATURE * len(state.units)
        taken = [other.at for other in state.units.values() if other is not unit]
        refuge, refuge_steps = self.refuge, self.refuge_steps
        path = () if unit.conditions and is_held(state, unit) else self.path
        walked = 0
        # It pauses on the first square that shows it a marker or puts it in danger.
        reveals: Sequence[Step] = ()
        perils: list[Step] = []
        eventful, is_wizard = state.terrain.hazardous | places(state.patches), unit.is_wizard
        while walked < len(path) and not reveals and not perils:
            origin, unit.at = unit.at, path[walked]
            walked += 1
            is_plain = not eventful >> unit.at & 1
            unit.steps += 1 if is_plain else step_cost(state, unit, unit.at)
            if unit.at not in taken:
                refuge, refuge_steps = unit.at, unit.steps
            if not is_plain:
                perils = dangers(state, unit, origin)
            if is_wizard and state.markers:
                reveals = discoveries(state, (unit,))
        if walked:
            state.emit(Moved(setting_out, path[:walked], self.manner))

        rest = path[walked:]
        if perils and is_snared(state, unit, unit.at):
            unit.halted_by, rest = SNARE, ()
        if perils and not reveals:
            state.then(*perils, Walk(unit.id, rest, self.manner, refuge, refuge_steps))
            return
        if reveals and not state.ruleset.classic:
            unit.halted_by = "a discovery"
        if unit.at != refuge:
            state.emit(Moved(unit.who, (refuge,), "drop-back"))
            unit.at, unit.steps, perils = refuge, refuge_steps, []
        state.then(*reveals, *perils)
