"""The way round whatever would hurt a piece, when the rules' own path leads through it."""

from __future__ import annotations

from heapq import heappop, heappush
from itertools import pairwise
from typing import TypeAlias

from wizardduel.analysis.listings import per_position
from wizardduel.base.grid import Mask, Square, holds, mask_of, neighbours, squares_in
from wizardduel.model.actions import Move
from wizardduel.model.state import State
from wizardduel.model.units import Unit
from wizardduel.rules.arrivals import dangers
from wizardduel.rules.paths import best_path, passable, step_cost

Path: TypeAlias = tuple[Square, ...]


def hurts(state: State, unit: Unit, origin: Square, to: Square) -> bool:
    """Whether this one step would meet something on the floor, or rouse a keeper."""
    rough = state.terrain.hazardous | mask_of(patch.at for patch in state.patches)
    return holds(rough, to) and bool(dangers(state, unit.but(at=to), origin))


def is_clear(state: State, unit: Unit, start: Square, path: Path, avoided: Mask = 0) -> bool:
    """Whether nothing hurts, and nothing `avoided` is entered, before the path's last square."""
    steps = pairwise((start, *path[:-1]))
    return not any(holds(avoided, to) or hurts(state, unit, origin, to) for origin, to in steps)


@per_position
def _clear_paths(state: State, unit: Unit, steps: int, avoided: Mask) -> dict[Square, Path]:
    """The cheapest clear path to each square that has one within so many steps."""
    ground = passable(state, unit.side)
    paths: dict[Square, Path] = {unit.at: ()}
    queue = [(0, unit.at)]
    while queue:
        cost, here = heappop(queue)
        # A step's cost depends on its square alone, so the first way found is the cheapest.
        for to in squares_in(neighbours(1 << here) & ground):
            total = cost + step_cost(state, unit, to)
            if to not in paths and total <= steps:
                paths[to] = (*paths[here], to)
                if not (holds(avoided, to) or hurts(state, unit, here, to)):
                    heappush(queue, (total, to))
    return paths


def detour(state: State, unit: Unit, to: Square, steps: int, avoided: Mask) -> Move | None:
    """A move by a clear path of at most so many steps, naming as few squares as hold it to one."""
    rest = _clear_paths(state, unit, steps, avoided).get(to)
    if not rest:
        return None
    stops = [unit.at]
    while rest:
        # The farthest square to which the rules' own path will do. The next one always does.
        for place in reversed(range(len(rest))):
            leg = best_path(state, unit, stops[-1], rest[place], steps)
            if leg and is_clear(state, unit, stops[-1], leg + rest[place + 1 :], avoided):
                break
        stops.append(rest[place])
        rest = rest[place + 1 :]
    return Move(unit.at, to, tuple(stops[1:-1]))
