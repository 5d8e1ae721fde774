"""Asking before something that cannot be taken back."""

from __future__ import annotations

from collections.abc import Callable

from web.browser import dom
from web.browser.markup import join


class ConfirmDialog:
    """A question with a button to go on and one to cancel."""

    def __init__(self) -> None:
        self._go_on: Callable[[], None] = lambda: None
        dom.on_click("confirm-yes", self._agree)

    def ask(
        self,
        question: str,
        detail: str,
        yes: str,
        go_on: Callable[[], None],
        *,
        loses_something: bool = True,
    ) -> None:
        """It opens over any other dialog, so that Cancel returns there."""
        self._go_on = go_on
        dom.fill("confirm-question", join(question))
        dom.fill("confirm-detail", join(detail))
        dom.by_id("confirm-yes").textContent = yes
        dom.by_id("confirm-yes").className = "losing" if loses_something else "primary"
        dom.by_id("confirm").showModal()

    def _agree(self) -> None:
        dom.close_dialogs()
        self._go_on()
