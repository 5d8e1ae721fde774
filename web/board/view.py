"""The one canvas: its size, its frames and its taps. An idle board draws nothing."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from js import ResizeObserver, document, window

from web import dom
from web.board.animate import Animation
from web.board.brush import LETTERING, TEXT
from web.board.geometry import Geometry
from web.board.gestures import TapDetector
from web.board.scene import Scene
from web.board.surface import Surface
from web.play.overlay import Overlay
from wizardduel.base.grid import Square


class BoardView:
    def __init__(self) -> None:
        self._canvas = dom.by_id("board")
        self._on_tap: Callable[[Square], None] | None = None
        self._scene: Scene | None = None
        self._overlay = Overlay()
        self._surface: Surface | None = None
        self._animation: Animation | None = None
        self._waiting: Iterator[Animation] = iter(())
        self._animation_began = 0.0
        self._is_turned = False
        self._when_still: Callable[[], None] | None = None
        self._frame_is_due = False
        self._frame = dom.callback(lambda time: self._draw())
        self._observer = ResizeObserver.new(dom.callback(lambda *_: self._ask_for_frame()))
        self._listen_for_taps()
        dom.listen(self._canvas, "contextrestored", lambda event: self._start_afresh())
        for font in (TEXT, LETTERING):
            dom.when_settled(document.fonts.load(font.format(16)), lambda *_: self._start_afresh())

    def move_to(self, host: str, on_tap: Callable[[Square], None] | None = None) -> None:
        self._animation = self._when_still = None
        self._on_tap = on_tap
        dom.by_id(host).prepend(self._canvas)
        self._observer.disconnect()
        self._observer.observe(dom.by_id(host))

    def show(self, scene: Scene, overlay: Overlay) -> None:
        """What the board shows whenever nothing is moving."""
        self._scene, self._overlay = scene, overlay
        self._ask_for_frame()

    def animate(self, animations: Iterable[Animation], when_still: Callable[[], None]) -> None:
        """Play these one after another, in place of any that are playing."""
        is_calm = window.matchMedia("(prefers-reduced-motion: reduce)").matches
        self._waiting, self._when_still = iter(() if is_calm else animations), when_still
        self._begin_next_animation()
        self._ask_for_frame()

    @property
    def is_animating(self) -> bool:
        return self._animation is not None

    def skip_animation(self) -> None:
        self._animation = None
        self._ask_for_frame()

    def turn_round(self, is_turned: bool) -> None:
        self._is_turned = is_turned
        self._ask_for_frame()

    def _begin_next_animation(self) -> None:
        self._animation, self._animation_began = next(self._waiting, None), dom.now()

    def _start_afresh(self) -> None:
        if self._surface:
            self._surface.release()
        self._surface = None
        self._ask_for_frame()

    def _ask_for_frame(self) -> None:
        if not self._frame_is_due:
            self._frame_is_due = True
            window.requestAnimationFrame(self._frame)

    def _draw(self) -> None:
        self._frame_is_due = False
        # Held in a local, so that an animation which raises is not tried again.
        animation, self._animation = self._animation, None
        if animation:
            is_running = animation.advance(dom.now() - self._animation_began)
            self._paint(animation.scene, Overlay())
            if is_running:
                self._animation = animation
            else:
                self._begin_next_animation()
            self._ask_for_frame()
            return
        if self._scene:
            self._paint(self._scene, self._overlay)
        when_still, self._when_still = self._when_still, None
        if when_still:
            when_still()

    def _paint(self, scene: Scene, overlay: Overlay) -> None:
        host, terrain = self._canvas.parentElement, scene.terrain
        room = (host.clientWidth, host.clientHeight)
        if not all(room):
            return
        geometry = Geometry.fitting(terrain.width, terrain.height, room, window.devicePixelRatio)
        if self._surface is None or self._surface.geometry != geometry:
            if self._surface:
                self._surface.release()
            self._surface = Surface(self._canvas, geometry)
        self._surface.paint(scene, overlay, is_turned=self._is_turned)

    def _listen_for_taps(self) -> None:
        taps = TapDetector()

        def down(e: Any) -> None:
            if e.button == 0:
                taps.down(e.pointerId, e.offsetX, e.offsetY, is_first=e.isPrimary)

        def up(e: Any) -> None:
            point = taps.up(e.pointerId, e.offsetX, e.offsetY)
            if point and self._surface and self._on_tap:
                shares = point[0] / self._canvas.clientWidth, point[1] / self._canvas.clientHeight
                if (square := self._surface.geometry.square_under(*shares)) is not None:
                    self._on_tap(square)

        dom.listen(self._canvas, "pointerdown", down)
        dom.listen(
            self._canvas, "pointermove", lambda e: taps.move(e.pointerId, e.offsetX, e.offsetY)
        )
        dom.listen(self._canvas, "pointerup", up)
        dom.listen(self._canvas, "pointercancel", lambda e: taps.cancel())
