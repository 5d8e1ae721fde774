"""Keeps a held key or a double tap from doing a second thing, on every screen."""

from __future__ import annotations

from math import dist, inf
from typing import Any

from js import document, window

from web.browser import dom

# Counted from when the page answered the first press, since nobody could read the answer sooner.
_BOUNCE_SECONDS = 0.4
_FINGERTIP = 22  # CSS pixels
_COMPOSING = 229  # Safari has only this key code to mark the Enter that ends a composition
_CONTROLS = "button, summary, a, [type=checkbox]"


class DoubleTapGuard:
    """Sees every press first, and drops or flags a bounce.

    A bounce is a press that follows another at once: in the same spot, or of the same key.

    It presses no control but the one that the first did, and none of those within `committing`.
    Whoever handles a tap on the board or a shortcut can ask `is_bounce`.
    """

    def __init__(self, committing: str) -> None:
        self.is_double_tap = False
        self._committing = committing
        self._until = -inf
        # The last press: a key's name or a point, and what it pressed.
        self._key: str | None = None
        self._point = (inf, inf)
        self._pressed: str | None = None
        self._pressing: str | None = None
        self._focus: dom.Element = None
        self._is_mouse = self._is_click_a_bounce = self._is_key_dropped = False
        self._resting: dom.Element = None
        self._rest: object = None
        before = {
            "pointerdown": self._pointer_down,
            "mousedown": self._mouse_down,
            "click": self._click,
            "keydown": self._key_down,
        }
        for name, handler in before.items():
            window.addEventListener(name, dom.callback(handler), dom.options(capture=True))
        dom.listen(window, "pointerup", self._pointer_up)
        dom.listen(window, "pointercancel", self._pointer_up)
        dom.listen(window, "click", self._clicked)
        dom.listen(window, "keydown", self._key_answered)
        dom.listen(window, "keyup", self._key_up)

    def _is_soon(self, event: Any) -> bool:
        # A busy page hears of a press late, so what counts is when it was made.
        return bool(event.timeStamp / 1000 < self._until)

    def _answered(self) -> None:
        self.is_double_tap, self._until = False, dom.now() + _BOUNCE_SECONDS

    def _may_repeat(self, button: dom.Element) -> bool:
        return _name(button) == self._pressed and not button.closest(self._committing)

    def _pointer_down(self, event: Any) -> None:
        point = event.clientX, event.clientY
        name = _name(event.target.closest(f"{_CONTROLS}, canvas"))
        is_same_control = name is not None and name == self._pressed
        is_same_spot = is_same_control or dist(point, self._point) <= _FINGERTIP
        self.is_double_tap = self._key is None and is_same_spot and self._is_soon(event)
        self._key, self._point, self._is_mouse = None, point, event.pointerType == "mouse"
        self._pressing = name

    def _mouse_down(self, event: Any) -> None:
        """The system's own idea of a double click, which a slow hand may have lengthened."""
        self.is_double_tap |= self._is_mouse and event.detail > 1

    def _pointer_up(self, event: Any) -> None:
        self._is_click_a_bounce = self.is_double_tap
        if not self.is_double_tap:
            self._pressed = self._pressing
        self._answered()

    def _click(self, event: Any) -> None:
        control = event.target.closest(_CONTROLS)
        if self._is_click_a_bounce and event.detail and control and not self._may_repeat(control):
            _drop(event)
            self._clicked(event)

    def _clicked(self, event: Any) -> None:
        """Put a control that would ignore the next tap out of reach, so that a script waits."""
        if not event.detail:  # a key pressed it
            self._key_answered(event)
            return
        self._answered()
        under = document.elementFromPoint(*self._point)
        control = under and under.closest(f"{_CONTROLS}, {self._committing}")
        if control and not self._may_repeat(control):
            self._wake()
            # A part with an id outlasts a redraw of the buttons in it.
            self._resting = control.closest("[id]")
            self._resting.classList.add("resting")
        elif not self._is_click_a_bounce:
            self._wake()
        if self._resting:
            rest = self._rest = object()
            dom.later(_BOUNCE_SECONDS, lambda: self._wake() if rest is self._rest else None)

    def _wake(self) -> None:
        if self._resting:
            self._resting.classList.remove("resting")
            self._resting = None

    def _key_down(self, event: Any) -> None:
        # A browser that fills in a form sends an event with no key.
        key, target = getattr(event, "key", ""), document.activeElement
        if not (key and target):
            return
        if event.isComposing or event.keyCode == _COMPOSING:
            # These keys are the input method's: Enter picks a word, and Escape drops it.
            _drop(event) if key == "Enter" else event.stopImmediatePropagation()
            return
        control = target.closest(_CONTROLS) if key in ("Enter", " ") else None
        is_where_it_led = target == self._focus or bool(target.closest(".settling"))
        self.is_double_tap = key == self._key and is_where_it_led and self._is_soon(event)
        is_held = event.repeat and (control or (key == "Enter" and target.matches("input")))
        if is_held or (control and self.is_double_tap and not self._may_repeat(control)):
            _drop(event)
            self._answered()
            self._is_key_dropped |= not event.repeat or _name(control) != self._pressed
        else:
            self._key, self._pressed, self._is_key_dropped = key, _name(control), False

    def _key_answered(self, event: Any) -> None:
        self._focus = document.activeElement
        self._answered()

    def _key_up(self, event: Any) -> None:
        if self._key and getattr(event, "key", "") == self._key:
            self._key_answered(event)
            if self._is_key_dropped:
                event.preventDefault()  # Space presses a button as it comes up


def _name(control: dom.Element) -> str | None:
    """The same for a button and for the one that a redraw has put in its place."""
    if not control:
        return None
    return str(control.id or control.getAttribute("data-command") or control.textContent)


def _drop(event: Any) -> None:
    event.preventDefault()
    event.stopImmediatePropagation()
