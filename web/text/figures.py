"""What a miniature is made of. The canvas and the page's tokens both draw from this.

Lengths are in squares, from the middle of the square that the miniature stands on.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from math import cos, sin, tau
from typing import NamedTuple, TypeAlias

from web.text.names import icon_of
from wizardduel.content.looks import PAINTS, look_of
from wizardduel.model.ruleset import Kind
from wizardduel.model.units import WIZARD

# SVG paths and their colours, from back to front. Each is drawn with an outline.
Layers: TypeAlias = tuple[tuple[str, str], ...]

OUTLINE = "#170c05"
FOOT = 0.23  # where a figure meets its base
# By bulk: a figure's height and width, and its base's radius.
HEIGHTS = (0.7, 0.82, 0.95, 1.16, 1.44)
WIZARD_HEIGHT = 1.18
_RADII = (0.39, 0.43, 0.47, 0.52, 0.58)
_THICKNESS = 0.1

# Each side's base: its top, its wall and its rim.
BASES = {
    0: ("#3f7a62", "#234b3b", "#b9dcc6"),
    1: ("#2f5fe0", "#1c3a9c", "#a9c6ff"),
    2: ("#ffc233", "#d9820f", "#fff0b0"),
}

_HAT = (
    "M-.4 -.44q.06 -.09 .19 -.11l.08 -.26l-.17 .03q.12 -.19 .3 -.17q.1 .16 .17 .4"
    "q.12 .02 .17 .11q-.37 .05 -.74 0z"
)
_ROBES = {0: ("#5aa584", "#3f7a62"), 1: ("#5c8dff", "#3565e6"), 2: ("#ffd24d", "#f59a1b")}
_EMBLEMS = {
    1: "M.43 -.86a.2 .2 0 1 0 .15 .27a.15 .15 0 0 1 -.15 -.27z",
    2: "M.39 -.9l.05 .11l.12 -.04l-.04 .12l.11 .05l-.11 .05l.04 .12l-.12 -.04l-.05 .11l-.05 -.11"
    "l-.12 .04l.04 -.12l-.11 -.05l.11 -.05l-.04 -.12l.12 .04z",
}


class Figure(NamedTuple):
    """What stands on a base. `photo` is the address of a picture that replaces the icon.

    It is a tuple because every frame hashes it, to find its sprite.
    """

    icon: str
    bulk: int
    colours: tuple[str, str]
    is_wizard: bool = False
    photo: str | None = None


_photo_finders: list[Callable[[Kind], str | None]] = []


def show_photos(photo_of: Callable[[Kind], str | None]) -> None:
    """Say where this device's photos are. Until then, every figure is its icon."""
    _photo_finders[:] = [photo_of]


def figure_of(kind: Kind) -> Figure:
    look = look_of(kind)
    photo = _photo_finders[0](kind) if _photo_finders else None
    return Figure(icon_of(kind), look.bulk, PAINTS[look.paint], kind.name == WIZARD, photo)


@cache
def base_edge(side: int, bulk: int, grown: float = 0, down: float = 0) -> str:
    """The Moon's bases are smooth, the Sun's have rays, and a keeper's has six corners."""
    across, deep = _RADII[bulk] + grown, 0.19 + 0.2 * _RADII[bulk] + grown
    middle = 0.4 - deep + grown + down
    if side == 1:
        arc = f"a{across:.3f} {deep:.3f} 0 1 0"
        return f"M{-across:.3f} {middle:.3f}{arc} {2 * across:.3f} 0{arc} {-2 * across:.3f} 0z"
    radii = [1.16, 0.84] * 10 if side == 2 else [1.1] * 6
    turns = ((radius, tau * n / len(radii)) for n, radius in enumerate(radii))
    corners = (f"{r * across * cos(a):.3f} {middle + r * deep * sin(a):.3f}" for r, a in turns)
    return f"M{'L'.join(corners)}z"


def base_layers(side: int, bulk: int) -> Layers:
    top, wall, rim = BASES[side]
    return (
        (base_edge(side, bulk, down=_THICKNESS) + base_edge(side, bulk, down=_THICKNESS / 2), wall),
        (base_edge(side, bulk), rim),
        (base_edge(side, bulk, -0.045), top),
    )


def wizard_layers(side: int) -> Layers:
    """A wizard wears its side's colour, and has its side's emblem on its staff."""
    lit, shaded = _ROBES[side]
    return (
        ("M.355 -.56h.07v.78h-.07z", "#e0b27a"),
        (_EMBLEMS.get(side, ""), "#fffbe8"),
        ("M-.17 -.3h.3l.27 .14v.15l-.19 -.03l.09 .25q-.33 .08 -.66 0q.03 -.3 .19 -.51z", shaded),
        ("M-.18 -.42h.32v.16h-.32z", "#ffd2ad"),
        (
            "M-.2 -.29q.09 .06 .18 .01q.09 .05 .18 -.01q.02 .26 -.18 .4q-.2 -.14 -.18 -.4z",
            "#ffffff",
        ),
        ("M-.085 -.36v.02m.13 0v-.02", OUTLINE),
        (_HAT, lit),
    )
