"""The buttons that are always there: the wizard's moves, and the aids."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from web.browser import dom
from web.browser.text_direction import isolated
from web.features.duel.controller import DuelController
from web.features.duel.tools import LENSES, WIZARD_TOOLS

# After a hand-over, End turn rests this long, so that even a slow second tap ends no turn.
END_TURN_REST_SECONDS = 0.8


class Toolbar:
    """Shows which tool is pressed and which buttons are greyed out."""

    def __init__(self, press: Callable[[str], None]) -> None:
        self._press = press
        self._controller: DuelController | None = None
        self._resting_until = 0.0
        self._rests_pending = 0
        self._shown: dict[tuple[str, str], str] = {}
        dom.on_command("tools", lambda command: None if command == "end" else press(command))
        dom.listen(dom.by_id("end-turn"), "click", self._end_turn)

    def why_no_end_turn(self) -> str | None:
        return "The turn has just begun." if self._rests_pending else None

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
            self._press("end")

    def show(self, controller: DuelController) -> None:
        players, selection = controller.players, controller.selection
        self._controller = controller
        waiting = players.why_waiting()
        pressed = selection.tool if selection.is_playable and not controller.orders else None
        for tool in WIZARD_TOOLS:
            self._grey_out(f"tool-{tool}", players.why_no_tool(tool))
            self._set(f"tool-{tool}", "aria-pressed", str(tool == pressed).lower())
        for lens in LENSES:
            self._set(f"lens-{lens}", "aria-pressed", str(lens in controller.aids.lenses).lower())
        self._grey_out("undo", players.why_no_undo())
        self._grey_out("next-piece", selection.why_no_next_piece())
        self._grey_out("orders", players.why_no_orders())
        self._set("orders", "aria-pressed", str(controller.orders is not None).lower())
        has_minions = bool(players.sides and controller.state.minions(players.own_side))
        self._set("dock", "data-has-minions", str(has_minions).lower())
        self._grey_out("hint", players.why_no_hint())
        self._grey_out("end-turn", waiting or self.why_no_end_turn())
        is_due = not waiting and not selection.useful_pieces()
        self._set("end-turn", "data-due", str(is_due).lower())

    def _grey_out(self, button: str, reason: str | None) -> None:
        """The button stays live, so that a tap on it can give the reason."""
        self._set(button, "aria-disabled", "true" if reason else "false")
        self._set(button, "title", isolated(reason or ""))

    def _set(self, button: str, attribute: str, value: str) -> None:
        """Most taps change none of these, and each call to the page is dear."""
        if self._shown.get((button, attribute)) != value:
            self._shown[button, attribute] = value
            dom.by_id(button).setAttribute(attribute, value)
