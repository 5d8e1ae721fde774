"""The closing fog, and new markers that come unannounced. Classic turns both off."""

from __future__ import annotations

from wizardduel.base.grid import Mask, Square, distance, rectangle, square_at, squares_in
from wizardduel.model.events import FogClosed, MarkerAppeared
from wizardduel.model.state import State, Step
from wizardduel.model.units import Marker, other_side, places
from wizardduel.rules.checks import roll
from wizardduel.rules.harm import damage
from wizardduel.rules.vision import seen_by_wizards

_WELL_BEHIND = 2


def fog_in_round(state: State, round_number: int) -> Mask:
    """The squares outside the safe square, which shrinks by one a round until it is gone."""
    shrunk = round_number - state.ruleset.figures.fog_from_round + 1
    if state.ruleset.classic or shrunk < 1:
        return 0
    terrain = state.terrain
    side = max(terrain.width, terrain.height) - 2 * shrunk
    # A board's short side may be odd where the square's is even; the centre must stay central.
    left, top = (max(0, (length - side + 1) // 2) for length in (terrain.width, terrain.height))
    width, height = terrain.width - 2 * left, terrain.height - 2 * top
    if min(width, height) <= 0:
        return terrain.table
    return terrain.table & ~rectangle(square_at(left + 1, top + 1), width, height)


def announce_fog(state: State) -> None:
    """As a round begins."""
    fog = fog_in_round(state, state.round)
    if fog and fog != fog_in_round(state, state.round - 1):
        state.emit(FogClosed((state.terrain.floor & ~fog).bit_count()))


class FogBites(Step):
    def run(self, state: State) -> None:
        wizard = state.units[state.turn]
        if fog_in_round(state, state.round) >> wizard.at & 1:
            amount = roll(state, "damage", state.ruleset.figures.fog_damage)
            damage(state, wizard, amount, "fog", by=None)


class NewMarker(Step):
    """In every second round, a table that is running out of markers gets one.

    Whoever moves next nearly always finds it, so it comes just before the needier side's turn.
    """

    def run(self, state: State) -> None:
        hide_marker_if_due(state, other_side(state.turn))


def _is_marker_due(state: State) -> bool:
    figures = state.ruleset.figures
    if figures.announces_markers or state.ruleset.classic:
        return False
    since = state.round - figures.new_markers_from_round
    return len(state.markers) < figures.new_markers_below and since >= 0 and since % 2 == 0


def hide_marker_if_due(state: State, side: int) -> None:
    """As the wizard of `side` is about to play."""
    if (
        _is_marker_due(state)
        and _needier_side(state) == side
        and (squares := _hiding_places(state, side))
    ):
        place_marker(state, state.rng.pick(squares, "marker"))


def place_marker(state: State, square: Square, holds: str | None = None) -> None:
    state.markers += (Marker(state.markers_made, square, holds),)
    state.markers_made += 1
    state.emit(MarkerAppeared(square))


def _needier_side(state: State) -> int:
    """The second player, to make up for the first turn, unless the first is well behind."""
    first = state.scheduler.opening_side(state)
    behind = len(state.minions(other_side(first))) - len(state.minions(first))
    return first if behind >= _WELL_BEHIND else other_side(first)


def hidden_floor(state: State) -> Mask:
    """The free squares that no wizard sees, and of those the bare ones if there are any."""
    hidden = state.free & ~seen_by_wizards(state)
    littered = places(state.items) | places(state.bones)
    return hidden & ~littered or hidden


def _hiding_places(state: State, next_up: int) -> list[Square]:
    """Hidden squares, if possible nearer the wizard with fewer minions."""
    squares = squares_in(hidden_floor(state))
    favoured = min(next_up, other_side(next_up), key=lambda side: len(state.minions(side)))
    here, there = state.units[favoured].at, state.units[other_side(favoured)].at
    return [s for s in squares if distance(s, here) < distance(s, there)] or squares
