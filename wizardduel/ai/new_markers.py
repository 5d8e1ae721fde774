"""How well each wizard is placed to find a marker that is about to appear."""

from __future__ import annotations

from wizardduel.analysis import reach
from wizardduel.base.grid import MAX_SIDE, Mask, Square
from wizardduel.model.state import State
from wizardduel.model.terrain import Terrain
from wizardduel.model.units import other_side
from wizardduel.rules.pace import hide_marker_if_due


def first_seeker(state: State) -> int | None:
    """The side that would move first after a new marker, if one is due within two turns."""
    sides = other_side(state.turn), state.turn
    return next((side for side in sides if _appears_before_next_turn(state, side)), None)


def _appears_before_next_turn(state: State, side: int) -> bool:
    """Whether the rules would hide a new marker just before that side next plays."""
    then = state.fork()
    then.clock = state.scheduler.next_turn(state, state.units[side]) - 1
    then.turn, then.markers = other_side(side), ()
    hide_marker_if_due(then, side)
    return bool(then.markers)


def head_start(before: State, after: State, seeker: int) -> int:
    """In hundredths of a marker, how well the wizard that has moved is placed for the next one.

    New sight lines are dear, so it goes by those of the maze as it was.
    """
    terrain, run = before.terrain, before.ruleset.figures.run
    ground = terrain.safe_floor & after.terrain.floor
    first, second = after.units[seeker].at, after.units[other_side(seeker)].at
    is_behind = len(after.minions(seeker)) <= len(after.minions(other_side(seeker)))
    nearer, farther = (first, second) if is_behind else (second, first)
    hidden = ground & ~(terrain.view_from(first) | terrain.view_from(second))
    places = hidden & _nearer_to(nearer, farther, terrain) or hidden
    found_first, found_second = (
        places & reach.seen_from(terrain, reach.walk(1 << at, ground, run), MAX_SIDE)
        for at in (first, second)
    )
    # The second wizard is less sure of its share, since the first may shift or teleport.
    lead = 100 * found_first.bit_count() - 50 * (found_second & ~found_first).bit_count()
    return (lead if seeker == after.turn else -lead) // max(1, places.bit_count())


def _nearer_to(here: Square, there: Square, terrain: Terrain) -> Mask:
    nearer, reach = 0, 0
    while (theirs := terrain.in_range(there, reach)) != terrain.table:
        nearer |= terrain.in_range(here, reach) & ~theirs
        reach += 1
    return nearer
