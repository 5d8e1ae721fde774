"""A tap that just misses goes to the nearest thing that can be tapped."""

from __future__ import annotations

from collections.abc import Sequence

from web.features.duel.controller import DuelController
from web.features.duel.selection import Selection
from web.features.duel.tools import DANGER, PACK, RUN, SHIFT, WALK, WIZARD_TOOLS
from web.text.cards import floor_entries
from wizardduel.base.grid import Square, holds
from wizardduel.model.actions import Action, IllegalAction, Shift

_NOT_ON_IT = "That was just beside it. Tap right on it to go ahead."


class NearMisses:
    """Says which square a tap means. One that means something where it fell is left there.

    A miss may select, plan, or make a move that can be undone. It carries out a plan only if it
    falls where the tap that made that plan fell, since a tap elsewhere may be meant to cancel.
    """

    def __init__(self) -> None:
        # The last tap, if it missed: where it fell, where it went, and the plan that it made.
        self._miss: tuple[Square | None, Square] | None = None
        self._plan: Action | None = None

    def aim(
        self, controller: DuelController, under: Square | None, near: Sequence[Square]
    ) -> Square | None:
        """`under` is None on the rim, and `near` has the nearest square first."""
        last, self._miss = self._miss, None
        if not near or (under is not None and _can_be_tapped(controller, under)):
            return under
        meant = next((square for square in near if _can_be_tapped(controller, square)), None)
        if meant is None:
            return under
        selection = controller.selection
        is_repeat = last == (under, meant) and selection.plan is self._plan
        if _confirms(selection, meant) and not is_repeat:
            raise IllegalAction(_NOT_ON_IT)
        self._miss = under, meant
        return meant

    def tap(self, controller: DuelController, square: Square) -> None:
        """Tap the square that `aim` has given."""
        self._plan = None
        controller.tap(square)
        self._plan = controller.selection.plan


def _confirms(selection: Selection, square: Square) -> bool:
    if selection.plan is None:
        return False
    return holds(selection.squares_of_the_plan(), square) or (
        selection.plan in selection.choices_at(square)
    )


def _can_be_tapped(controller: DuelController, square: Square) -> bool:
    """Whether a tap there does more than refuse, cancel or deselect."""
    selection, state = controller.selection, controller.state
    if (orders := controller.orders) and not orders.picked:
        return orders.order_at(square) is not None or square == state.units[state.turn].at
    if selection.choices_at(square) or _confirms(selection, square):
        return True
    if selection.tool == SHIFT and (block := state.terrain.block_at(square)):
        shifts = (action for action in selection.tool_actions() if isinstance(action, Shift))
        return any(shift.letter == block.letter for shift in shifts)
    if selection.tool not in (*WIZARD_TOOLS, PACK) and selection.plan is None:
        return False
    if state.unit_at(square):
        return True
    if selection.tool not in (WALK, RUN):
        return False
    if DANGER in controller.aids.lenses and holds(state.terrain.floor, square):
        return True
    return selection.plan is None and bool(floor_entries(state, square))
