"""Choose two starts, at the west and east ends, so that the better is worth the first turn.

A wizard that finds a marker within a walk can shift or teleport to a second in the same turn.
So one start is near a marker and the other is remote, which costs it about half a turn.
"""

from __future__ import annotations

from itertools import islice

from wizardduel.base import grid
from wizardduel.base.grid import Mask, Square
from wizardduel.base.rng import Rng
from wizardduel.base.sight import in_line_with, slanting_eyes
from wizardduel.maze.markers import seen_from
from wizardduel.model.terrain import Layout, Terrain

_WALK, _RUN = 6, 12
_SHELTERS_TRIED = 3
# The most steps that the better start may save in seeing a marker, on average.
_LARGEST_LEAD = 5


class StartChooser:
    """Weighs the squares at the two ends of one maze against any scattering of markers."""

    def __init__(self, terrain: Terrain, rng: Rng) -> None:
        self.terrain = terrain
        west = grid.rectangle(0, 1, terrain.height)
        self.near_end, self.remote_end = rng.shuffled((west, west << (terrain.width - 1)))
        # Wide paths see so far that a whole walk without a marker would leave them no room.
        self.blind_steps = _WALK // terrain.path_width
        self._slanting_eyes = slanting_eyes(terrain.floor)
        self._steps: dict[Square, dict[Square, int]] = {}

    def room_for_markers(self, rng: Rng) -> Mask:
        """The floor that is out of sight of a sheltered square at each end, so starts exist."""
        room = self.terrain.safe_floor
        for end, steps in ((self.near_end, 0), (self.remote_end, self.blind_steps)):
            tried = rng.shuffled(grid.squares_in(end))[:_SHELTERS_TRIED]
            room &= ~min((self._seen_within(start, steps) for start in tried), key=int.bit_count)
        return room

    def choose(self, rng: Rng, markers: tuple[Square, ...]) -> Layout | None:
        """The board with its starts, or None if no pair is fair."""
        near = self._totals(self.near_end, markers, range(2, self.blind_steps + 1))
        remote = self._totals(self.remote_end, markers, range(self.blind_steps + 1, _RUN + 1))
        fair = [
            (better, worse)
            for better in near
            for worse in remote
            if 0 < remote[worse] - near[better] <= _LARGEST_LEAD * len(markers)
        ]
        for better, worse in rng.shuffled(fair):
            # Nobody may be shot at from a walk away before having had a turn.
            if not self._could_spot(better, worse) and not self._could_spot(worse, better):
                west, east = sorted((better, worse), key=grid.coordinates)
                return Layout(self.terrain, (west, east), markers, int(better == east))
        return None

    def _totals(self, end: Mask, markers: tuple[Square, ...], first: range) -> dict[Square, int]:
        """For each start that sees its `first` marker in so many steps, those to see them all."""
        totals = {}
        tables = [self._steps_to_see(marker) for marker in markers]
        for start in grid.squares_in(end):
            steps = [table[start] for table in tables]
            if min(steps) in first:
                totals[start] = sum(steps)
        return totals

    def _steps_to_see(self, target: Square) -> dict[Square, int]:
        """From each square at the two ends, the steps that it takes to see the target."""
        if target not in self._steps:
            table = self._steps[target] = {}
            ends, floor = self.near_end | self.remote_end, self.terrain.safe_floor
            view = self.terrain.view_from(target) & floor
            for steps, ring in enumerate(grid.ripples(view, floor)):
                if reached := ring & ends:
                    for start in grid.squares_in(reached):
                        table[start] = steps
        return self._steps[target]

    def _walk(self, start: Square, steps: int) -> Mask:
        return sum(islice(grid.ripples(1 << start, self.terrain.safe_floor), steps + 1))

    def _seen_within(self, start: Square, steps: int) -> Mask:
        walk = self._walk(start, steps)
        # Most squares on a narrow path see only straight along it, so need no view of their own.
        straight = in_line_with(walk, self.terrain.safe_floor)
        return straight | seen_from(self.terrain, grid.squares_in(walk & self._slanting_eyes))

    def _could_spot(self, start: Square, target: Square) -> bool:
        """Whether one walk from `start` is enough to see the target."""
        return self._walk(start, _WALK) & self.terrain.view_from(target) != 0
