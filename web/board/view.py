"""The one canvas: its size, its frames and its taps. An idle board draws nothing."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import TypeAlias

from js import ResizeObserver, document, window
from pyodide.ffi import to_js

from web.board.animation.animation import Animation
from web.board.brush import LETTERING, TEXT, Brush, text_width
from web.board.camera import Camera
from web.board.geometry import Geometry, Point, centre
from web.board.gestures import Aim, nearest
from web.board.overlay import Overlay
from web.board.pointers import DragHandlers, Pointers
from web.board.scene import Scene
from web.board.surface import Surface
from web.browser import dom
from web.browser.gradual_import import import_gradually
from web.browser.sound.speaker import Speaker
from web.text.directions import viewpoint
from wizardduel.base.grid import Square, first_square

# Start-up does without these. Each comes after those that it imports.
_NEEDED_IN_A_DUEL = (
    "web.board.animation.visual_effects",
    "web.board.animation.power_looks",
    "web.board.animation.moves",
    "web.board.animation.fights",
    "web.board.animation.reveals",
    "web.board.animation.magic",
    "web.board.animation.script",
    "web.board.animation.effect_art",
    "web.browser.sound.synth",
)
_MOST_ACTIONS_HEARD = 12
_FRAME_SECONDS = 1 / 60
_CLOSE_ENOUGH, _ALL_THE_WAY = 2, 20  # steps of zoom

Painter: TypeAlias = Callable[[Brush, Geometry], None]


class BoardView:
    """The canvas element, which shows a scene and plays animations.

    `speed` multiplies that of every animation, and 0 turns them off.
    """

    def __init__(self) -> None:
        self.speed = 1
        self.speaker = Speaker()
        self.host = ""
        self._canvas = dom.by_id("board")
        self._on_top: Painter | None = None
        self._scene: Scene | None = None
        self._overlay = Overlay()
        self._surface: Surface | None = None
        self._camera = Camera()
        self._pointers = Pointers(self._canvas, self._camera, self._ask_for_frame)
        self._animation: Animation | None = None
        self._waiting: Iterator[Animation] = iter(())
        self._elapsed = 0.0
        self._last_frame_at = 0.0
        self._turn_listeners: list[Callable[[], None]] = []
        self._when_still: Callable[[], None] | None = None
        self._to_bring_into_view: Square | None = None
        self._frame_is_due = False
        self._after_frame: list[Callable[[], None]] = []
        self._frame = dom.callback(lambda time: self._draw())
        self._reduced_motion = window.matchMedia("(prefers-reduced-motion: reduce)")
        self._upright_screen = window.matchMedia("(orientation: portrait)")
        self._observer = ResizeObserver.new(dom.callback(lambda *_: self._ask_for_frame()))
        dom.listen(self._canvas, "contextrestored", lambda event: self.paint_afresh())
        # iOS may empty the canvases of a hidden page, and has no event to say so.
        dom.on_shown_again(self.paint_afresh)
        # Painting the table is slow, so it is done again only once both fonts have come.
        fonts = [document.fonts.load(font.format(16)) for font in (TEXT, LETTERING)]
        dom.when_settled(window.Promise.allSettled(to_js(fonts)), lambda *_: self.paint_afresh())

    def move_to(
        self,
        host: str,
        on_tap: Callable[[Square], None] | None = None,
        on_hover: Callable[[Square | None], None] | None = None,
        drag_handlers: DragHandlers | None = None,
        aim: Aim = nearest,
        *,
        keeps_turn: bool = False,
    ) -> None:
        """Without `on_tap` the board is only a picture, and does not zoom."""
        self._animation = self._when_still = None
        self.host, self._camera.keeps_turn = host, keeps_turn
        self._camera.reset()
        self._pointers.set_handlers(on_tap, on_hover, drag_handlers, aim)
        dom.by_id(host).prepend(self._canvas)
        self._observer.disconnect()
        self._observer.observe(dom.by_id(host))
        if on_tap:
            dom.in_slices(import_gradually(*_NEEDED_IN_A_DUEL), seconds=0.004)

    def show(self, scene: Scene, overlay: Overlay, on_top: Painter | None = None) -> None:
        """What the board shows whenever nothing is moving."""
        for old, new in zip(
            _squares_to_show(self._overlay), _squares_to_show(overlay), strict=True
        ):
            if new not in (None, old) and not self._pointers.is_carrying:
                self._to_bring_into_view = new
        self._scene, self._overlay, self._on_top = scene, overlay, on_top
        self._ask_for_frame()

    def animate(self, animations: Iterable[Animation], when_still: Callable[[], None]) -> None:
        """Play these one after another, in place of any that are playing."""
        self._waiting, self._when_still = iter(animations), when_still
        if self.is_animation_off:
            self._sum_up(list(islice(self._waiting, _MOST_ACTIONS_HEARD)))
            self._waiting = iter(())
        self._begin_next_animation()
        self._ask_for_frame()

    @property
    def scene(self) -> Scene | None:
        return self._scene

    @property
    def overlay(self) -> Overlay:
        return self._overlay

    @property
    def is_animating(self) -> bool:
        return self._animation is not None

    def skip_animation(self) -> None:
        self._animation = None
        self._ask_for_frame()

    def after_next_frame(self, work: Callable[[], None]) -> None:
        """Do this in a task of its own, once the next frame is on its way to the screen."""
        self._after_frame.append(work)
        self._ask_for_frame()

    def turn_round(self, is_turned: bool) -> None:
        """Whether the player sits across the device."""
        if viewpoint.is_far_side != is_turned:
            viewpoint.is_far_side = is_turned
            self._tell_of_turn()
        self._ask_for_frame()

    def on_turn(self, listener: Callable[[], None]) -> None:
        """Call this after each change of `viewpoint`, which outdates any words for directions."""
        self._turn_listeners.append(listener)

    def _tell_of_turn(self) -> None:
        for listener in self._turn_listeners:
            dom.later(0, listener)

    def zoom(self, steps: int, around: Square | None = None) -> None:
        """In, or out if `steps` is negative. With 0 it goes in, or else all the way out.

        By default it centres on the cursor or the selection.
        """
        if self._pointers.is_enabled and self._scene and self._fit_camera(self._scene):
            steps = steps or (-_ALL_THE_WAY if self._camera.is_zoomed else _CLOSE_ENOUGH)
            wanted = (around, self._overlay.cursor, self._overlay.selected)
            square = next((each for each in wanted if each is not None), None)
            self._camera.zoom(steps, None if square is None else centre(square))
            self._ask_for_frame()

    def frame(self, squares: Iterable[Square]) -> None:
        """Where squares are small, zoom in on these."""
        if self._scene and self._fit_camera(self._scene):
            self._camera.frame([centre(square) for square in squares])
            self._ask_for_frame()

    def place_in_window(self, point: Point) -> Point | None:
        """Where a point of the table is, in CSS pixels, or None if no board is on the screen.

        It does not wait for the frame that a new size or a new scene has made due.
        """
        shown = self._surface and self._surface.geometry
        if self._animation is None:
            self._move_still_camera(0)
        surface = self._scene and self._aimed_surface(self._scene)
        if not surface:
            return None
        if surface.geometry != shown:
            self._ask_for_frame()
        box = self._canvas.getBoundingClientRect()
        across, down = surface.geometry.shares_at(point)
        return box.x + across * box.width, box.y + down * box.height

    @property
    def is_animation_off(self) -> bool:
        return self.speed == 0 or bool(self._reduced_motion.matches)

    def _sum_up(self, unplayed: list[Animation]) -> None:
        """In place of animations: one sound, and a look at where the last of them ends."""
        self.speaker.sum_up([event for animation in unplayed for event in animation.events])
        if unplayed and self._camera.is_zoomed:
            unplayed[-1].advance(float("inf"))
            if focus := unplayed[-1].focus:
                self._camera.follow(focus, unless_in_view=True)

    def _begin_next_animation(self) -> None:
        self._animation, self._elapsed = next(self._waiting, None), 0.0

    def paint_afresh(self) -> None:
        text_width.cache_clear()
        if self._surface:
            self._surface.release()
        self._surface = None
        self._ask_for_frame()

    def _ask_for_frame(self) -> None:
        if not self._frame_is_due:
            self._frame_is_due = True
            window.requestAnimationFrame(self._frame)

    def _draw(self) -> None:
        # Once a frame, however often the finger has moved. What that shows is drawn in this one.
        try:
            self._pointers.carry()
        finally:
            self._frame_is_due = False
        now = dom.now()
        seconds = now - self._last_frame_at if self._last_frame_at else _FRAME_SECONDS
        self._last_frame_at = 0
        if self.is_animation_off:
            self._animation = None
        # A finger that stays at the edge sets off another glide as each one ends.
        is_drawn_along = self._pointers.is_carrying and self._camera.is_gliding
        is_animating = self._draw_animation(seconds)
        if not is_animating:
            self._draw_still(seconds)
        if is_animating or is_drawn_along or self._camera.is_gliding:
            self._last_frame_at = now
            self._ask_for_frame()
        while self._after_frame:
            dom.later(0, self._after_frame.pop(0))

    def _draw_animation(self, seconds: float) -> bool:
        # Held in a local, so that an animation which raises is not tried again.
        animation, self._animation = self._animation, None
        if animation is None:
            return False
        self._elapsed += seconds * self.speed
        focus = animation.focus
        is_running = animation.advance(self._elapsed)
        self.speaker.play(*animation.sounds[-2:])
        if animation.focus and animation.focus != focus:
            self._camera.follow(animation.focus)
        self._camera.glide(seconds * self.speed)
        self._paint(animation.scene, None)
        if is_running:
            self._animation = animation
        else:
            self._begin_next_animation()
        return True

    def _move_still_camera(self, seconds: float) -> None:
        if self._to_bring_into_view is not None:
            self._camera.follow(centre(self._to_bring_into_view), unless_in_view=True)
            self._to_bring_into_view = None
        self._camera.glide(float("inf") if self.is_animation_off else seconds)

    def _draw_still(self, seconds: float) -> None:
        self._move_still_camera(seconds)
        if self._scene:
            self._paint(self._scene, self._overlay)
        when_still, self._when_still = self._when_still, None
        if when_still:
            when_still()

    def _fit_camera(self, scene: Scene) -> bool:
        """Fit the camera to the host. Returns False if the host is hidden."""
        host, terrain = self._canvas.parentElement, scene.terrain
        room = (host.clientWidth, host.clientHeight)
        if not all(room):
            return False
        density, may_turn = window.devicePixelRatio, self._upright_screen.matches
        self._camera.fit(terrain.width, terrain.height, room, density, may_turn=may_turn)
        if viewpoint.is_sideways != self._camera.is_sideways:
            viewpoint.is_sideways = self._camera.is_sideways
            self._tell_of_turn()
        return True

    def _aimed_surface(self, scene: Scene) -> Surface | None:
        """The surface, sized and aimed as the camera says. None if the host is hidden."""
        if not self._fit_camera(scene):
            return None
        is_pinched = self._pointers.is_pinching
        geometry = self._camera.geometry(is_pinched=is_pinched)
        if self._surface is None or not self._surface.suits(geometry, is_pinched=is_pinched):
            if self._surface:
                self._surface.release()
            self._surface = Surface(self._canvas, geometry)
        self._surface.look_through(geometry)
        self._pointers.geometry = geometry
        return self._surface

    def _paint(self, scene: Scene, overlay: Overlay | None) -> None:
        if not (surface := self._aimed_surface(scene)):
            return
        surface.paint(scene, overlay, is_turned=viewpoint.is_far_side)
        if self._on_top:
            self._paint_on_top(self._on_top, surface.geometry)
        published = self._canvas.parentElement.dataset
        status = self._camera.status if self._pointers.is_enabled else "needless"
        if getattr(published, "zoom", None) != status:
            published.zoom = status

    def _paint_on_top(self, painter: Painter, geometry: Geometry) -> None:
        # The surface's own brush remembers how it left the canvas.
        context = self._canvas.getContext("2d")
        context.save()
        brush = Brush(self._canvas, geometry.cell, (geometry.left, geometry.top))
        painter(brush, geometry)
        context.restore()


def _squares_to_show(overlay: Overlay) -> tuple[Square | None, ...]:
    """What a zoomed view should show when it changes, the most pressing last."""
    beacon = first_square(overlay.beacons) if overlay.beacons else None
    return overlay.selected, beacon, overlay.cursor
