"""Fetches the bundles in the background, and tells the player when one is being waited for."""

from __future__ import annotations

import json
from collections.abc import Callable
from typing import Any, NamedTuple

from js import document, window

from web.browser import address, dom
from web.browser.archives import ARRIVED, FAILED, GONE, Archives, text_in
from web.browser.backoff import Backoff
from web.text.names import full_sentence

FIRST = "game"
"""The bundle that the page starts with."""

_FIRST_ARCHIVE = "/game.zip"
# A bundle that is already on the device comes sooner than this, and needs no mention.
_QUIET_SECONDS = 0.2
_SLOW_SECONDS, _POLL_SECONDS = 3, 0.02
_FIRST_RETRY_SECONDS, _LAST_RETRY_SECONDS = 2, 60
_CONTROLS = "button, a, summary, canvas"
_NOTICES = {
    None: "{} is on its way…",
    FAILED: "{} did not download. Check the connection: it will be tried again.",
    GONE: "{} did not download, since the site has a newer version of the game. Reload the page.",
}


class _Wait(NamedTuple):
    bundle: str
    work: Callable[[], None]
    is_opening: bool
    asked_at: tuple[str, str | None]


class BundleLoader:
    """Runs work once its bundle is here. A download that fails is tried until it succeeds."""

    def __init__(self) -> None:
        # The page names its own release's archives by their hashes, so releases cannot mix.
        self._bundles = json.loads(document.querySelector("meta[name=bundles]").content)
        self._archives = Archives(self._settled)
        self._waits: list[_Wait] = []
        self._watchers: list[tuple[str, Callable[[], None]]] = []
        self._failures: dict[str, str] = {}
        self._notice = ""
        self._backoff = Backoff(self._retry, _FIRST_RETRY_SECONDS, _LAST_RETRY_SECONDS)
        # These come before the handlers that may ask for a bundle, and after the listeners on the
        # window that drop an impatient second tap.
        note_moving_on = dom.callback(self._note_moving_on)
        for event in ("click", "keydown", "cancel"):
            document.addEventListener(event, note_moving_on, True)
        window.addEventListener("popstate", note_moving_on, True)
        dom.listen(window, "online", lambda event: self._retry())

    @property
    def is_opening(self) -> bool:
        """Whether something that the player asked for has yet to arrive."""
        return any(wait.is_opening for wait in self._waits)

    def is_downloading(self) -> bool:
        return self._archives.is_downloading()

    def run_with(self, name: str, work: Callable[[], None], *, is_opening: bool) -> None:
        if not self._missing(name):
            work()
            return
        self._waits.append(_Wait(name, work, is_opening, address.place()))
        for archive in self._missing(name):
            self._failures.pop(archive, None)
            self._archives.fetch(archive)
        dom.later(_QUIET_SECONDS, self._tell)

    def after_opening(self, work: Callable[[], None]) -> None:
        """Run it when what was asked for is on the screen, or has proved slow to come."""
        deadline = dom.now() + _SLOW_SECONDS

        def check() -> None:
            if self.is_opening and dom.now() < deadline:
                dom.later(_POLL_SECONDS, check)
            else:
                work()

        check()

    def when_here(self, name: str, work: Callable[[], None]) -> None:
        """Run it after the background download, without hurrying that or mentioning it."""
        self._watchers.append((name, work))

    def read(self, name: str, file: str) -> str | None:
        if name == FIRST:
            return text_in(_FIRST_ARCHIVE, file)
        return text_in(self._archives.path_of(self._bundles[name]["archives"][0]), file)

    def fetch_ahead(self) -> None:
        """One archive at a time, which leaves room on the line for any that the player asks for."""
        ahead = (name for name, bundle in self._bundles.items() if bundle["is_fetched_ahead"])
        missing = [archive for name in ahead for archive in self._missing(name)]
        if not missing:
            document.documentElement.dataset.bundles = "arrived"
        elif untried := [archive for archive in missing if archive not in self._failures]:
            self._archives.fetch(untried[0])

    def _missing(self, name: str) -> list[str]:
        return [one for one in self._bundles[name]["archives"] if one not in self._archives]

    def _settled(self, archive: str, outcome: str) -> None:
        if outcome == ARRIVED:
            self._failures.pop(archive, None)
            self._run_what_is_due()
        else:
            self._failures[archive] = outcome
            self._backoff.retry_later()
            self._tell()
        self.fetch_ahead()

    def _run_what_is_due(self) -> None:
        for watcher in [one for one in self._watchers if not self._missing(one[0])]:
            self._watchers.remove(watcher)
            dom.guarded(watcher[1])()
        due = [wait for wait in self._waits if not self._missing(wait.bundle)]
        self._waits = [wait for wait in self._waits if self._missing(wait.bundle)]
        if due:
            self._tell()
        for wait in due:
            if not wait.is_opening:
                dom.guarded(wait.work)()
            elif wait.asked_at == address.place():
                dom.guarded(_open)(wait.work)

    def _note_moving_on(self, event: Any) -> None:
        if self.is_opening and _is_moving_on(event):
            self._waits = [wait for wait in self._waits if not wait.is_opening]
        if self._waits or self._notice:
            # Any press clears the alert, though the wait may go on.
            dom.later(_QUIET_SECONDS, self._tell)

    def _tell(self) -> None:
        """Say how the latest wait on this screen stands. With none, take back what was said."""
        waits = [wait for wait in self._waits if wait.asked_at == address.place()]
        shown = dom.by_id("alert").textContent
        if shown and shown != self._notice and not any(wait.is_opening for wait in waits):
            return  # A refusal matters more than what goes on in the background.
        self._notice, failure = "", None
        if waits:
            name = waits[-1].bundle
            failure = next(filter(None, map(self._failures.get, self._missing(name))), None)
            self._notice = _NOTICES[failure].format(self._bundles[name]["title"])
        if self._notice != shown:
            dom.alert(self._notice, is_news=not failure)

    def _retry(self) -> None:
        for archive in self._failures:
            self._archives.fetch(archive)


def _is_moving_on(event: Any) -> bool:
    """Whether the player has done something else, rather than looked around."""
    if event.type == "click":
        return bool(event.target.closest(_CONTROLS))
    if event.type == "keydown":
        key = getattr(event, "key", "")  # A browser that fills in a form sends none.
        return (len(key) == 1 or key in ("Enter", "Escape")) and not event.repeat
    return True


def _open(work: Callable[[], None]) -> None:
    """Whoever asked is no longer there to hear that a link or a file is at fault."""
    try:
        work()
    except ValueError as error:
        dom.alert(full_sentence(str(error)))
