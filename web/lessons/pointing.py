"""What to tap next, in order to make some actions."""

from __future__ import annotations

from collections.abc import Sequence

from web.play.approaches import advance
from web.play.controller import Controller
from web.play.tools import RUN, SHIFT, WALK, tool_for
from wizardduel.base.grid import Mask, holds
from wizardduel.base.value import Value
from wizardduel.model.actions import Action, Attack, End, Move, Shift, UnitAction


class Pointer(Value):
    """Squares of the board, or the command of a button."""

    squares: Mask = 0
    command: str | None = None


def pointer_to(controller: Controller, actions: Sequence[Action]) -> Pointer:
    first, last = actions[0], actions[-1]
    if isinstance(first, End):
        return Pointer(command="end")
    if controller.plan in actions:
        to = getattr(controller.plan, "to", None)
        return Pointer(0 if to is None else 1 << to, "confirm")
    if len(actions) > 1 and list(actions) == list(advance(controller.state)):
        return Pointer(command="advance")
    if isinstance(first, Shift):
        return _to_a_shift(controller, first)
    if not isinstance(first, UnitAction):
        return Pointer(command=f"tool {tool_for(first)}")
    if controller.selected is None or controller.selected.at != first.origin:
        return Pointer(1 << first.origin)
    return _to_a_square(controller, last if isinstance(last, Attack) else first)


def _to_a_shift(controller: Controller, shift: Shift) -> Pointer:
    block = controller.state.terrain.block(shift.letter)
    if controller.tool != SHIFT or block is None:
        return Pointer(command=f"tool {SHIFT}")
    if controller.block != shift.letter:
        return Pointer(block.squares)
    return Pointer(controller.slide_squares(shift) & ~block.squares, f"plan {shift}")


def _to_a_square(controller: Controller, action: Action) -> Pointer:
    tool = tool_for(action) or WALK
    if tool != (WALK if controller.tool == RUN else controller.tool):
        return Pointer(command=f"tool {tool}")
    if isinstance(action, Move) and not holds(controller.shown_reach(), action.to):
        return Pointer(command="cancel" if controller.plan else f"tool {RUN}")
    return Pointer(1 << getattr(action, "to", 0))
