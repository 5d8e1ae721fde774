"""Drawing on a canvas in units of one square.

Every call from Python to a canvas is dear, so a brush never sets what is already set.
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, lru_cache
from math import cos, pi, sin
from typing import Any

from js import Path2D, document
from pyodide.ffi import to_js

from web.board import palette
from web.board.geometry import Point
from web.browser.icons import outline_of
from web.browser.pictures import image_at

ICON_SIDE = 512
TEXT = "800 {}px Nunito, sans-serif"
LETTERING = "800 {}px Alegreya, serif"


_icon_paths: dict[str, object] = {}


def _icon_path(address: str) -> object | None:
    """None for an icon that has not arrived. The board is painted afresh when it has."""
    if address not in _icon_paths and (outline := outline_of(address)):
        _icon_paths[address] = Path2D.new(outline)
    return _icon_paths.get(address)


@lru_cache(maxsize=256)
def _path(data: str) -> object:
    return Path2D.new(data)


@cache
def _measuring_context() -> Any:
    return new_canvas(1, 1).getContext("2d")


@lru_cache(maxsize=256)
def text_width(text: str, font: str = TEXT) -> float:
    """The text's width, as a multiple of the font's size."""
    _measuring_context().font = font.format(100)
    return float(_measuring_context().measureText(text).width) / 100


def new_canvas(width: int, height: int) -> Any:
    canvas = document.createElement("canvas")
    canvas.width, canvas.height = width, height
    return canvas


class Brush:
    """A canvas context whose unit is one square."""

    def __init__(self, canvas: Any, cell: float, origin: Point) -> None:
        self.canvas = canvas
        self.is_turned = False
        context = self._context = canvas.getContext("2d")
        context.textAlign = "center"
        context.lineJoin = context.lineCap = "round"
        self._set_transform, self._draw_image = context.setTransform, context.drawImage
        self._settings: dict[str, object] = {}
        self._transform: tuple[float, ...] = ()
        self.aim(cell, origin)

    def aim(self, cell: float, origin: Point) -> None:
        """Say how many pixels make a square, and where the origin falls."""
        self.cell, self._origin, self._turn = cell, origin, 0.0

    @contextmanager
    def at(self, origin: Point, scale: float = 1, turn: float = 0) -> Iterator[None]:
        """Draw around another origin for a while."""
        before = self.cell, self._origin, self._turn
        self._origin = self._pixel(origin)
        self.cell *= scale
        self._turn += turn
        try:
            yield
        finally:
            self.cell, self._origin, self._turn = before

    @property
    def upright(self) -> float:
        """The turn that makes writing face the player, who may sit across the table."""
        return pi if self.is_turned else 0

    @property
    def down(self) -> int:
        """Which way along the canvas's y axis the player sits."""
        return -1 if self.is_turned else 1

    @contextmanager
    def clipped(self, path: str) -> Iterator[None]:
        self._place(self.cell, self._origin)
        before = dict(self._settings), self._transform
        self._context.save()
        self._context.clip(_path(path))
        try:
            yield
        finally:
            self._context.restore()
            self._settings, self._transform = before

    @contextmanager
    def glowing(self, colour: str, blur: float, drop: float = 0) -> Iterator[None]:
        """A soft shadow or halo. Blurring is slow, so this is for sprites only."""
        context = self._context
        context.shadowColor, context.shadowBlur = colour, blur * self.cell
        context.shadowOffsetY = drop * self.cell
        try:
            yield
        finally:
            context.shadowColor = "transparent"

    def gradient(self, start: Point, end: Point, *colours: str) -> object:
        return _with_stops(self._context.createLinearGradient(*start, *end), colours)

    def radial_gradient(self, at: Point, radius: float, *colours: str) -> object:
        return _with_stops(self._context.createRadialGradient(*at, 0, *at, radius), colours)

    def fade(self, opacity: float) -> None:
        self._set("globalAlpha", max(0, min(1, opacity)))

    def fill(self, path: str, paint: object) -> None:
        if path:
            self._place(self.cell, self._origin)
            self._set("fillStyle", paint)
            self._context.fill(_path(path))

    def stroke(self, path: str, paint: object, width: float, dash: tuple[float, ...] = ()) -> None:
        if path:
            self._place(self.cell, self._origin)
            self._set("strokeStyle", paint)
            self._set("lineWidth", width)
            if dash:
                self._context.setLineDash(to_js(dash))
            self._context.stroke(_path(path))
            if dash:
                self._context.setLineDash(to_js(()))

    def inked(self, path: str, colour: str, width: float, dash: tuple[float, ...] = ()) -> None:
        """A pale line with a dark edge, which shows on floor and blocks alike."""
        self.stroke(path, palette.INK, width + 0.07, dash)
        self.stroke(path, colour, width, dash)

    def icon(self, address: str, at: Point, size: float, paint: object) -> None:
        self._place_icon(at, size)
        self._set("fillStyle", paint)
        if path := _icon_path(address):
            self._context.fill(path)

    def icon_edge(self, address: str, at: Point, size: float, colour: str, width: float) -> None:
        self._place_icon(at, size)
        self._set("strokeStyle", colour)
        self._set("lineWidth", width * ICON_SIDE / size)
        if path := _icon_path(address):
            self._context.stroke(path)

    def picture(self, address: str, at: Point, size: float) -> None:
        self._place_icon(at, size)
        self._set("imageSmoothingQuality", "high")
        self._draw_image(image_at(address), 0, 0, ICON_SIDE, ICON_SIDE)

    def text(
        self, text: str, at: Point, size: float, colour: str, *, font: str = TEXT, halo: str = ""
    ) -> None:
        """Capitals and digits are centred on the point."""
        # Browsers enforce a least font size, so text is set in pixels and not scaled up.
        self._place(1, self._pixel((at[0], at[1] + size * (0.35 if font == TEXT else 0.32))))
        self._set("font", font.format(round(size * self.cell, 1)))
        if halo:
            self._set("strokeStyle", halo)
            self._set("lineWidth", size * self.cell / 4)
            self._context.strokeText(text, 0, 0)
        self._set("fillStyle", colour)
        self._context.fillText(text, 0, 0)

    def clear(self, width: int, height: int) -> None:
        self._use((1, 0, 0, 1, 0, 0))
        self._context.clearRect(0, 0, width, height)

    def paste(self, picture: Any, at: Point, size: Point, anchor: Point, scale: float) -> None:
        """Put a picture's `anchor` pixel on a point. At a scale of 1 it is never resampled."""
        self._use((1, 0, 0, 1, 0, 0))
        x, y = self._pixel(at)
        if scale == 1:
            self._draw_image(picture, round(x - anchor[0]), round(y - anchor[1]))
        else:
            x, y = x - anchor[0] * scale, y - anchor[1] * scale
            self._draw_image(picture, x, y, size[0] * scale, size[1] * scale)

    def _pixel(self, point: Point) -> Point:
        x, y = point[0] * self.cell, point[1] * self.cell
        if turn := self._turn:
            x, y = x * cos(turn) - y * sin(turn), x * sin(turn) + y * cos(turn)
        return self._origin[0] + x, self._origin[1] + y

    def _place_icon(self, at: Point, size: float) -> None:
        corner = self._pixel((at[0] - size / 2, at[1] - size / 2))
        self._place(self.cell * size / ICON_SIDE, corner)

    def _place(self, scale: float, origin: Point) -> None:
        along, across = scale * cos(self._turn), scale * sin(self._turn)
        self._use((along, across, -across, along, *origin))

    def _use(self, transform: tuple[float, ...]) -> None:
        if transform != self._transform:
            self._transform = transform
            self._set_transform(*transform)

    def _set(self, name: str, value: object) -> None:
        if self._settings.get(name) != value:
            self._settings[name] = value
            setattr(self._context, name, value)


def _with_stops(gradient: Any, colours: tuple[str, ...]) -> object:
    for place, colour in enumerate(colours):
        gradient.addColorStop(place / (len(colours) - 1), colour)
    return gradient
