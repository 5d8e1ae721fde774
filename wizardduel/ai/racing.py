"""The race for the markers on the table: what each wizard could find on its next turn."""

from __future__ import annotations

from typing import TypeAlias

from wizardduel.ai import zones
from wizardduel.ai.work import Work
from wizardduel.analysis import reach
from wizardduel.base.grid import Mask, Square, mask_of, shifted, surroundings, union
from wizardduel.base.sight import field_of_view
from wizardduel.model.state import State
from wizardduel.model.units import Unit, other_side
from wizardduel.rules.wizardry import clutter_of, is_pinned, may_shift, may_teleport, sweeps

ONE_MARKER = 100

# Some squares, and the markers that are found by stopping on any of them.
_Sighting: TypeAlias = tuple[Mask, Mask]
# The most that a wizard can expect to find, and each set of markers that it might take for that.
_Finds: TypeAlias = tuple[int, list[Mask]]


def _sightings(area: Mask, views: dict[Square, Mask]) -> list[_Sighting]:
    """Cut an area up by which markers are in view."""
    sightings = [(area, 0)]
    for marker, view in views.items():
        sightings = zones.overlaid(sightings, view, 1 << marker)
    return sightings


class _MarkerViews:
    """From where each marker is seen in one maze, and how likely a teleport is to land there."""

    def __init__(self, state: State, markers: Mask) -> None:
        terrain = state.terrain
        self.views = {marker: terrain.view_from(marker) for marker in zones.squares(markers)}
        self.sightings = _sightings(terrain.floor, self.views)
        rims = [rim for block in terrain.blocks if (rim := block.rim & terrain.safe_floor)]
        self.by_teleport = {
            marker: sum([ONE_MARKER * (rim & view).bit_count() // rim.bit_count() for rim in rims])
            // max(1, len(rims))
            for marker, view in self.views.items()
        }


class Race:
    """Estimates the markers that each wizard could find, in positions that follow this one."""

    def __init__(self, state: State) -> None:
        self._state = state
        self._views_by_maze: dict[Mask, _MarkerViews] = {}
        self._rivals_finds: dict[tuple[Mask, Mask], _Finds] = {}
        # The squares that a shift sweeps, and where it shows something new.
        self._shifts: list[tuple[Mask, list[_Sighting]]] = []

    def survey_shifts(self) -> Work[None]:
        """Note what each shift would show. One seldom changes another, so once is enough."""
        state, terrain = self._state, self._state.terrain
        # Creatures will have moved by then.
        obstacles = clutter_of(state) & ~state.occupied | terrain.solid
        for block in terrain.blocks:
            for way, swept in sweeps(block.squares, terrain.table, terrain.path_width).items():
                if not swept & obstacles and not is_pinned(state, block.letter):
                    filled = shifted(block.squares, terrain.slide_offset(way))
                    self._survey(swept, block.squares & ~filled, block.squares ^ filled)
            yield

    def _survey(self, swept: Mask, emptied: Mask, changed: Mask) -> None:
        terrain, opened = self._state.terrain, 0
        views = self._marker_views(self._state).views.copy()
        for marker, view in views.items():
            if surroundings(view) & emptied:
                more = field_of_view(marker, terrain.floor ^ changed, terrain.opaque ^ changed)
                views[marker] |= more
                opened |= more & ~view
        if stands := opened & terrain.floor & ~swept:
            self._shifts.append((swept, _sightings(stands, views)))

    def finds(self, after: State) -> tuple[int, int]:
        """The markers, in hundredths, that the enemy would find next, and then the mover."""
        left = after.marked
        if not left:
            return 0, 0
        wizard, rival = after.units[after.turn], after.units[other_side(after.turn)]
        key = after.terrain.solid, left
        if key not in self._rivals_finds:
            self._rivals_finds[key] = self._best_finds(after, rival, left)
        theirs, choices = self._rivals_finds[key]
        ours = [self._best_finds(after, wizard, left ^ gone)[0] for gone in choices]
        return theirs, sum(ours) // len(ours)

    def _marker_views(self, state: State) -> _MarkerViews:
        if state.terrain.solid not in self._views_by_maze:
            self._views_by_maze[state.terrain.solid] = _MarkerViews(state, self._state.marked)
        return self._views_by_maze[state.terrain.solid]

    def _best_finds(self, state: State, wizard: Unit, left: Mask) -> _Finds:
        seen, figures, terrain = self._marker_views(state), state.ruleset.figures, state.terrain
        foes = mask_of([foe.at for foe in state.enemies(wizard)])
        ground = terrain.safe_floor & ~(left | foes)
        halts = union([seen.views[marker] for marker in zones.squares(left)])
        walk = reach.walk(1 << wizard.at, ground, figures.walk, halts)
        run = reach.walk(1 << wizard.at, ground, figures.run, halts)
        clock = state.scheduler.next_turn(state, wizard)
        finds = {0: 0}
        for where, in_view in seen.sightings:
            if where & run:
                found = in_view & left
                count = ONE_MARKER * found.bit_count()
                if where & walk and may_teleport(state, wizard, clock):
                    count += sum([seen.by_teleport[m] for m in zones.squares(left ^ found)])
                finds[found] = max(count, finds.get(found, 0))
        for swept, sightings in self._shifts if may_shift(state, wizard, clock) else ():
            for where, in_view in () if swept & (foes | terrain.solid) else sightings:
                if where & walk:
                    finds.setdefault(in_view & left, ONE_MARKER * (in_view & left).bit_count())
        most = max(finds.values())
        return most, [found for found, count in finds.items() if count == most]
