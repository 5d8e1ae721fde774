"""What the player sees when the page raises an exception."""

from __future__ import annotations

from collections.abc import Callable
from traceback import format_exception

from js import console, window

from web.browser import dom
from web.browser.file_export import export_file


def show_crashes(get_record: Callable[[], str | None], recover: Callable[[], None]) -> None:
    """From now on, show any exception, and offer to export the duel or to carry on."""
    box = dom.by_id("crash-record")

    def show(error: Exception) -> None:
        details = "".join(format_exception(error))
        console.error(details)
        dom.by_id("crash-message").textContent = f"{type(error).__name__}: {error}"[:300]
        dom.by_id("crash-details").textContent = details
        dom.open_dialog("crash")
        record = get_record()
        box.value = record or ""
        dom.by_id("crash-game").hidden = dom.by_id("crash-download").hidden = record is None

    dom.on_crash(show)
    dom.on_click("crash-continue", recover)
    dom.on_click("crash-reload", window.location.reload)
    dom.on_click("crash-download", lambda: export_file("wizard-duel.txt", box.value))
