"""Painting one miniature: its base, its figure and its health. Each is painted into a sprite."""

from __future__ import annotations

from collections.abc import Callable

from web.board import palette
from web.board.brush import Brush
from web.board.geometry import clamp
from web.board.placing import HEALTH_HEIGHT, HEALTH_TOP
from web.board.shapes import MIDDLE, box, disc, line
from web.text.figures import (
    BASES,
    FOOT,
    OUTLINE,
    WIZARD_HEIGHT,
    Figure,
    base_edge,
    base_layers,
    wizard_layers,
)
from wizardduel.content.looks import MEDIUM

_EDGE = 0.075
_HALO_POINTS = "M-.78 .17L0 -.2L.78 .17L0 .76z"


def miniature(
    brush: Brush, figure: Figure, height: float, side: int, is_spent: bool, is_hidden: bool
) -> None:
    with brush.at(MIDDLE, turn=brush.upright):
        _paint_base(brush, side, figure.bulk, is_hidden)
        tint = palette.dulled if is_spent else str
        if figure.is_wizard:
            scale = height / WIZARD_HEIGHT
            with brush.at((0, FOOT * (1 - scale)), scale):
                _paint_wizard(brush, side, tint)
        elif figure.photo:
            _paint_photo(brush, figure.photo, BASES[side][0], height, is_spent)
        else:
            _paint_icon(brush, figure.icon, height, *map(tint, figure.colours))


def _paint_base(brush: Brush, side: int, bulk: int, is_hidden: bool) -> None:
    layers = base_layers(side, bulk)
    with brush.glowing(palette.SHADOW, 0.05, 0.03):
        brush.stroke("".join(path for path, _ in layers[:2]), OUTLINE, _EDGE)
    for path, colour in layers:
        brush.fill(path, colour)
    if is_hidden:
        brush.stroke(base_edge(side, bulk), palette.PAPER, 0.08, (0.08, 0.16))
    brush.fill(disc((0, 0.1), 0.3), brush.radial_gradient((0, 0.1), 0.3, palette.SHADOW, "#0000"))


def _paint_wizard(brush: Brush, side: int, tint: Callable[[str], str]) -> None:
    layers = wizard_layers(side)
    whole = "".join(path for path, _ in layers)
    brush.stroke(whole, OUTLINE, 0.17)
    brush.stroke(whole, tint(palette.PAPER), 0.135)
    for path, colour in layers:
        brush.stroke(path, OUTLINE, 0.055)
        brush.fill(path, tint(colour))


def _paint_icon(brush: Brush, icon: str, height: float, *colours: str) -> None:
    middle = (0, FOOT - height / 2)
    brush.icon_edge(icon, middle, height, OUTLINE, 0.075 + 0.03 * height)
    # The gradient runs in the icon's own units.
    brush.icon(icon, middle, height, brush.gradient((170, 60), (330, 470), *colours))


def _paint_photo(brush: Brush, address: str, colour: str, height: float, is_spent: bool) -> None:
    """As a card in a stand. It fills its square, so it is cut smaller than an icon would be."""
    size = 0.2 + 0.7 * height
    card = box(-size / 2, FOOT - 0.03 - size, size, size, size / 5)
    with brush.glowing(palette.SHADOW, 0.07, 0.025):
        brush.stroke(card, OUTLINE, 0.13)
    brush.stroke(card, colour, 0.07)
    with brush.clipped(card):
        brush.picture(address, (0, FOOT - 0.03 - size / 2), size)
    if is_spent:
        brush.fill(card, palette.SPENT)


def health(brush: Brush, hp: int, share_left: float, side: int) -> None:
    """A plate in its side's colour and shape, which turns into a gauge once the piece is hurt."""
    text = str(hp) if hp < 10_000 else f"{hp // 1000}k"
    is_hurt = share_left < 1
    half = max(0.1 + 0.105 * len(text), 0.39 if is_hurt else 0)
    top, middle = HEALTH_TOP, HEALTH_TOP + HEALTH_HEIGHT / 2
    foot = top + HEALTH_HEIGHT
    if side == 1:
        plate = box(-half, top, 2 * half, HEALTH_HEIGHT, 0.17)
    else:
        flat, point = (half - 0.06, half + 0.07) if side == 2 else (half, half)
        right = ((flat, top), (point, middle), (flat, foot))
        plate = line((*right, *((-x, y) for x, y in reversed(right)))) + "z"
    # Both parts of the gauge always show, however little is lost or left.
    level = half * (2 * clamp(share_left, 0.22, 0.76) - 1)
    ground, ink = palette.HEALTH_PLATES[side]
    with brush.at(MIDDLE, turn=brush.upright):
        brush.stroke(plate, OUTLINE, 0.13 if is_hurt else 0.06)
        if not is_hurt:
            brush.fill(plate, ground)
        elif share_left > 0.5:
            ink = OUTLINE
            _paint_gauge(brush, plate, level, palette.PAPER, palette.GRAZED)
        else:
            ink = palette.PAPER
            _paint_gauge(brush, plate, level, palette.BLEEDING, OUTLINE)
        if is_hurt:
            brush.stroke(plate, BASES[side][0], 0.075)
        brush.text(text, (0, middle), 0.37, ink)


def _paint_gauge(brush: Brush, plate: str, level: float, left: str, lost: str) -> None:
    brush.fill(plate, left)
    with brush.clipped(plate):
        brush.fill(box(level, 0, 2, 1), lost)


def ready_ring(brush: Brush, bulk: int) -> None:
    ring = base_edge(1, bulk, 0.15, 0.055)
    with brush.at(MIDDLE, turn=brush.upright):
        with brush.glowing(palette.READY, 0.25):
            brush.stroke(ring, palette.SLIDE, 0.11)
        brush.fill(ring, palette.READY)
        brush.stroke(ring, palette.READY, 0.05)


def halo(brush: Brush) -> None:
    """Broad and pointed, where a ready piece's ring is thin and plain."""
    parts = (base_edge(1, MEDIUM, 0.2, 0.05), _HALO_POINTS)
    with brush.at(MIDDLE, turn=brush.upright):
        with brush.glowing(palette.PAPER, 0.3):
            brush.fill(parts[0], palette.PAPER)
        for part in parts:
            brush.stroke(part, palette.INK, 0.09)
        for part in parts:
            brush.fill(part, palette.PAPER)
