"""Picks safe moves for a player, and says what a move would meet on its way."""

from __future__ import annotations

from itertools import pairwise

from wizardduel.analysis.detours import detour, hurts, is_clear
from wizardduel.analysis.harm_sources import guarded_hazards
from wizardduel.analysis.listings import per_position
from wizardduel.base.grid import (
    Mask,
    Square,
    flood,
    holds,
    mask_of,
    neighbours,
    ripples,
    squares_in,
    union,
)
from wizardduel.model.actions import Move
from wizardduel.model.state import State
from wizardduel.model.units import Patch, Unit
from wizardduel.rules.hazards import keeper_over, slow_ground
from wizardduel.rules.movement import route
from wizardduel.rules.patches import patches_in_the_way
from wizardduel.rules.paths import passable, reach
from wizardduel.rules.readiness import steps_left
from wizardduel.rules.vision import view_from


def walk_left(state: State, unit: Unit) -> int:
    """The steps that it can take and still act."""
    return max(0, min(steps_left(state, unit), state.ruleset.figures.walk - unit.steps))


def reachable(state: State, unit: Unit, steps: int | None = None) -> Mask:
    """The squares on which it could stop within so many steps, or else those that it has left."""
    return reach(state, unit, steps_left(state, unit) if steps is None else steps)


def patch_in_the_way(state: State, unit: Unit, square: Square) -> Patch | None:
    """Whatever covers this square and would do something to the piece."""
    return next((patch for patch in patches_in_the_way(state, unit) if patch.at == square), None)


@per_position
def sees_a_marker(state: State, unit: Unit) -> Mask:
    """The squares from which this piece would open a marker."""
    return union(view_from(state, marker.at) for marker in state.markers) if unit.is_wizard else 0


def planned_path(state: State, unit: Unit, move: Move) -> tuple[Square, ...]:
    """The move's path, as far as the step that would reveal a marker. It refuses as play would."""
    path, revealing = route(state, unit, move), sees_a_marker(state, unit)
    stop = next((n for n, square in enumerate(path) if holds(revealing, square)), len(path))
    return path[: stop + 1]


def first_harm(state: State, unit: Unit, move: Move) -> Square | None:
    """The first square of the move on which something would hurt or attack the piece."""
    path = planned_path(state, unit, move)
    harmful = (to for origin, to in pairwise((unit.at, *path)) if hurts(state, unit, origin, to))
    return next(harmful, path[-1] if keeper_over(state, unit, path[-1]) else None)


def safest_move(state: State, unit: Unit, to: Square, steps: int) -> Move:
    """The plain move, unless it meets harm on the way and a detour of so many steps would not."""
    move = Move(unit.at, to)
    if is_clear(state, unit, unit.at, planned_path(state, unit, move)):
        return move
    # A way that opens a marker would end there, so it is the second choice.
    unseen = detour(state, unit, to, steps, sees_a_marker(state, unit))
    return unseen or detour(state, unit, to, steps, 0) or move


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


def is_in_peril(state: State, unit: Unit) -> bool:
    return holds(_perils(state, unit), unit.at)


def safe_ground(state: State, unit: Unit) -> Mask:
    """The floor that the piece can cross unhurt, were nobody in the way, and its own square."""
    return state.terrain.floor & ~state.marked & ~_perils(state, unit) | 1 << unit.at


def uneventful_moves(state: State, unit: Unit, squares: Mask, steps: int) -> list[Move]:
    """The moves to these squares that meet no harm and open no marker, shortest first."""
    if not steps:
        return []
    eventful = _perils(state, unit) | sees_a_marker(state, unit)
    ends = squares_in(squares & reach(state, unit, steps) & ~eventful)
    moves = (safest_move(state, unit, end, steps) for end in ends)
    paths = {move: route(state, unit, move) for move in moves}
    quiet = [move for move, path in paths.items() if not mask_of(path) & eventful]
    return sorted(quiet, key=lambda move: len(paths[move]))


def step_toward(state: State, unit: Unit, goal: Mask, steps: int) -> Move | None:
    """The move that ends nearest to the goal, by way of safe ground, if any gets nearer."""
    for ring in ripples(goal, safe_ground(state, unit)):
        if holds(ring, unit.at):
            break
        if moves := uneventful_moves(state, unit, ring, steps):
            return moves[0]
    return None
