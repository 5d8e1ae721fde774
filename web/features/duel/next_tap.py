"""What to tap next, in order to make some actions."""

from __future__ import annotations

from collections.abc import Sequence

from web.features.duel.selection import Selection
from web.features.duel.tools import RUN, SHIFT, WALK, tool_for
from wizardduel.base.grid import Mask, holds
from wizardduel.base.value import Value
from wizardduel.model.actions import Action, Attack, Choose, End, Move, Shift, UnitAction


class NextTap(Value):
    """Squares of the board, or the command of a button."""

    squares: Mask = 0
    command: str | None = None


def next_tap(
    selection: Selection, actions: Sequence[Action], *, has_orders: bool = False
) -> NextTap:
    if not actions:
        return NextTap()
    first, last = actions[0], actions[-1]
    if isinstance(first, End):
        return NextTap(command="end")
    if isinstance(first, Choose):
        return NextTap(command=f"play {first}")
    if selection.plan in actions:
        to = getattr(selection.plan, "to", None)
        return NextTap(0 if to is None else 1 << to, "confirm")
    origins = [action.origin for action in actions if isinstance(action, UnitAction)]
    if sum(minion.at in origins for minion in selection.state.minions(selection.state.turn)) > 1:
        return NextTap(command="confirm" if has_orders else "orders")
    if isinstance(first, Shift):
        return _to_a_shift(selection, first)
    if not isinstance(first, UnitAction):
        return NextTap(command=f"tool {tool_for(first)}")
    if selection.piece is None or selection.piece.at != first.origin:
        return NextTap(1 << first.origin)
    return _to_a_square(selection, last if isinstance(last, Attack) else first)


def _to_a_shift(selection: Selection, shift: Shift) -> NextTap:
    block = selection.state.terrain.block(shift.letter)
    if selection.tool != SHIFT or block is None:
        return NextTap(command=f"tool {SHIFT}")
    if selection.block != shift.letter:
        return NextTap(block.squares)
    return NextTap(selection.slide_squares(shift) & ~block.squares, f"plan {shift}")


def _to_a_square(selection: Selection, action: Action) -> NextTap:
    tool = tool_for(action) or WALK
    if tool != (WALK if selection.tool == RUN else selection.tool):
        return NextTap(command=f"tool {tool}")
    if isinstance(action, Move) and not holds(selection.shown_reach(), action.to):
        return NextTap(command="cancel" if selection.plan else f"tool {RUN}")
    return NextTap(1 << getattr(action, "to", 0))
