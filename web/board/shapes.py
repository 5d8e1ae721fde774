"""Shapes as SVG path data. Many shapes in one string cost a single call to the canvas."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from math import cos, sin, tau

from web.board.geometry import Point
from wizardduel.base.grid import STRIDE, Mask, squares_in

MIDDLE: Point = (0, 0)
# These start from the pen's place, so that `marks` can repeat them.
DOT = "h.001"
EYE = "m-.32 0q.32 -.4 .64 0q-.32 .4 -.64 0z"
SPARKLE = "m0 -.24q.04 .2 .24 .24q-.2 .04 -.24 .24q-.04 -.2 -.24 -.24q.2 -.04 .24 -.24z"


@lru_cache(maxsize=128)
def _rounded(width: float, height: float, radius: float) -> str:
    w, h, r = (round(n, 3) for n in (width - 2 * radius, height - 2 * radius, radius))
    arc = f"a{r} {r} 0 0 1"
    return f"m{r} 0h{w}{arc} {r} {r}v{h}{arc} {-r} {r}h{-w}{arc} {-r} {-r}v{-h}{arc} {r} {-r}z"


def box(x: float, y: float, width: float, height: float, radius: float = 0) -> str:
    return f"M{x:.3f} {y:.3f}{_rounded(width, height, radius)}"


def slab(width: float, height: float, radius: float, down: float = 0) -> str:
    """A box around the origin."""
    return box(-width / 2, down - height / 2, width, height, radius)


def disc(at: Point, radius: float) -> str:
    r = round(radius, 3)
    arc = f"a{r} {r} 0 1 0"
    return f"M{at[0] - r:.3f} {at[1]:.3f}{arc} {2 * r} 0{arc} {-2 * r} 0z"


def line(points: Iterable[Point]) -> str:
    return "M" + "L".join([f"{x:.3f} {y:.3f}" for x, y in points])


def around(at: Point, radii: Iterable[float], turn: float = 0) -> str:
    """A closed shape with a corner at each radius, evenly spaced from the top."""
    lengths = list(radii)
    angles = (turn + tau * n / len(lengths) for n in range(len(lengths)))
    corners = zip(lengths, angles, strict=True)
    return line((at[0] + r * sin(a), at[1] - r * cos(a)) for r, a in corners) + "z"


@lru_cache(maxsize=64)
def marks(mask: Mask, path: str) -> str:
    """The same relative path, from the middle of every square of a mask."""
    return "".join([f"M{s % STRIDE}.5 {s // STRIDE}.5{path}" for s in squares_in(mask)])


def tiles(mask: Mask, inset: float = 0, radius: float = 0) -> str:
    if not inset:
        return marks(mask, "m-.5 -.5h1v1h-1z")
    side, corner = 1 - 2 * inset, round(inset - 0.5, 3)
    return marks(mask, f"m{corner} {corner}{_rounded(side, side, radius)}")


def outline(mask: Mask) -> str:
    """The edges between a mask and the squares outside it."""
    return (
        marks(mask & ~(mask << STRIDE), "m-.5 -.5h1")
        + marks(mask & ~(mask >> STRIDE), "m-.5 .5h1")
        + marks(mask & ~(mask << 1), "m-.5 -.5v1")
        + marks(mask & ~(mask >> 1), "m.5 -.5v1")
    )
