"""Says whether the game is ready for offline play, and offers a new release."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from js import document, window
from pyodide.ffi import JsException

from web.browser import address, dom
from web.browser.backoff import Backoff

_WORKER = "service-worker.js"
_SECONDS_BETWEEN_CHECKS = 3600
_FIRST_RETRY_SECONDS = 15
_POLL_SECONDS = 0.2

_READY = "Ready for offline play."
_SAVING = "Saving the game on this device…"
_INCOMPLETE = "Cannot play offline yet: part of the game is not on this device. It will try again."
_UNAVAILABLE = "The game could not be kept on this device, so it needs a connection."
_HOME_SCREEN_ADVICE = " Add to Home Screen, or Safari erases saves after a week away."


def watch(why_no_restart: Callable[[], str | None], is_downloading: Callable[[], bool]) -> None:
    """Call once the page is ready. `why_no_restart` says what a restart would lose."""
    try:
        workers = window.navigator.serviceWorker
    except (AttributeError, JsException):
        workers = None
    if workers:
        _Watcher(workers, why_no_restart, is_downloading).start()
    else:
        _say(_UNAVAILABLE)


def _say(status: str) -> None:
    # Only Apple's browsers have `standalone`, and it is true once on the Home Screen.
    navigator = window.navigator
    is_ios_tab = getattr(navigator, "standalone", None) is False and navigator.maxTouchPoints > 0
    text = status + (_HOME_SCREEN_ADVICE if is_ios_tab else "")
    dom.by_id("home-screen-advice").hidden = not is_ios_tab
    line = dom.by_id("offline-status")
    if line.textContent != text:  # A screen reader would repeat it.
        line.textContent = text


def _offer_update(is_offered: bool) -> None:
    dom.by_id("update").hidden = dom.by_id("menu-update").hidden = not is_offered
    root = document.documentElement
    is_news = is_offered and not root.hasAttribute("data-update")
    root.toggleAttribute("data-update", is_offered)
    is_busy = dom.is_dialog_open() or dom.by_id("alert").textContent
    if is_news and dom.by_id("title").hidden and not is_busy:
        place = "first screen" if dom.by_id("duel").hidden else "Menu"
        dom.alert(f"A new version is ready. Update from the {place} when you like.", is_news=True)


class _Watcher:
    """Follows the service workers.

    Each release has a worker of its own, which mends its cache when asked and reports back.
    """

    def __init__(
        self,
        workers: Any,
        why_no_restart: Callable[[], str | None],
        is_downloading: Callable[[], bool],
    ) -> None:
        self._workers, self._why_no_restart = workers, why_no_restart
        self._is_downloading = is_downloading
        self._release = document.querySelector("meta[name=release]").content
        self._registration: Any = None
        self._accepted_at: tuple[str, str | None] | None = None
        self._backoff = Backoff(self._check, _FIRST_RETRY_SECONDS, _SECONDS_BETWEEN_CHECKS)
        self._on_update_found = dom.callback(lambda event: self._follow_download())
        self._on_state_change = dom.callback(self._note_state)

    def start(self) -> None:
        dom.listen(self._workers, "message", self._hear_report)
        dom.listen(self._workers, "controllerchange", lambda event: self._ask_for_reports())
        self._workers.startMessages()
        dom.listen(window, "online", lambda event: self._check())
        dom.listen(document, "visibilitychange", lambda event: self._check())
        window.setInterval(dom.callback(self._check), _SECONDS_BETWEEN_CHECKS * 1000)
        for button in ("update", "menu-update"):
            dom.on_click(button, self._accept_update)
        self._check()

    def _check(self) -> None:
        if not document.hidden:
            dom.when_settled(self._workers.getRegistration(), self._found)

    def _found(self, is_allowed: bool, registration: Any) -> None:
        # Registering again would queue behind a download. But the one found may be an outer site's.
        if registration and registration.scope == window.URL.new("./", document.baseURI).href:
            self._registered(is_allowed, registration)
        else:
            dom.when_settled(self._workers.register(_WORKER), self._registered)

    def _registered(self, is_allowed: bool, registration: Any) -> None:
        if not (is_allowed and registration):
            _say(_UNAVAILABLE)
            self._backoff.retry_later()
            return
        self._registration = registration
        registration.onupdatefound = self._on_update_found
        if not registration.active:
            _say(_SAVING)
        elif not registration.installing:
            dom.when_settled(registration.update())
        self._follow_download()
        self._ask_for_reports()

    def _follow_download(self) -> None:
        if worker := self._registration.installing:
            worker.onstatechange = self._on_state_change

    def _note_state(self, event: Any) -> None:
        if event.target.state == "redundant":
            if not self._registration.active:
                _say(_INCOMPLETE)
            self._backoff.retry_later()
        self._ask_for_reports()

    def _ask_for_reports(self) -> None:
        if self._registration:
            for worker in filter(None, (self._registration.active, self._registration.waiting)):
                worker.postMessage(dom.options(release=self._release))

    def _hear_report(self, event: Any) -> None:
        report, worker = event.data, event.source
        if not hasattr(report, "isWhole") or worker.state == "redundant":
            return
        if not report.isWhole:
            self._backoff.retry_later()
        if worker.state == "installed":
            self._hear_from_waiting(worker, report)
            return
        _say(_READY if report.isWhole else _INCOMPLETE)
        if not self._registration.waiting:
            # Another tab may have taken the update, and left this one on the older release.
            _offer_update(report.isNewer and report.isWhole)
            if self._accepted_at:
                self._restart()

    def _hear_from_waiting(self, worker: Any, report: Any) -> None:
        is_running_here = report.release == self._release
        _offer_update(report.isWhole and not is_running_here)
        if not report.isWhole:
            self._accepted_at = None
        elif is_running_here:
            self._hand_over_to(worker)

    def _accept_update(self) -> None:
        if reason := self._why_no_restart():
            dom.alert(reason)
            return
        self._accepted_at = address.place()
        if worker := self._registration.waiting:
            worker.onstatechange = self._on_state_change
            self._hand_over_to(worker)
        else:
            self._restart()

    def _hand_over_to(self, worker: Any) -> None:
        # A request to the old worker, as Chromium stops it, can put this off for minutes.
        if self._is_downloading():
            dom.later(_POLL_SECONDS, lambda: self._hand_over_to(worker))
        else:
            worker.postMessage(dom.options(takeOver=True))

    def _restart(self) -> None:
        accepted_at, self._accepted_at = self._accepted_at, None
        # The player may have gone on to something else since the tap.
        if accepted_at == address.place() and not self._why_no_restart():
            window.location.reload()
