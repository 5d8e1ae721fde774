"""Fingers, mouse and wheel on the canvas: they tap it, carry something, or move the camera."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from math import exp
from typing import Any, Protocol

from pyodide.ffi import JsException

from web.board.camera import Camera
from web.board.geometry import Geometry, Point, clamp
from web.board.gestures import Aim, Gestures, nearest
from web.browser import dom
from wizardduel.base.grid import Square

_WHEEL_REST_SECONDS = 0.15
_PIXELS_A_LINE = 16
_FINGERTIP = 22  # CSS pixels


class DragHandlers(Protocol):
    """The callbacks with which a screen lets things be dragged. Lengths are in squares."""

    def grab(self, at: Point, fingertip: float) -> bool:
        """Whether one finger's drag from here carries something, instead of moving the camera."""

    def carry(self, to: Point) -> None: ...

    def let_go(self, *, is_dropped: bool) -> None: ...


class Pointers:
    """Listens to the canvas's pointer and wheel events.

    `geometry` is that of the last frame, which is what the player aims at.
    """

    def __init__(self, canvas: dom.Element, camera: Camera, redraw: Callable[[], None]) -> None:
        self.geometry: Geometry | None = None
        self._canvas, self._camera, self._redraw = canvas, camera, redraw
        self._recent_wheel_turns = 0
        self.set_handlers(None, None, None, nearest)
        dom.listen(canvas, "pointerdown", self._down)
        dom.listen(canvas, "pointermove", self._move)
        dom.listen(canvas, "pointerup", self._up)
        dom.listen(canvas, "pointercancel", self._cancel)
        dom.listen(canvas, "pointerleave", lambda event: self._hover(None))
        dom.listen(canvas, "touchmove", self._forbid_fling)
        dom.listen(canvas, "wheel", self._wheel)

    @property
    def is_pinching(self) -> bool:
        return self._gestures.is_pinching or self._recent_wheel_turns > 0

    @property
    def is_enabled(self) -> bool:
        return self._on_tap is not None

    @property
    def is_carrying(self) -> bool:
        return self._carried_to is not None

    def set_handlers(
        self,
        on_tap: Callable[[Square], None] | None,
        on_hover: Callable[[Square | None], None] | None,
        drag_handlers: DragHandlers | None,
        aim: Aim,
    ) -> None:
        """Without `on_tap` the board is only a picture, and leaves every gesture to the page."""
        self._on_tap, self._on_hover, self._drag_handlers = on_tap, on_hover, drag_handlers
        self._aim, self._gestures = aim, Gestures()
        self._carried_to: Point | None = None
        self._canvas.style.touchAction = "none" if on_tap else "auto"

    def carry(self) -> None:
        """Tell the drag handlers where the finger is. A zoomed view follows it at the edge."""
        if self._drag_handlers and self._carried_to and self.geometry:
            across, down = (clamp(share, 0, 1) for share in self._on_canvas(self._carried_to))
            to = self.geometry.point_under(across, down)
            self._drag_handlers.carry(to)
            if not self._camera.is_gliding:
                self._camera.follow(to, unless_in_view=True)

    def _in_room(self, event: Any) -> Point:
        """The event's point within the host, since the canvas changes size as a pinch begins."""
        room = self._canvas.parentElement.getBoundingClientRect()
        return event.clientX - room.x, event.clientY - room.y

    def _on_canvas(self, in_room: Point) -> Point:
        """A point of the host, in shares of the canvas's width and height."""
        room = self._canvas.parentElement.getBoundingClientRect()
        box = self._canvas.getBoundingClientRect()
        x, y = in_room[0] + room.x - box.x, in_room[1] + room.y - box.y
        return (x / box.width, y / box.height) if box.width and box.height else (-1, -1)

    def _square_at(self, in_room: Point) -> Square | None:
        return self.geometry.square_under(*self._on_canvas(in_room)) if self.geometry else None

    def _down(self, event: Any) -> None:
        if self.is_enabled and event.button == 0:
            # A second finger means a pinch, so what the first has picked up goes back.
            self._let_go(is_dropped=False)
            self._camera.stop()
            self._gestures.down(event.pointerId, self._in_room(event), is_first=event.isPrimary)
            with suppress(JsException):  # the pointer has already gone
                self._canvas.setPointerCapture(event.pointerId)

    def _move(self, event: Any) -> None:
        if not self._gestures.is_down(event.pointerId):
            if self._on_hover and event.pointerType == "mouse":
                self._hover(self._square_at(self._in_room(event)))
            return
        is_starting = self._gestures.may_be_tap
        drag = self._gestures.move(event.pointerId, self._in_room(event))
        if drag is None:
            return
        if self.is_carrying or (is_starting and self._grab(drag[0])):
            self._carried_to = drag[1]
            self._redraw()
        elif self._camera.is_zoomed or self._gestures.is_pinching:
            self._camera.drag(*drag)
            self._redraw()

    def _forbid_fling(self, event: Any) -> None:
        """After a quick drag, Chrome would spend the next tap on stopping an unseen scroll."""
        if self.is_enabled and not self._gestures.may_be_tap and event.cancelable:
            event.preventDefault()

    def _up(self, event: Any) -> None:
        if self._gestures.is_pinching:
            self._redraw()
        if self._gestures.is_down(event.pointerId):
            self._let_go(is_dropped=True)
        tap = self._gestures.up(event.pointerId, self._in_room(event))
        if tap and self._on_tap and (geometry := self.geometry):
            at = self._on_canvas(tap)
            square = self._aim(geometry.square_under(*at), geometry.squares_near(*at))
            if square is not None:
                self._on_tap(square)

    def _cancel(self, event: Any) -> None:
        if self._gestures.is_pinching:
            self._redraw()
        self._let_go(is_dropped=False)
        self._gestures.cancel(event.pointerId)

    def _hover(self, square: Square | None) -> None:
        if self._on_hover:
            self._on_hover(square)

    def _grab(self, in_room: Point) -> bool:
        if not (self._drag_handlers and (geometry := self.geometry)):
            return False
        fingertip = _FINGERTIP * geometry.density / geometry.cell
        return self._drag_handlers.grab(geometry.point_under(*self._on_canvas(in_room)), fingertip)

    def _let_go(self, *, is_dropped: bool) -> None:
        if self._drag_handlers and self._carried_to:
            self.carry()
            self._carried_to = None
            self._camera.stop()
            self._drag_handlers.let_go(is_dropped=is_dropped)

    def _wheel(self, event: Any) -> None:
        """With Ctrl, which is how a trackpad's pinch arrives, it zooms. Otherwise it pans."""
        is_zoom = event.ctrlKey or event.metaKey
        if not self.is_enabled or not (is_zoom or self._camera.is_zoomed):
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
        self._redraw()

    def _forget_wheel_turn(self) -> None:
        self._recent_wheel_turns -= 1
        self._redraw()
