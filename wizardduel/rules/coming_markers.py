"""New markers that are announced a turn before they appear, for the side that is behind."""

from __future__ import annotations

from wizardduel.base.grid import Square, squares_in
from wizardduel.model import costs
from wizardduel.model.events import MarkerAnnounced
from wizardduel.model.state import State, Step
from wizardduel.model.units import ComingMarker
from wizardduel.rules.markers import LookAround
from wizardduel.rules.minions import nearest_free
from wizardduel.rules.pace import fog_in_round, hidden_floor, place_marker
from wizardduel.rules.paths import within
from wizardduel.rules.standing import shortfall


class AwaitMarker(Step):
    """As a wizard ends its turn, the marker that it was promised appears, or one is promised."""

    def run(self, state: State) -> None:
        coming = state.coming_marker
        if coming is None:
            if _is_due(state) and (squares := _places(state)):
                square = state.rng.pick(squares, "marker")
                state.coming_marker = ComingMarker(square, state.turn)
                state.emit(MarkerAnnounced(square, state.turn))
        elif coming.side == state.turn:
            state.coming_marker = None
            # Something may be standing on its own square.
            if (free := nearest_free(state, coming.side, coming.at)) is not None:
                place_marker(state, free, coming.holds)
            state.then(LookAround(), self)


def _is_due(state: State) -> bool:
    figures = state.ruleset.figures
    return (
        not state.ruleset.classic
        and state.round + 1 >= figures.new_markers_from_round
        and len(state.markers) < figures.new_markers_below
        and shortfall(state, state.turn) >= 0
    )


def _places(state: State) -> list[Square]:
    """Floor that no wizard sees: if possible within the wizard's run, and clear of the fog."""
    squares = hidden_floor(state)
    near = within(state, state.units[state.turn], state.ruleset.figures.run)
    for better in (~fog_in_round(state, state.round + 1), near):
        squares = squares & better or squares
    state.work += costs.SQUARE * state.ruleset.figures.run + costs.THING * squares.bit_count()
    return squares_in(squares)
