"""The mazes that a turn may pass through, and how far creatures can walk and strike in each."""

from __future__ import annotations

from operator import or_
from typing import TypeAlias

from wizardduel.analysis.harm_sources import beside
from wizardduel.analysis.reach import seen_from, within_range
from wizardduel.analysis.trials import Range
from wizardduel.base.grid import STRIDE, Mask, neighbours, shifted, union
from wizardduel.base.value import Value, derived
from wizardduel.base.walking import walk_by_steps
from wizardduel.model.actions import Shift
from wizardduel.model.state import State

# A mask for the maze as it is, and then one for each change.
PerMaze: TypeAlias = tuple[Mask, ...]

_OCTANTS = ((1, STRIDE), (1, -STRIDE), (STRIDE, 1), (STRIDE, -1))


class MazeChange(Value):
    """`opened` was a block. The piece would stop the change by standing on a square `swept`."""

    cause: str
    floor: Mask
    hazardous: Mask
    opened: Mask
    swept: Mask = 0
    shift: Shift | None = None

    @derived
    def sightlines(self) -> list[tuple[Mask, Mask]]:
        """Any line through an opened square has its two ends in the two masks of some pair."""
        clear = self.floor & ~self.hazardous
        return [
            (_fan(self.opened, onward, aside, clear), _fan(self.opened, -onward, -aside, clear))
            for onward, aside in _OCTANTS
        ]


def _fan(front: Mask, onward: int, aside: int, clear: Mask) -> Mask:
    """Where lines from `front` may end, that step aside at most once for each step onward."""
    ends, corners = front, shifted(clear, onward)
    while front:
        turned = shifted(front, aside)
        ahead = shifted(front | turned & clear, onward)
        # Only an exact diagonal ends on a step aside, and it touches the squares on both sides.
        ends |= ahead | turned & corners
        front = ahead & clear
    return ends


class Mazes:
    """The maze as it is, and each of several changes, of which one may be made at any moment."""

    def __init__(self, state: State, changes: list[MazeChange]) -> None:
        self.changes, self._terrain, self._dark = changes, state.terrain, state.dark
        self._slow_cost = state.ruleset.figures.hazard_steps
        self.floor = state.terrain.floor | union([change.floor for change in changes])
        self._walks: dict[tuple[int, ...], PerMaze] = {}
        self._zones: dict[tuple[PerMaze, Range], tuple[Mask, PerMaze]] = {}

    def walk(self, starts: Mask, steps: int, barred: Mask, stops: Mask, slow: Mask) -> PerMaze:
        """A creature may take some of its steps before a change, and the rest afterwards."""
        key = starts, steps, barred, stops, slow
        if key not in self._walks:
            floor, going = self._terrain.floor, (steps, stops, slow, self._slow_cost)
            before = walk_by_steps(starts & floor, floor & ~barred, *going)
            walks, edge = [before[-1]], neighbours(before[-1]) | starts
            for change in self.changes:
                floor = change.floor
                if edge & change.opened:
                    joining = [(squares | starts) & floor for squares in before]
                    walks.append(walk_by_steps(joining[0], floor & ~barred, *going, joining)[-1])
                else:
                    walks.append(before[-1] & floor)
            self._walks[key] = tuple(walks)
        return self._walks[key]

    def zones(self, stands: PerMaze, found: Range) -> tuple[Mask, PerMaze]:
        """All that a means with this range could reach: in any maze, and in each."""
        key = stands, found
        if key not in self._zones:
            # It takes light to aim, but an area spreads through darkness.
            dark = self._dark if found.is_targeted else 0
            zones = self._spread(stands, found.reach, found.needs_sight, self._dark, dark)
            if found.splash:
                aimed = tuple([zone | zones[0] for zone in zones])
                zones = self._spread(aimed, found.splash, found.splash_needs_sight, 0, 0)
                zones = tuple(map(or_, zones, aimed))
            self._zones[key] = union(zones), zones
        return self._zones[key]

    def _spread(
        self, stands: PerMaze, reach: int, needs_sight: bool, blind: Mask, dark: Mask
    ) -> PerMaze:
        """For a change, it may leave out what is reached without one."""
        terrain = self._terrain
        if not needs_sight:
            return tuple([within_range(terrain, squares, reach) for squares in stands])
        zones = [beside(stands[0], terrain.floor)]
        if reach > 1:
            zones[0] |= seen_from(terrain, stands[0] & ~blind, reach, dark)
        near = 0
        for change, squares in zip(self.changes, stands[1:], strict=True):
            zone = beside(squares, change.floor)
            if reach > 1:
                eyes = squares & ~blind
                if further := eyes & terrain.floor & ~stands[0]:
                    zone |= seen_from(terrain, further, reach, dark)
                near = near or within_range(terrain, union(stands), reach)
                for one_end, other_end in change.sightlines:
                    if eyes & one_end:
                        zone |= other_end & near & ~dark
                    if eyes & other_end:
                        zone |= one_end & near & ~dark
            zones.append(zone & change.floor)
        return tuple(zones)
