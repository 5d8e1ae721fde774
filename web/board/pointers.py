"""Fingers, mouse and wheel on the canvas: they tap it, carry something, or move the camera."""

from __future__ import annotations

from contextlib import suppress
from math import exp
from typing import Any, Protocol

from pyodide.ffi import JsException

from web import dom
from web.board.camera import Camera
from web.board.geometry import Point, clamp
from web.board.gestures import Gestures

_WHEEL_REST_SECONDS = 0.15
_PIXELS_A_LINE = 16


class Listener(Protocol):
    """Each point is in shares of the canvas's width and height."""

    def tapped(self, at: Point) -> None: ...

    def hovered(self, at: Point | None) -> None: ...

    def grabbed(self, at: Point) -> bool:
        """Whether one finger's drag from here carries something, instead of moving the camera."""

    def released(self, at: Point | None) -> None:
        """Of what was carried. With no point, the drag was called off."""

    def ask_for_frame(self) -> None: ...


class Pointers:
    """`carried_to` is where the finger is, while it carries something."""

    def __init__(self, canvas: dom.Element, camera: Camera, listener: Listener) -> None:
        self.carried_to: Point | None = None
        self._canvas = canvas
        self._camera = camera
        self._listener = listener
        self._gestures = Gestures()
        self._is_enabled = False
        self._recent_wheel_turns = 0
        dom.listen(canvas, "pointerdown", self._down)
        dom.listen(canvas, "pointermove", self._move)
        dom.listen(canvas, "pointerup", self._up)
        dom.listen(canvas, "pointercancel", self._cancel)
        dom.listen(canvas, "pointerleave", lambda event: listener.hovered(None))
        dom.listen(canvas, "touchmove", self._forbid_fling)
        dom.listen(canvas, "wheel", self._wheel)

    @property
    def is_pinching(self) -> bool:
        return self._gestures.is_pinching or self._recent_wheel_turns > 0

    def enable(self, is_enabled: bool) -> None:
        """A board that is only a picture leaves every gesture to the page."""
        self._is_enabled = is_enabled
        self._gestures, self.carried_to = Gestures(), None
        self._canvas.style.touchAction = "none" if is_enabled else "auto"

    def _in_room(self, event: Any) -> Point:
        """Measured from the host, since the canvas changes its size as a pinch begins."""
        room = self._canvas.parentElement.getBoundingClientRect()
        return event.clientX - room.x, event.clientY - room.y

    def _on_canvas(self, in_room: Point) -> Point:
        room = self._canvas.parentElement.getBoundingClientRect()
        box = self._canvas.getBoundingClientRect()
        x, y = in_room[0] + room.x - box.x, in_room[1] + room.y - box.y
        return (x / box.width, y / box.height) if box.width and box.height else (-1, -1)

    def _down(self, event: Any) -> None:
        if self._is_enabled and event.button == 0:
            # A second finger means a pinch, so what the first has picked up goes back.
            self._let_go(None)
            self._camera.stop()
            self._gestures.down(event.pointerId, self._in_room(event), is_first=event.isPrimary)
            with suppress(JsException):  # the pointer has already gone
                self._canvas.setPointerCapture(event.pointerId)

    def _move(self, event: Any) -> None:
        if not self._gestures.is_down(event.pointerId):
            if self._is_enabled and event.pointerType == "mouse":
                self._listener.hovered(self._on_canvas(self._in_room(event)))
            return
        is_starting = self._gestures.may_be_tap
        drag = self._gestures.move(event.pointerId, self._in_room(event))
        if drag is None:
            return
        if self.carried_to or (is_starting and self._listener.grabbed(self._on_canvas(drag[0]))):
            self.carried_to = self._on_canvas(drag[1])
            self._listener.ask_for_frame()
        elif self._camera.is_zoomed or self._gestures.is_pinching:
            self._camera.drag(*drag)
            self._listener.ask_for_frame()

    def _forbid_fling(self, event: Any) -> None:
        """After a quick drag, Chrome would spend the next tap on stopping an unseen scroll."""
        if self._is_enabled and not self._gestures.may_be_tap and event.cancelable:
            event.preventDefault()

    def _up(self, event: Any) -> None:
        if self._gestures.is_pinching:
            self._listener.ask_for_frame()
        if self._gestures.is_down(event.pointerId):
            self._let_go(self.carried_to)
        if tap := self._gestures.up(event.pointerId, self._in_room(event)):
            self._listener.tapped(self._on_canvas(tap))

    def _cancel(self, event: Any) -> None:
        if self._gestures.is_pinching:
            self._listener.ask_for_frame()
        self._let_go(None)
        self._gestures.cancel(event.pointerId)

    def _let_go(self, at: Point | None) -> None:
        if self.carried_to:
            self.carried_to = None
            self._listener.released(at)

    def _wheel(self, event: Any) -> None:
        """With Ctrl, which is how a trackpad's pinch arrives, it zooms. Otherwise it pans."""
        is_zoom = event.ctrlKey or event.metaKey
        if not self._is_enabled or not (is_zoom or self._camera.is_zoomed):
            return
        event.preventDefault()
        unit = _PIXELS_A_LINE if event.deltaMode else 1
        at, across, down = self._in_room(event), event.deltaX * unit, event.deltaY * unit
        if is_zoom:
            self._camera.drag(at, at, exp(-clamp(down, -25, 25) / 100))
            self._recent_wheel_turns += 1
            dom.later(_WHEEL_REST_SECONDS, self._forget_wheel_turn)
        else:
            self._camera.drag(at, (at[0] - across, at[1] - down))
        self._listener.ask_for_frame()

    def _forget_wheel_turn(self) -> None:
        self._recent_wheel_turns -= 1
        self._listener.ask_for_frame()
