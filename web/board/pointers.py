"""Fingers, mouse and wheel on the canvas: they tap it, or move the camera."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from math import exp
from typing import Any

from pyodide.ffi import JsException

from web import dom
from web.board.camera import Camera
from web.board.geometry import Point, clamp
from web.board.gestures import Gestures

_WHEEL_REST_SECONDS = 0.15
_PIXELS_A_LINE = 16


class Pointers:
    """`on_tap` and `on_hover` are given shares of the canvas's width and height."""

    def __init__(
        self,
        canvas: dom.Element,
        camera: Camera,
        on_tap: Callable[[float, float], None],
        on_hover: Callable[[float, float], None],
        on_camera_moved: Callable[[], None],
    ) -> None:
        self._canvas = canvas
        self._camera = camera
        self._on_tap = on_tap
        self._on_hover = on_hover
        self._on_camera_moved = on_camera_moved
        self._gestures = Gestures()
        self._is_enabled = False
        self._recent_wheel_turns = 0
        dom.listen(canvas, "pointerdown", self._down)
        dom.listen(canvas, "pointermove", self._move)
        dom.listen(canvas, "pointerup", self._up)
        dom.listen(canvas, "pointercancel", self._cancel)
        dom.listen(canvas, "pointerleave", lambda event: on_hover(-1, -1))
        dom.listen(canvas, "wheel", self._wheel)

    @property
    def is_pinching(self) -> bool:
        return self._gestures.is_pinching or self._recent_wheel_turns > 0

    def enable(self, is_enabled: bool) -> None:
        """A board that is only a picture leaves every gesture to the page."""
        self._is_enabled = is_enabled
        self._gestures = Gestures()
        self._canvas.style.touchAction = "none" if is_enabled else "auto"

    def _in_room(self, event: Any) -> Point:
        """Measured from the host, since the canvas changes its size as a pinch begins."""
        room = self._canvas.parentElement.getBoundingClientRect()
        return event.clientX - room.x, event.clientY - room.y

    def _down(self, event: Any) -> None:
        if self._is_enabled and event.button == 0:
            self._camera.stop()
            self._gestures.down(event.pointerId, self._in_room(event), is_first=event.isPrimary)
            with suppress(JsException):  # the pointer has already gone
                self._canvas.setPointerCapture(event.pointerId)

    def _move(self, event: Any) -> None:
        if not self._gestures.is_down(event.pointerId):
            if self._is_enabled and event.pointerType == "mouse":
                canvas = self._canvas
                self._on_hover(
                    event.offsetX / canvas.clientWidth, event.offsetY / canvas.clientHeight
                )
            return
        drag = self._gestures.move(event.pointerId, self._in_room(event))
        if drag and (self._camera.is_zoomed or self._gestures.is_pinching):
            self._camera.drag(*drag)
            self._on_camera_moved()

    def _up(self, event: Any) -> None:
        if self._gestures.is_pinching:
            self._on_camera_moved()
        if tap := self._gestures.up(event.pointerId, self._in_room(event)):
            room = self._canvas.parentElement.getBoundingClientRect()
            box = self._canvas.getBoundingClientRect()
            x, y = tap[0] + room.x - box.x, tap[1] + room.y - box.y
            if box.width and box.height:
                self._on_tap(x / box.width, y / box.height)

    def _cancel(self, event: Any) -> None:
        if self._gestures.is_pinching:
            self._on_camera_moved()
        self._gestures.cancel(event.pointerId)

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
        self._on_camera_moved()

    def _forget_wheel_turn(self) -> None:
        self._recent_wheel_turns -= 1
        self._on_camera_moved()
