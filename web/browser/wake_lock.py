"""Keeping the screen on while the players think."""

from __future__ import annotations

from typing import Any

from js import document, window

from web.browser import dom


class WakeLock:
    """A screen wake lock.

    Browsers let go of the lock whenever the page is hidden, so it is asked for again.
    """

    def __init__(self) -> None:
        self._is_wanted = False
        self._is_asking = False
        self._held: Any = None
        dom.listen(document, "visibilitychange", lambda event: self._renew())
        # Safari grants it only just after a tap.
        dom.listen(document, "pointerup", lambda event: self._renew())

    def want(self, is_wanted: bool) -> None:
        self._is_wanted = is_wanted
        self._renew()

    def _renew(self) -> None:
        is_held = self._held is not None and not self._held.released
        if is_held and not self._is_wanted:
            dom.when_settled(self._held.release())
        can_ask = hasattr(window.navigator, "wakeLock") and not (document.hidden or self._is_asking)
        if self._is_wanted and not is_held and can_ask:
            self._is_asking = True
            dom.when_settled(window.navigator.wakeLock.request("screen"), self._answered)

    def _answered(self, is_granted: bool, lock: Any) -> None:
        self._is_asking, self._held = False, lock if is_granted else None
        if not self._is_wanted:
            self._renew()
