"""The row of buttons under the board."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from web import dom
from web.play.controller import WIZARD_TOOLS, Controller
from web.play.listings import is_useful

# After a hand-over, End turn rests this long, so that a double tap cannot end two turns.
END_TURN_REST_SECONDS = 0.8


class Toolbar:
    def __init__(self, press: Callable[[str], None]) -> None:
        self._press = press
        self._controller: Controller | None = None
        self._resting_until = 0.0
        self._rests_pending = 0
        dom.on_command("tools", press)
        dom.listen(dom.by_id("end-turn"), "click", self._end_turn)

    def rest_end_turn(self) -> None:
        self._resting_until = dom.now() + END_TURN_REST_SECONDS
        self._rests_pending += 1
        dom.later(END_TURN_REST_SECONDS, self._wake)

    def _wake(self) -> None:
        self._rests_pending -= 1
        if self._controller:
            self.show(self._controller)

    def _end_turn(self, event: Any) -> None:
        # A busy page may hear of a tap late, so what counts is when the finger came down.
        if not self._rests_pending and event.timeStamp / 1000 >= self._resting_until - 0.05:
            self._press("play end")

    def show(self, controller: Controller) -> None:
        self._controller = controller
        state, waiting = controller.state, controller.why_waiting()
        pressed = controller.tool if controller.commands_selected else None
        for tool in WIZARD_TOOLS:
            _grey_out(f"tool-{tool}", controller.why_no_tool(tool))
            dom.by_id(f"tool-{tool}").setAttribute("aria-pressed", str(tool == pressed).lower())
        _grey_out("undo", controller.why_no_undo())
        _grey_out("end-turn", waiting or "The turn has just begun." * bool(self._rests_pending))
        is_due = not waiting and not any(is_useful(state, u) for u in state.side_units(state.turn))
        dom.by_id("end-turn").classList.toggle("is-due", is_due)


def _grey_out(button: str, reason: str | None) -> None:
    """The button stays live, so that a tap on it can give the reason."""
    element = dom.by_id(button)
    element.setAttribute("aria-disabled", "true" if reason else "false")
    element.title = reason or ""
