"""Choose two starts, at the west and east ends, that are nearly as good as each other."""

from __future__ import annotations

from itertools import islice
from operator import lt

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
        self._steps: dict[Square, dict[Square, int]] = {}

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
        totals = {start: sum(steps) for start, steps in (west | east).items()}
        fair = [
            (a, b)
            for a in west
            for b in east
            if 0 < abs(totals[a] - totals[b]) <= len(markers)
            if _leads_slightly(*sorted((west[a], east[b]), key=sum))
        ]
        for a, b in rng.shuffled(fair):
            # Nobody may be shot at from a walk away before having had a turn.
            if not self._could_spot(a, b) and not self._could_spot(b, a):
                return Layout(self.terrain, (a, b), markers, int(totals[b] < totals[a]))
        return None

    def _prospects(self, starts: Mask, markers: tuple[Square, ...]) -> dict[Square, list[int]]:
        """For each usable start, the steps that it takes to see each marker."""
        prospects = {}
        tables = [self._steps_to_see(marker) for marker in markers]
        for start in grid.squares_in(starts):
            steps = [table[start] for table in tables]
            if min(steps) in _FIRST_SIGHTING:
                prospects[start] = steps
        return prospects

    def _steps_to_see(self, target: Square) -> dict[Square, int]:
        """From each square at the two ends, the steps that it takes to see the target."""
        if target not in self._steps:
            table = self._steps[target] = {}
            ends, floor = self.west | self.east, self.terrain.safe_floor
            view = self.terrain.view_from(target) & floor
            for steps, ring in enumerate(grid.ripples(view, floor)):
                if reached := ring & ends:
                    for start in grid.squares_in(reached):
                        table[start] = steps
        return self._steps[target]

    def _could_spot(self, start: Square, target: Square) -> bool:
        """Whether one walk from `start` is enough to see the target."""
        walk = islice(grid.ripples(1 << start, self.terrain.safe_floor), _WALK + 1)
        return sum(walk) & self.terrain.view_from(target) != 0


def _leads_slightly(leader: list[int], other: list[int]) -> bool:
    """Whether a start that is a little ahead overall is neither behind nor far ahead otherwise."""
    races_won = sum(map(lt, leader, other)) - sum(map(lt, other, leader))
    # The far markers mostly fall to the enemy, so they must not hide a gap among the near ones.
    half = len(leader) // 2
    near_lead = sum(sorted(other)[:half]) - sum(sorted(leader)[:half])
    return 0 <= races_won <= 1 and 0 <= near_lead <= half
