"""What the player sees when the page raises an exception."""

from __future__ import annotations

from collections.abc import Callable
from traceback import format_exception

from js import console, window

from web.browser import dom
from web.browser.file_export import export_file


class CrashDialog:
    """Shows an exception, and offers to export the duel or to carry on."""

    def __init__(self, record: Callable[[], str | None], recover: Callable[[], None]) -> None:
        self._record = record
        dom.on_crash(self._show)
        dom.on_click("crash-continue", recover)
        dom.on_click("crash-reload", self._reload)
        dom.on_click("crash-download", self._download)

    def _show(self, error: Exception) -> None:
        details = "".join(format_exception(error))
        console.error(details)
        dom.by_id("crash-message").textContent = f"{type(error).__name__}: {error}"[:300]
        dom.by_id("crash-details").textContent = details
        dom.open_dialog("crash")
        record = self._record()
        dom.by_id("crash-record").value = record or ""
        dom.by_id("crash-game").hidden = dom.by_id("crash-download").hidden = record is None

    def _reload(self) -> None:
        window.location.reload()

    def _download(self) -> None:
        export_file("wizard-duel.txt", dom.by_id("crash-record").value)
