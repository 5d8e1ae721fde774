"""The one canvas: its size, its frames and its taps. An idle board draws nothing."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from js import ResizeObserver, document, window

from web import dom
from web.board.animate import Animation
from web.board.brush import LETTERING, TEXT, Brush, new_canvas
from web.board.flourish_art import paint_flourishes
from web.board.geometry import Geometry
from web.board.gestures import TapDetector
from web.board.overlay_art import paint_over_pieces, paint_under_pieces, paint_weather
from web.board.piece_art import PiecePainter
from web.board.scene import Scene
from web.board.table_art import paint_block, paint_table
from web.play.overlay import Overlay
from wizardduel.base.grid import Square


class _Surface:
    """The canvas at one size, with the still table in a layer of its own."""

    def __init__(self, canvas: Any, geometry: Geometry) -> None:
        self.geometry = geometry
        canvas.width, canvas.height = geometry.width, geometry.height
        canvas.style.width = f"{geometry.width / geometry.density}px"
        canvas.style.height = f"{geometry.height / geometry.density}px"
        canvas.dataset.cell, canvas.dataset.margin = geometry.cell, geometry.margin
        self._brush = Brush(canvas, geometry.cell, geometry.margin)
        self._table = Brush(new_canvas(canvas.width, canvas.height), geometry.cell, geometry.margin)
        self._table_shows: object = None
        self._pieces = PiecePainter(self._brush)

    def release(self) -> None:
        """Safari counts a canvas against its memory limit until it is made empty."""
        self._table.canvas.width = 0

    def paint(self, scene: Scene, overlay: Overlay) -> None:
        brush = self._brush
        letter, slid = scene.sliding or (None, (0, 0))
        if self._table_shows != (scene.terrain, letter):
            self._table_shows = (scene.terrain, letter)
            paint_table(self._table, scene.terrain, without=letter)
        brush.copy_from(self._table.canvas)
        if letter and (block := scene.terrain.block(letter)):
            paint_block(brush, block, slid)
        paint_weather(brush, scene)
        paint_under_pieces(brush, scene, overlay)
        self._pieces.paint_floor_things(scene)
        self._pieces.paint_miniatures(scene)
        paint_over_pieces(brush, overlay)
        paint_flourishes(brush, scene)


class BoardView:
    def __init__(self) -> None:
        self._canvas = dom.by_id("board")
        self._on_tap: Callable[[Square], None] | None = None
        self._scene: Scene | None = None
        self._overlay = Overlay()
        self._surface: _Surface | None = None
        self._animation: Animation | None = None
        self._animation_began = 0.0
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

    def animate(self, animation: Animation, when_still: Callable[[], None]) -> None:
        self._animation, self._when_still = animation, when_still
        self._animation_began = dom.now()
        if window.matchMedia("(prefers-reduced-motion: reduce)").matches:
            self._animation = None
        self._ask_for_frame()

    def skip_animation(self) -> None:
        self._animation = None
        self._ask_for_frame()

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
        if animation and animation.advance(dom.now() - self._animation_began):
            self._paint(animation.scene, Overlay())
            self._animation = animation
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
            self._surface = _Surface(self._canvas, geometry)
        self._surface.paint(scene, overlay)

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
