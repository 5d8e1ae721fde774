"""Asking before something that cannot be taken back."""

from __future__ import annotations

from collections.abc import Callable

from web.browser import dom


def confirm(
    question: str, detail: str, yes: str, go_on: Callable[[], None], *, loses_something: bool = True
) -> None:
    """Ask, and `go_on` if the answer is `yes`. It covers any dialog, so Cancel returns there."""

    def agree() -> None:
        dom.close_dialogs()
        go_on()

    dom.on_click("confirm-yes", agree)
    dom.fill("confirm-question", question)
    dom.fill("confirm-detail", detail)
    dom.by_id("confirm-yes").textContent = yes
    dom.by_id("confirm-yes").className = "losing" if loses_something else "primary"
    dom.by_id("confirm").showModal()
