"""Playing sounds. Where audio is missing or refused, nothing is played."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from js import document, window
from pyodide.ffi import JsException

from web.browser import dom
from wizardduel.model.events import Event

if TYPE_CHECKING:
    from web.browser.sound.synth import Synth

# At high speed, a sound that comes again sooner than this would only buzz.
_LEAST_GAP_SECONDS = 0.06


class Speaker:
    """Plays sounds by name, unless it is muted."""

    def __init__(self) -> None:
        self.is_muted = False
        self._context: Any = None
        self._synth: Synth | None = None
        self._last_played: dict[str, float] = {}
        for gesture in ("click", "pointerup", "keydown"):
            dom.listen(document, gesture, self._wake)
        dom.on_shown_again(self._replace_context)

    def play(self, *names: str) -> None:
        if not (names and self._can_be_heard):
            return
        from web.browser.sound.synth import Synth

        now = dom.now()
        with suppress(JsException):
            self._synth = self._synth or Synth(self._context)
            for name in names:
                if now - self._last_played.get(name, 0) > _LEAST_GAP_SECONDS:
                    self._last_played[name] = now
                    self._synth.play(name)

    def sum_up(self, events: Sequence[Event]) -> None:
        """One sound, for the most important of these."""
        if events and self._can_be_heard:
            from web.browser.sound.recipes import summary_of

            if name := summary_of(events):
                self.play(name)

    @property
    def _can_be_heard(self) -> bool:
        """Sounds given to a suspended context would all come out at once when it resumed."""
        return not self.is_muted and bool(self._context) and self._context.state == "running"

    def _wake(self, event: Any) -> None:
        """Browsers start audio only during a gesture, and may suspend it again at any time."""
        if self.is_muted or self._can_be_heard or not event.isTrusted:
            return
        activation = getattr(window.navigator, "userActivation", None)
        if activation and not activation.isActive:
            return
        with suppress(JsException):
            if self._context and self._context.state == "suspended":
                dom.when_settled(self._context.resume())
            else:
                self._open_context()

    def _replace_context(self) -> None:
        """On iOS, audio can die while the page is hidden, and still say that it is running."""
        if self._context:
            with suppress(JsException):
                self._open_context()

    def _open_context(self) -> None:
        if self._context:
            dom.when_settled(self._context.close())
        self._context = self._synth = None
        if audio := getattr(window, "AudioContext", None):
            self._context = audio.new()
