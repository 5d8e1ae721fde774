"""Drawing on a canvas in units of one square."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from math import cos, sin, tau
from typing import Any

from js import Path2D, document

from web.board.geometry import Point

ICON_SIDE = 512
TEXT = "800 {}px Nunito, sans-serif"
LETTERING = "800 {}px Alegreya, serif"


@cache
def _icon_path(address: str) -> object:
    return Path2D.new(document.querySelector(f"{address} path").getAttribute("d"))


def new_canvas(width: int, height: int) -> Any:
    canvas = document.createElement("canvas")
    canvas.width, canvas.height = width, height
    return canvas


def box(x: float, y: float, width: float, height: float, radius: float = 0) -> str:
    """A rectangle as SVG path data. Many shapes in one string cost a single call to the canvas."""
    w, h, r = width - 2 * radius, height - 2 * radius, radius
    arc = f"a{r} {r} 0 0 1"
    return (
        f"M{x + r} {y}h{w}{arc} {r} {r}v{h}{arc} {-r} {r}h{-w}{arc} {-r} {-r}v{-h}{arc} {r} {-r}z"
    )


def disc(at: Point, radius: float) -> str:
    arc = f"a{radius} {radius} 0 1 0"
    return f"M{at[0] - radius} {at[1]}{arc} {2 * radius} 0{arc} {-2 * radius} 0z"


def line(points: Iterable[Point]) -> str:
    return "M" + "L".join(f"{x:.3f} {y:.3f}" for x, y in points)


def around(at: Point, radii: Iterable[float], turn: float = 0) -> str:
    """A closed shape with a corner at each radius, evenly spaced from the top."""
    lengths = list(radii)
    angles = (turn + tau * n / len(lengths) for n in range(len(lengths)))
    corners = zip(lengths, angles, strict=True)
    return line((at[0] + r * sin(a), at[1] - r * cos(a)) for r, a in corners) + "z"


class Brush:
    def __init__(self, canvas: Any, cell: float, origin: float) -> None:
        self.canvas = canvas
        self.context = canvas.getContext("2d")
        self.cell = cell
        self.is_turned = False
        self._origin = origin
        self._pivot: Point | None = None
        self.context.textAlign, self.context.textBaseline = "center", "middle"
        self.context.lineJoin = self.context.lineCap = "round"

    @contextmanager
    def facing_player(self, pivot: Point) -> Iterator[None]:
        """Turn what is drawn about a point, when the player sits across the table."""
        self._pivot = pivot if self.is_turned else None
        try:
            yield
        finally:
            self._pivot = None

    def _place(self, at: Point = (0, 0), scale: float | None = None) -> None:
        scale = self.cell if scale is None else scale
        if self._pivot:
            at, scale = (2 * self._pivot[0] - at[0], 2 * self._pivot[1] - at[1]), -scale
        x, y = (self._origin + length * self.cell for length in at)
        self.context.setTransform(scale, 0, 0, scale, x, y)

    def copy_from(self, canvas: Any) -> None:
        self.context.resetTransform()
        self.context.clearRect(0, 0, canvas.width, canvas.height)
        self.context.drawImage(canvas, 0, 0)

    def fade(self, opacity: float) -> None:
        self.context.globalAlpha = max(0, min(1, opacity))

    def fill(self, path: str, colour: str) -> None:
        if path:
            self._place()
            self.context.fillStyle = colour
            self.context.fill(Path2D.new(path))

    def stroke(self, path: str, colour: str, width: float) -> None:
        if path:
            self._place()
            self.context.strokeStyle, self.context.lineWidth = colour, width
            self.context.stroke(Path2D.new(path))

    def icon(self, address: str, at: Point, size: float, colour: str) -> None:
        self._place((at[0] - size / 2, at[1] - size / 2), self.cell * size / ICON_SIDE)
        self.context.fillStyle = colour
        self.context.fill(_icon_path(address))

    def text(
        self, text: str, at: Point, size: float, colour: str, *, font: str = TEXT, halo: str = ""
    ) -> None:
        # Browsers enforce a least font size, so text is set in pixels and not scaled up.
        self._place((at[0], at[1] + size * 0.04), 1)
        self.context.font = font.format(round(size * self.cell, 1))
        if halo:
            self.context.strokeStyle, self.context.lineWidth = halo, size * self.cell / 4
            self.context.strokeText(text, 0, 0)
        self.context.fillStyle = colour
        self.context.fillText(text, 0, 0)

    def stamp(self, sprite: Any, at: Point, size: float) -> None:
        """Draw a small canvas, `size` squares wide, around a point."""
        self._place(at)
        self.context.drawImage(sprite, -size / 2, -size / 2, size, size)
