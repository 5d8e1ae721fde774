"""The sprites that visual effects are made of: motifs, captions and banners."""

from __future__ import annotations

from web.board import palette
from web.board.brush import LETTERING, Brush, text_width
from web.board.geometry import Point
from web.board.shapes import MIDDLE, around, disc, slab

_FLAME = "M.04 -.5C.1 -.2 .36 -.12 .34 .16A.34 .34 0 0 1 -.34 .16Q-.35 -.04 -.2 -.2L-.12 -.06"
_SOLID = {
    "star": "M0 -.5Q.07 -.07 .5 0Q.07 .07 0 .5Q-.07 .07 -.5 0Q-.07 -.07 0 -.5z",
    "flame": _FLAME + "Q-.14 -.34 .04 -.5z",
    "heart": "M0 .42C-.8 -.1 -.3 -.66 0 -.2C.3 -.66 .8 -.1 0 .42z",
    "chip": around(MIDDLE, (0.4, 0.26, 0.42, 0.3, 0.36), 0.4),
}
_DRAWN = {
    "plus": ("M-.3 0h.6M0 -.3v.6", 0.22),
    "z": ("M-.24 -.28h.48l-.48 .56h.48", 0.15),
    "flake": ("M0 -.42v.84M-.36 -.21l.72 .42M-.36 .21l.72 -.42", 0.11),
}
_BANNER_TEXT = 0.72


def motif(brush: Brush, name: str, colour: str) -> None:
    """Paint a motif, about a square across."""
    with brush.at(MIDDLE, turn=brush.upright):
        if name == "puff":
            with brush.glowing(colour, 0.15):
                brush.fade(0.75)
                lobes = ((-0.18, 0.08), (0.2, 0.1), (0, -0.14))
                brush.fill("".join(disc(lobe, 0.28) for lobe in lobes), colour)
        elif name in _SOLID:
            brush.stroke(_SOLID[name], palette.SHADOW, 0.07)
            with brush.glowing(colour, 0 if name == "chip" else 0.2):
                brush.fill(_SOLID[name], colour)
            if name in ("flame", "star"):
                with brush.at((0, 0.17 if name == "flame" else 0), 0.55):
                    brush.fill(_SOLID[name], "#fff6c4")
        elif name in _DRAWN:
            brush.inked(_DRAWN[name][0], colour, _DRAWN[name][1])
        else:
            with brush.glowing(palette.INK, 0.1):
                for _ in range(2):  # twice, for a darker edge
                    brush.icon(name, MIDDLE, 1, colour)


def caption_size(text: str, size: float) -> Point:
    return (text_width(text) + 0.4) * size, 1.4 * size


def caption(brush: Brush, text: str, colour: str, size: float) -> None:
    with brush.at(MIDDLE, turn=brush.upright):
        brush.text(text, MIDDLE, size, colour, halo=palette.INK)


def banner_size(text: str, scale: float) -> Point:
    return (text_width(text, LETTERING) * _BANNER_TEXT + 1.7) * scale, 1.25 * scale


def banner(brush: Brush, text: str, icon: str, colour: str, scale: float) -> None:
    width, height = banner_size(text, 1)
    with brush.at(MIDDLE, scale, brush.upright):
        plate = slab(width - 0.1, height - 0.1, 0.4)
        brush.fill(plate, palette.INK)
        brush.stroke(plate, colour, 0.06)
        brush.icon(icon, (0.72 - width / 2, 0), 0.8, colour)
        brush.text(text, (0.43, -0.02), _BANNER_TEXT, palette.PAPER, font=LETTERING)
