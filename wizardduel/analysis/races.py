"""The race for a marker that has been announced, and which side is behind."""

from __future__ import annotations

from wizardduel.analysis.listings import per_position
from wizardduel.base.grid import Mask, Square, mask_of, squares_in
from wizardduel.base.value import Value
from wizardduel.model.state import State
from wizardduel.model.units import ComingMarker, Marker, Unit, other_side
from wizardduel.rules.markers import discoveries, picks_a_find
from wizardduel.rules.minions import nearest_free
from wizardduel.rules.standing import shortfall
from wizardduel.rules.vision import view_from


class GlimmerRace(Value):
    """A marker comes as the wizard of `side` next ends a turn, which is this one if it `is_due`.

    `finder` is the side that would find it if nothing moved, and `seen_from` is where a wizard
    would see it.
    """

    at: Square
    side: int
    is_due: bool
    finder: int | None
    seen_from: Mask


@per_position
def race_in(state: State) -> GlimmerRace | None:
    coming = state.coming_marker
    if coming is None or state.winner is not None:
        return None
    actor = state.scheduler.actor(state)
    is_due = state.turn == coming.side and (actor is None or actor.is_wizard)
    return GlimmerRace(
        coming.at, coming.side, is_due, _finder(state.copy(), coming), view_from(state, coming.at)
    )


@per_position
def winning_squares(state: State, wizard: Unit) -> Mask:
    """Where this wizard would find the coming marker, if nothing else moved."""
    coming = state.coming_marker
    if coming is None or state.winner or not wizard.is_wizard:
        return 0
    later = state.fork()

    def wins_from(square: Square) -> bool:
        later.units[wizard.id].at = square
        return _finder(later, coming) == wizard.side

    # Whoever stands on the square pushes the marker aside, where other squares see it.
    pushed_to = nearest_free(state, coming.side, coming.at)
    views = view_from(state, coming.at) | (0 if pushed_to is None else view_from(state, pushed_to))
    open_floor = state.terrain.floor & ~state.occupied | 1 << wizard.at
    return mask_of(filter(wins_from, squares_in(views & open_floor)))


def _finder(later: State, coming: ComingMarker) -> int | None:
    """It edits `later`, and puts it back."""
    at = nearest_free(later, coming.side, coming.at)
    markers, later.markers = later.markers, () if at is None else (Marker(0, at),)
    found = discoveries(later, (later.units[coming.side], later.units[other_side(coming.side)]))
    later.markers = markers
    return found[0].side if found else None


class Lag(Value):
    """How far a side is behind in full hit points, and whether that gives it two finds."""

    by: int
    picks_a_find: bool


def lag_of(state: State, side: int) -> Lag | None:
    """None if the side is not behind, or if these rules make nothing of it."""
    ruleset, by = state.ruleset, shortfall(state, side)
    if by <= 0 or state.winner or ruleset.classic or not ruleset.figures.announces_markers:
        return None
    return Lag(by, picks_a_find(state, side))
