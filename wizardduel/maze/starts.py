"""Choose two starts, at the west and east ends, that are nearly as good as each other."""

from __future__ import annotations

from wizardduel.base import grid
from wizardduel.base.grid import Mask, Square
from wizardduel.base.rng import Rng
from wizardduel.model.terrain import Layout, Terrain

# A wizard that finds its first marker within a walk can still act on that turn.
_WALK = 6
_FEWEST_STEPS = 2


def add_starts(rng: Rng, terrain: Terrain, markers: tuple[Square, ...]) -> Layout | None:
    """The finished board, or None if no pair of starts is fair."""
    views = [terrain.view_from(marker) for marker in markers]
    west = _prospects(terrain, 0, views)
    east = _prospects(terrain, terrain.width - 1, views) if west else {}
    fair = [
        (a, b)
        for a in west
        for b in east
        if (_leads_slightly(west[a], east[b]) or _leads_slightly(east[b], west[a]))
        and not terrain.sees(a, b)
    ]
    if not fair:
        return None
    a, b = rng.pick(fair)
    return Layout(terrain, (a, b), markers, better_start=int(sum(east[b]) < sum(west[a])))


def _prospects(terrain: Terrain, top: Square, views: list[Mask]) -> dict[Square, list[int]]:
    """For each usable start in the column below `top`, the steps it takes to see each marker."""
    watched = 0
    for view in views:
        watched |= view
    prospects = {}
    for start in grid.squares_in(grid.rectangle(top, 1, terrain.height) & ~watched):
        rings = list(grid.ripples(1 << start, terrain.safe_floor))
        steps = [_steps_to(view, rings) for view in views]
        if _FEWEST_STEPS <= min(steps) <= _WALK:
            prospects[start] = steps
    return prospects


def _steps_to(view: Mask, rings: list[Mask]) -> int:
    steps = 0
    while not rings[steps] & view:
        steps += 1
    return steps


def _leads_slightly(leader: list[int], other: list[int]) -> bool:
    """Whether one start is ahead overall, and neither behind nor far ahead in any other way."""
    count = len(leader)
    if not 0 < sum(other) - sum(leader) <= count:
        return False
    races_won = sum([(a < b) - (a > b) for a, b in zip(leader, other, strict=True)])
    # The far markers mostly fall to the enemy, so they must not hide a gap among the near ones.
    half = count // 2
    near_lead = sum(sorted(other)[:half]) - sum(sorted(leader)[:half])
    return 0 <= races_won <= 1 and 0 <= near_lead <= half
