"""Painting visual effects."""

from __future__ import annotations

from collections.abc import Iterable
from math import atan2, cos, dist, pi, sin

from web.board import palette
from web.board.animation import dice_art, motif_art
from web.board.animation import visual_effects as fx
from web.board.brush import Brush
from web.board.geometry import Geometry, Point, between, centre, kept_within
from web.board.piece_art import marker_die
from web.board.shapes import MIDDLE, disc, line, slab, tiles
from web.board.sprites import Sprites
from wizardduel.base.grid import mask_of, squares_in

_GOLDEN_ANGLE = 2.39996  # scatters any number of things evenly
_MARGIN = 0.12  # between what is written and the canvas's edge
_BLADE = "M-.85 0Q0 -.36 .85 0Q0 -.06 -.85 0z"
_ARROW = "M-.7 0H.2M0 -.14L.24 0L0 .14M-.6 0l-.16 -.13m0 .26l.16 -.13"


def _slowing(t: float) -> float:
    return 1 - (1 - t) ** 3


class EffectPainter:
    """Paints visual effects, each by the method that has its name."""

    def __init__(self, brush: Brush, sprites: Sprites, geometry: Geometry) -> None:
        self._brush = brush
        self._sprites = sprites
        left, top, right, bottom = geometry.bounds
        self._bounds = (left + _MARGIN, top + _MARGIN, right - _MARGIN, bottom - _MARGIN)
        self._scale = round(geometry.writing_scale, 1)

    def paint(self, showing: Iterable[tuple[fx.VisualEffect, float]]) -> None:
        # What is to be read goes on top.
        for effect, t in sorted(showing, key=lambda s: isinstance(s[0], (fx.Notice, fx.Caption))):
            getattr(self, "_" + effect.tag.replace("-", "_"))(effect, t)
            self._brush.fade(1)

    def _motif(self, name: str, colour: str, at: Point, size: float) -> None:
        look = (motif_art.motif, name, colour)
        self._sprites.stamp(self._brush, at, *look, size=size, room=(1.4, 1.4))

    def _clear_of(self, notice: fx.Notice, size: Point) -> Point:
        """Above or below its piece, away from what that faces, and leaving room for captions."""
        (x, y), (_, top, _, bottom) = notice.at, self._bounds
        facing_y = notice.facing[1] if notice.facing else y
        is_for_dice = isinstance(notice, fx.DiceThrow)
        is_below = facing_y <= y if is_for_dice else facing_y < y
        above, below = y - 0.9 - size[1] / 2, y + 0.8 + size[1] / 2
        if above - size[1] / 2 < top or below + size[1] / 2 > bottom:
            is_below = y - top < bottom - y
        return kept_within(self._bounds, (x, below if is_below else above), size)

    def _caption(self, caption: fx.Caption, t: float) -> None:
        height = caption.size * self._scale
        size = motif_art.caption_size(caption.text, height)
        x, y = caption.at
        at = kept_within(self._bounds, (x, y - 0.45 - 0.65 * _slowing(t)), size)
        self._brush.fade(5 * (1 - t))
        look = (motif_art.caption, caption.text, caption.colour, height)
        self._sprites.stamp(self._brush, at, *look, size=min(1, 0.5 + 5 * t), room=size)

    def _banner(self, banner: fx.Banner, t: float) -> None:
        widest = (self._bounds[2] - self._bounds[0]) / motif_art.banner_size(banner.text, 1)[0]
        scale = min(banner.size * self._scale, round(widest - 0.05, 1))
        size = motif_art.banner_size(banner.text, scale)
        self._brush.fade(8 * min(t, 1 - t))
        look = (motif_art.banner, banner.text, banner.icon, banner.colour, scale)
        at = self._clear_of(banner, size)
        self._sprites.stamp(self._brush, at, *look, size=min(1, 0.6 + 4 * t), room=size)

    def _dice_throw(self, throw: fx.DiceThrow, t: float) -> None:
        brush, (width, height) = self._brush, dice_art.tray_size(throw.roll)
        scale = min(self._scale, (self._bounds[2] - self._bounds[0]) / width)
        brush.fade(10 * (1 - t))
        with brush.at(self._clear_of(throw, (width * scale, height * scale)), scale, brush.upright):
            dice_art.paint_tray(brush, throw.roll, t)

    def _alphabet_die(self, die: fx.AlphabetDie, t: float) -> None:
        brush, side = self._brush, 2.2 * self._scale
        brush.fade(12 * min(t, 1 - t))
        with brush.at(self._clear_of(die, (side, side)), self._scale, brush.upright):
            dice_art.paint_alphabet_die(brush, die.letters, die.lands_on, t)

    def _ring(self, ring: fx.Ring, t: float) -> None:
        spread = _slowing(t) if ring.radius > 0 else 1 - t
        self._brush.fade(1.5 * (1 - spread))
        radius = 0.4 + (abs(ring.radius) - 0.4) * spread
        self._brush.stroke(disc(ring.at, radius), ring.colour, 0.05 + 0.22 * (1 - spread))

    def _spray(self, spray: fx.Spray, t: float) -> None:
        x, y = spray.at[0], spray.at[1] - spray.rise * t
        self._brush.fade(2.5 * (1 - t))
        for n in range(spray.count):
            angle, vigour = n * _GOLDEN_ANGLE + x, 1 - n * 0.37 % 0.45
            out = spray.radius * vigour * (0.3 + 0.7 * _slowing(t))
            at = x + out * cos(angle), y + out * sin(angle)
            self._motif(spray.motif, spray.colour, at, spray.size * vigour * (1.2 - 0.4 * t))

    def _wash(self, wash: fx.Wash, t: float) -> None:
        distances = {square: dist(wash.at, centre(square)) for square in squares_in(wash.squares)}
        furthest = max(1, *distances.values())
        ages = {square: (t - 0.35 * far / furthest) / 0.65 for square, far in distances.items()}
        self._brush.fade(min(0.36, 1 - t))
        self._brush.fill(tiles(mask_of(s for s, age in ages.items() if age > 0)), wash.colour)
        self._brush.fade(4 * (1 - t))
        for square, age in ages.items():
            if 0 < age < 1:
                (x, y), luck = centre(square), square * 0.618 % 1
                at = x + 0.3 * (luck - 0.5), y + 0.15 - 0.5 * age
                self._motif(wash.motif, wash.colour, at, (0.75 + 0.4 * luck) * sin(pi * age) ** 0.5)

    def _slash(self, slash: fx.Slash, t: float) -> None:
        brush = self._brush
        brush.fade(3 * (1 - t))
        size = (1.5 if slash.is_critical else 1.05) * min(1, 0.4 + 4 * t)
        for turn in (-0.8, 0.8) if slash.is_critical else (-0.8,):
            with brush.at(slash.at, size, turn):
                brush.stroke(_BLADE, palette.WOUNDED, 0.1)
                brush.fill(_BLADE, palette.PAPER)

    def _rattle(self, rattle: fx.Rattle, t: float) -> None:
        x, y = rattle.at
        self._motif("star", palette.BEACON, rattle.at, 2.6 * t)
        at = x + 0.12 * t * sin(38 * t), y - 0.14 * t * abs(sin(23 * t))
        self._sprites.stamp(self._brush, at, marker_die, rattle.foreseen, size=1 + 0.3 * t * t)

    def _glow(self, glow: fx.Glow, t: float) -> None:
        brush, strength = self._brush, min(1, 8 * t, 3 * (1 - t))
        shape = slab(glow.block.width, glow.block.height, 0.18)
        with brush.at(glow.at):
            brush.fade(0.35 * strength)
            brush.fill(shape, palette.BEACON)
            brush.stroke(shape, palette.BEACON, 0.6)
            brush.fade(strength)
            brush.inked(shape, palette.BEACON, 0.14)

    def _sight_line(self, sight: fx.SightLine, t: float) -> None:
        margin = 0.5 / max(1, dist(sight.at, sight.to))
        start, end = between(sight.at, sight.to, margin), between(sight.to, sight.at, margin)
        ray = line((start, between(start, end, min(1, 3 * t))))
        self._brush.fade(0.3)
        self._brush.stroke(ray, sight.colour, 0.34)
        self._brush.fade(1)
        self._brush.stroke(ray, sight.colour, 0.1, (0.001, 0.22))

    def _bolt(self, bolt: fx.Bolt, t: float) -> None:
        length = dist(bolt.at, bolt.to)
        kinks, flicker = max(3, int(length * 2)), int(t * 3)
        bends = (
            (length * n / kinks, 0.33 * sin(n * n * 1.7 + flicker * 2)) for n in range(1, kinks)
        )
        path = line((MIDDLE, *bends, (length, 0)))
        with self._brush.at(bolt.at, turn=_heading(bolt)):
            self._brush.fade(min(0.4, 1 - t))
            self._brush.stroke(path, bolt.colour, 0.5)
            self._brush.fade(4 * (1 - t))
            self._brush.stroke(path, bolt.colour, 0.18)
            self._brush.stroke(path, "#fff", 0.08)

    def _arrow(self, arrow: fx.Arrow, t: float) -> None:
        with self._brush.at(between(arrow.at, arrow.to, t), turn=_heading(arrow)):
            self._brush.inked(_ARROW, arrow.colour, 0.07)

    def _toss(self, toss: fx.Toss, t: float) -> None:
        x, y = between(toss.at, toss.to, t)
        at = x, y - 0.6 * sin(pi * t)
        if not toss.icon.startswith("#"):
            self._motif(toss.icon, toss.colour, at, 0.7)
            return
        with self._brush.at(at, turn=9 * t):
            self._brush.icon(toss.icon, (0.03, 0.04), 0.9, palette.INK)
            self._brush.icon(toss.icon, MIDDLE, 0.85, toss.colour)

    def _comet(self, comet: fx.Comet, t: float) -> None:
        heading, size = _heading(comet), 0.7 if comet.bends else 1
        for place in range(5, -1, -1):
            gone = max(0, t - 0.055 * place)
            (x, y), aside = between(comet.at, comet.to, gone), comet.bends * sin(pi * gone)
            at = x - aside * sin(heading), y + aside * cos(heading)
            self._brush.fade(1 - place / 7)
            if place:
                self._motif("puff", comet.colour, at, size * (0.7 - 0.1 * place))
            else:
                self._motif(comet.motif, comet.colour, at, size)


def _heading(streak: fx.Streak) -> float:
    return atan2(streak.to[1] - streak.at[1], streak.to[0] - streak.at[0])
