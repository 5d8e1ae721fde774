"""Choose two starts, at the west and east ends, so that the better is worth the first turn.

A wizard that finds a marker within a walk can shift or teleport to a second in the same turn.
So one start is near a marker and the other is remote, which costs it about half a turn.
"""

from __future__ import annotations

from bisect import bisect
from itertools import accumulate
from operator import or_

from wizardduel.base import grid
from wizardduel.base.grid import Mask, Square
from wizardduel.base.rng import Rng
from wizardduel.base.sight import in_line_with, slanting_eyes
from wizardduel.base.walking import walk_by_steps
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
        self._walks: dict[Square, list[Mask]] = {}

    def room_for_markers(self, rng: Rng) -> Mask:
        """The floor that is out of sight of a sheltered square at each end, so starts exist."""
        room = self.terrain.safe_floor
        for end, steps in ((self.near_end, 0), (self.remote_end, self.blind_steps)):
            tried = rng.shuffled(grid.squares_in(end))[:_SHELTERS_TRIED]
            room &= ~self._least_seen(tried, steps)
        return room

    def choose(self, rng: Rng, markers: tuple[Square, ...]) -> Layout | None:
        """The board with its starts, or None if no pair is fair."""
        floor = self.terrain.safe_floor
        sighting = walk_by_steps(seen_from(self.terrain, markers) & floor, floor, _RUN)
        # These are the starts that see their first marker in the right number of steps.
        nears = self.near_end & sighting[self.blind_steps] & ~sighting[1]
        remotes = self.remote_end & sighting[_RUN] & ~sighting[self.blind_steps]
        if not (nears and remotes):
            return None
        near, remote = self._totals(nears, markers), self._totals(remotes, markers)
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

    def _totals(self, starts: Mask, markers: tuple[Square, ...]) -> dict[Square, int]:
        """For each start, the steps that it takes to see each of the markers, added up."""
        views, totals = list(map(self.terrain.view_from, markers)), {}
        for start in grid.squares_in(starts):
            walks = self._walks_from(start)
            # A walk meets a view from some number of steps on, so bisection finds that number.
            totals[start] = sum([bisect(walks, 0, key=view.__and__) for view in views])
        return totals

    def _walks_from(self, start: Square) -> list[Mask]:
        """Element N is all within N steps."""
        if start not in self._walks:
            rings = grid.ripples(1 << start, self.terrain.safe_floor)
            self._walks[start] = list(accumulate(rings, or_))
        return self._walks[start]

    def _walk(self, start: Square, steps: int) -> Mask:
        return walk_by_steps(1 << start, self.terrain.safe_floor, steps)[-1]

    def _least_seen(self, starts: list[Square], steps: int) -> Mask:
        """All that is seen within so many steps of whichever start sees the least."""
        least = 0
        for start in starts:
            walk = self._walk(start, steps)
            # Most squares on a narrow path see only straight along it, and need no view.
            seen = in_line_with(walk, self.terrain.safe_floor)
            for eye in grid.squares_in(walk & self._slanting_eyes):
                if least and seen.bit_count() >= least.bit_count():
                    break
                seen |= self.terrain.view_from(eye)
            least = min(least or seen, seen, key=int.bit_count)
        return least

    def _could_spot(self, start: Square, target: Square) -> bool:
        """Whether one walk from `start` is enough to see the target."""
        return self._walk(start, _WALK) & self.terrain.view_from(target) != 0
