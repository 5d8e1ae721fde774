"""Moves that the page picks for a player. Nothing happens on the way, so each can be undone."""

from __future__ import annotations

from web.play.listings import per_position
from wizardduel.base.grid import (
    Mask,
    Square,
    flood,
    holds,
    mask_of,
    neighbours,
    ripples,
    squares_in,
)
from wizardduel.model.actions import Move
from wizardduel.model.state import State
from wizardduel.model.units import Unit
from wizardduel.rules.dangers import guarded_hazards
from wizardduel.rules.hazards import slow_ground
from wizardduel.rules.movement import route
from wizardduel.rules.patches import patches_in_the_way
from wizardduel.rules.paths import passable, reach
from wizardduel.rules.readiness import steps_left
from wizardduel.rules.vision import view_from


def walk_left(state: State, unit: Unit) -> int:
    """The steps that it can take and still act."""
    return max(0, min(steps_left(state, unit), state.ruleset.figures.walk - unit.steps))


@per_position
def sees_a_marker(state: State, unit: Unit) -> Mask:
    """The squares from which this piece would open a marker."""
    seen_from = 0
    for marker in state.markers if unit.is_wizard else ():
        seen_from |= view_from(state, marker.at)
    return seen_from


def planned_path(state: State, unit: Unit, move: Move) -> tuple[Square, ...]:
    """The move's path, as far as the step that would reveal a marker."""
    path, revealing = route(state, unit, move), sees_a_marker(state, unit)
    stop = next((n for n, square in enumerate(path) if holds(revealing, square)), len(path))
    return path[: stop + 1]


def first_sightings(state: State, unit: Unit, area: Mask) -> tuple[Mask, Mask]:
    """The squares of a reach on which a marker opens, and those that lie beyond such a square."""
    revealing = sees_a_marker(state, unit)
    ground = area | passable(state, unit.side) & state.occupied
    unseen = flood(1 << unit.at, ground & ~revealing)
    first = area & revealing & neighbours(unseen)
    return first, area & ~unseen & ~first


@per_position
def _perils(state: State, unit: Unit) -> Mask:
    """The squares on which something would attack or hurt this piece."""
    patches = mask_of(patch.at for patch in patches_in_the_way(state, unit))
    return guarded_hazards(state) & slow_ground(state, unit) | patches


def uneventful_moves(state: State, unit: Unit, squares: Mask, steps: int) -> list[Move]:
    """Those to any of these squares, shortest first."""
    if not steps:
        return []
    eventful = _perils(state, unit) | sees_a_marker(state, unit)
    ends = squares_in(squares & reach(state, unit, steps) & ~eventful)
    paths = [route(state, unit, Move(unit.at, end)) for end in ends]
    quiet = [path for path in paths if not mask_of(path) & eventful]
    return [Move(unit.at, path[-1]) for path in sorted(quiet, key=len)]


def step_toward(state: State, unit: Unit, goal: Mask, steps: int) -> Move | None:
    """The move that ends nearest to the goal, by way of safe ground, if any gets nearer."""
    ground = state.terrain.floor & ~state.marked & ~_perils(state, unit) | 1 << unit.at
    for ring in ripples(goal, ground):
        if holds(ring, unit.at):
            break
        if moves := uneventful_moves(state, unit, ring, steps):
            return moves[0]
    return None
