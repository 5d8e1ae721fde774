"""Where a creature can go, and by which way."""

from __future__ import annotations

from functools import lru_cache
from operator import xor

from wizardduel.base.grid import (
    DIRECTIONS,
    Mask,
    Square,
    holds,
    mask_of,
    neighbours,
    squares_in,
)
from wizardduel.base.walking import walk_by_steps
from wizardduel.model import costs
from wizardduel.model.state import State
from wizardduel.model.units import Unit
from wizardduel.rules.hazards import keeper_roused, slow_ground
from wizardduel.rules.patches import patches_in_the_way

_OFFSETS = tuple(DIRECTIONS.values())


def passable(state: State, side: int) -> Mask:
    """A creature passes through friends, but not through enemies or markers."""
    state.work += costs.CREATURE * len(state.units)
    return passable_past(state, footholds(state, side)[1])


def passable_past(state: State, foes: Mask) -> Mask:
    """`passable`, for a caller that has the enemies' squares to hand."""
    return state.terrain.floor & ~(state.marked | foes)


def footholds(state: State, side: int) -> tuple[Mask, Mask]:
    """Where the side's creatures stand, and where all the others do."""
    friends = foes = 0
    for unit in state.units.values():
        if unit.side == side:
            friends |= 1 << unit.at
        else:
            foes |= 1 << unit.at
    return friends, foes


def step_cost(state: State, unit: Unit, square: Square) -> int:
    is_slow = state.terrain.hazardous >> square & 1 and slow_ground(state, unit)
    return state.ruleset.figures.hazard_steps if is_slow else 1


@lru_cache(maxsize=256)
def _cost_layers(
    start: Square, budget: int, ground: Mask, slow: Mask, slow_cost: int
) -> tuple[Mask, ...]:
    """Element N holds the squares whose cheapest path from `start` takes N steps."""
    by_steps = walk_by_steps(1 << start, ground, budget, 0, slow, slow_cost)
    return tuple(map(xor, by_steps, [0, *by_steps]))


def within(state: State, unit: Unit, budget: int) -> Mask:
    """The squares to which the creature could get within so many steps, friends' included."""
    ground, slow_cost = passable(state, unit.side), state.ruleset.figures.hazard_steps
    return walk_by_steps(1 << unit.at, ground, budget, 0, slow_ground(state, unit), slow_cost)[-1]


def reach(state: State, unit: Unit, budget: int) -> Mask:
    """The squares on which the creature could stop within so many steps."""
    squares = within(state, unit, budget) & ~state.occupied
    state.work += costs.SQUARE * squares.bit_count()
    return squares


def best_path(
    state: State, unit: Unit, start: Square, goal: Square, budget: int
) -> tuple[Square, ...] | None:
    """The cheapest path, then the least harmful, then the one that prefers north, east, south."""
    slow = slow_ground(state, unit)
    slow_cost = state.ruleset.figures.hazard_steps
    harmful = mask_of([p.at for p in patches_in_the_way(state, unit)]) if state.patches else 0
    ground = passable(state, unit.side)
    if plain := _plain_path(start, goal, budget, ground, slow | harmful):
        state.work += costs.SQUARE * len(plain)
        return plain
    state.work += costs.SQUARE * (1 + budget)
    layers = _cost_layers(start, budget, ground, slow, slow_cost)
    total = next((cost for cost, layer in enumerate(layers) if holds(layer, goal)), None)
    if total is None:
        return None

    # Work back from the goal over just the squares that lie on some cheapest path. Each has its
    # cost from the start, and then the harm and the squares of the best way on.
    onward: dict[Square, tuple[int, int, tuple[Square, ...]]] = {goal: (total, 0, ())}
    on_a_path = 1 << goal
    for cost in reversed(range(total)):
        for square in squares_in(layers[cost] & neighbours(on_a_path)):
            state.work += costs.SQUARE
            for offset in _OFFSETS:
                ahead = square + offset
                if ahead not in onward:
                    continue
                cost_there, harm, rest = onward[ahead]
                is_slow = slow >> ahead & 1
                if cost_there != cost + (slow_cost if is_slow else 1):
                    continue
                harm += harmful >> ahead & 1
                if is_slow and keeper_roused(state, unit, square, ahead):
                    harm += 1
                if square not in onward or harm < onward[square][1]:
                    onward[square] = (cost, harm, (ahead, *rest))
                    on_a_path |= 1 << square
    return onward[start][2]


def _plain_path(
    start: Square, goal: Square, budget: int, ground: Mask, awkward: Mask
) -> tuple[Square, ...] | None:
    """The shortest path in the preferred directions, which is the best unless it is `awkward`."""
    if budget < 1 or goal == start or not holds(ground, goal):
        return None
    # Element N holds the squares within N steps of the goal.
    nearer, doorstep = [reached := 1 << goal], neighbours(1 << start)
    while not reached & doorstep:
        if len(nearer) >= budget:
            return None
        reached |= neighbours(reached) & ground
        nearer.append(reached)
    path, square = [], start
    for closer in reversed(nearer):
        for offset in _OFFSETS:
            if square + offset >= 0 and closer >> (square + offset) & 1:
                break
        square += offset
        if awkward >> square & 1:
            return None
        path.append(square)
    return tuple(path)
