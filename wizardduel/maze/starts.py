"""Choose two starts, at the west and east ends, that are nearly as good as each other."""

from __future__ import annotations

from wizardduel.base import grid
from wizardduel.base.grid import Mask, Square
from wizardduel.base.rng import Rng
from wizardduel.maze.markers import seen_from
from wizardduel.model.terrain import Layout, Terrain

_WALK = 6
# Steps to the first sight of a marker. A wizard that gets there in a walk can still act.
_FIRST_SIGHTING = range(2, _WALK + 1)
_SHELTERS_TRIED = 3


class StartChooser:
    """Weighs the squares at the two ends of one maze against any scattering of markers."""

    def __init__(self, terrain: Terrain) -> None:
        self.terrain = terrain
        self.west = grid.rectangle(0, 1, terrain.height)
        self.east = self.west << (terrain.width - 1)
        self._ripples: dict[Square, list[Mask]] = {}
        self._steps: dict[tuple[Square, Square], int] = {}

    def room_for_markers(self, rng: Rng) -> Mask:
        """The floor that is out of sight of a sheltered square at each end, so starts exist."""
        room = self.terrain.safe_floor
        for end in (self.west, self.east):
            tried = rng.shuffled(grid.squares_in(end))[:_SHELTERS_TRIED]
            room &= ~min(map(self.terrain.view_from, tried), key=int.bit_count)
        return room

    def choose(self, rng: Rng, markers: tuple[Square, ...]) -> Layout | None:
        """The board with its starts, or None if no pair is fair."""
        watched = seen_from(self.terrain, markers)
        west = self._prospects(self.west & ~watched, markers)
        east = self._prospects(self.east & ~watched, markers)
        fair = [
            (a, b)
            for a in west
            for b in east
            if _leads_slightly(west[a], east[b]) or _leads_slightly(east[b], west[a])
        ]
        for a, b in rng.shuffled(fair):
            # Nobody may be shot at from a walk away before having had a turn.
            if self._steps_to_see(a, b) > _WALK and self._steps_to_see(b, a) > _WALK:
                return Layout(self.terrain, (a, b), markers, int(sum(east[b]) < sum(west[a])))
        return None

    def _prospects(self, starts: Mask, markers: tuple[Square, ...]) -> dict[Square, list[int]]:
        """For each usable start, the steps that it takes to see each marker."""
        prospects = {}
        for start in grid.squares_in(starts):
            steps = [self._steps_to_see(start, marker) for marker in markers]
            if min(steps) in _FIRST_SIGHTING:
                prospects[start] = steps
        return prospects

    def _steps_to_see(self, start: Square, target: Square) -> int:
        steps = self._steps.get((start, target))
        if steps is None:
            if start not in self._ripples:
                self._ripples[start] = list(grid.ripples(1 << start, self.terrain.safe_floor))
            ripples, view, steps = self._ripples[start], self.terrain.view_from(target), 0
            while not ripples[steps] & view:
                steps += 1
            self._steps[start, target] = steps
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
