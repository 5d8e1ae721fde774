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
_Catch: TypeAlias = tuple[Mask, Mask]
# The most that a wizard can expect to find, and each set of markers that it might take for that.
_Haul: TypeAlias = tuple[int, list[Mask]]


def _catches(area: Mask, views: dict[Square, Mask]) -> list[_Catch]:
    """Cut an area up by which markers are in view."""
    catches = [(area, 0)]
    for marker, view in views.items():
        catches = zones.overlaid(catches, view, 1 << marker)
    return catches


class _Course:
    """From where each marker is seen in one maze, and how likely a teleport is to land there."""

    def __init__(self, state: State, markers: Mask) -> None:
        terrain = state.terrain
        self.views = {marker: terrain.view_from(marker) for marker in zones.squares(markers)}
        self.catches = _catches(terrain.floor, self.views)
        rims = [rim for block in terrain.blocks if (rim := block.rim & terrain.safe_floor)]
        self.by_teleport = {
            marker: sum([ONE_MARKER * (rim & view).bit_count() // rim.bit_count() for rim in rims])
            // max(1, len(rims))
            for marker, view in self.views.items()
        }


class Race:
    """Weighs the positions that one turn could lead to."""

    def __init__(self, state: State) -> None:
        self._state = state
        self._courses: dict[Mask, _Course] = {}
        self._rivals_hauls: dict[tuple[Mask, Mask], _Haul] = {}
        # The squares that a shift sweeps, and where it shows something new.
        self._shifts: list[tuple[Mask, list[_Catch]]] = []

    def survey_shifts(self) -> Work[None]:
        """It is done for the present maze only, as one shift seldom changes what others show."""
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
        views = self._course(self._state).views.copy()
        for marker, view in views.items():
            if surroundings(view) & emptied:
                more = field_of_view(marker, terrain.floor ^ changed, terrain.opaque ^ changed)
                views[marker] |= more
                opened |= more & ~view
        if stands := opened & terrain.floor & ~swept:
            self._shifts.append((swept, _catches(stands, views)))

    def hauls(self, after: State) -> tuple[int, int]:
        """What the enemy would find next, and then the side that has just moved."""
        left = after.marked
        if not left:
            return 0, 0
        wizard, rival = after.units[after.turn], after.units[other_side(after.turn)]
        key = after.terrain.solid, left
        if key not in self._rivals_hauls:
            self._rivals_hauls[key] = self._haul(after, rival, left)
        theirs, choices = self._rivals_hauls[key]
        ours = [self._haul(after, wizard, left ^ gone)[0] for gone in choices]
        return theirs, sum(ours) // len(ours)

    def _course(self, state: State) -> _Course:
        if state.terrain.solid not in self._courses:
            self._courses[state.terrain.solid] = _Course(state, self._state.marked)
        return self._courses[state.terrain.solid]

    def _haul(self, state: State, wizard: Unit, left: Mask) -> _Haul:
        course, figures, terrain = self._course(state), state.ruleset.figures, state.terrain
        foes = mask_of([foe.at for foe in state.enemies(wizard)])
        ground = terrain.safe_floor & ~(left | foes)
        halts = union([course.views[marker] for marker in zones.squares(left)])
        walk = reach.walk(1 << wizard.at, ground, figures.walk, halts)
        run = reach.walk(1 << wizard.at, ground, figures.run, halts)
        clock = state.scheduler.next_turn(state, wizard)
        hauls = {0: 0}
        for where, in_view in course.catches:
            if where & run:
                found = in_view & left
                haul = ONE_MARKER * found.bit_count()
                if where & walk and may_teleport(state, wizard, clock):
                    haul += sum([course.by_teleport[m] for m in zones.squares(left ^ found)])
                hauls[found] = max(haul, hauls.get(found, 0))
        for swept, catches in self._shifts if may_shift(state, wizard, clock) else ():
            for where, in_view in () if swept & (foes | terrain.solid) else catches:
                if where & walk:
                    hauls.setdefault(in_view & left, ONE_MARKER * (in_view & left).bit_count())
        most = max(hauls.values())
        return most, [found for found, haul in hauls.items() if haul == most]
