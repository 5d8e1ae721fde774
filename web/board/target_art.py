"""Marks that go over the pieces: sights, labels, a lesson's beacons and the keyboard's cursor."""

from __future__ import annotations

from collections.abc import Iterator
from math import dist, pi

from web.board import palette
from web.board.brush import Brush, text_width
from web.board.geometry import Geometry, Point, between, centre
from web.board.labels import Box, place_labels
from web.board.overlay import Overlay
from web.board.piece_art import stamp_miniature
from web.board.placing import placed
from web.board.scene import Scene
from web.board.shapes import MIDDLE, box, disc, line, outline, slab
from web.board.sprites import Sprites
from web.text.figures import base_edge
from wizardduel.base.grid import Mask, first_square, flood, squares_in
from wizardduel.content.looks import MEDIUM

_TEXT_SIZE, _ROW_HEIGHT, _SKULL_WIDTH = 0.42, 0.56, 0.44
_CROSSHAIRS = "M-.87 .15h.2m1.34 0h.2M0 .63v.2m0 -1.36v.2"
_BRACKETS = "M-.56 -.26v-.3h.3m.52 0h.3v.3m0 .52v.3h-.3m-.52 0h-.3v-.3"
_POINTER = "M0 .42L-.42 -.04H-.17V-.42H.17V-.04H.42z"


def paint_target_rings(brush: Brush, sprites: Sprites, overlay: Overlay) -> None:
    """These go round the bases, and so under the figures."""
    for targets, is_distant in ((overlay.distant, True), (overlay.targets, False)):
        for square, _ in targets:
            is_aimed = square == overlay.aimed_at
            sprites.stamp(brush, centre(square), _sights, is_distant, is_aimed, room=(2, 2))


def paint_sights(brush: Brush, sprites: Sprites, scene: Scene, overlay: Overlay) -> None:
    brush.inked(outline(overlay.beacons), palette.BEACON, 0.11)
    if overlay.selected is not None:
        _paint_plan(brush, sprites, scene, overlay, centre(overlay.selected))


def _paint_plan(
    brush: Brush, sprites: Sprites, scene: Scene, overlay: Overlay, start: Point
) -> None:
    if len(overlay.path) > 1:
        piece = next((piece for piece in scene.miniatures.values() if piece.at == start), None)
        start = centre(overlay.path[-1])
        if piece:
            brush.fade(0.68)
            stamp_miniature(brush, sprites, piece, start)
            brush.fade(1)
    if overlay.aimed_at is not None and (end := centre(overlay.aimed_at)) != start:
        length = dist(start, end)
        tail = between(start, end, min(0.5, length - 0.75) / length)
        tip = between(end, start, 0.45 / length)
        brush.inked(line((tail, tip)), palette.PAPER, 0.08, (0.16, 0.2))
        across, down = (0.2 * (end[axis] - start[axis]) / length for axis in (0, 1))
        x, y = tip[0] - across, tip[1] - down
        head = line(((x - down, y + across), tip, (x + down, y - across)))
        brush.inked(head, palette.PAPER, 0.09)


def _sights(brush: Brush, is_distant: bool, is_aimed: bool) -> None:
    colour, width = (palette.PAPER, 0.11) if is_aimed else (palette.HARM, 0.08)
    ring = base_edge(1, MEDIUM, 0.2, 0.03)
    with brush.at(MIDDLE, turn=brush.upright):
        if is_distant:
            brush.inked(ring, colour, width, (0.2, 0.255))
        else:
            brush.inked(ring + _CROSSHAIRS, colour, width)


def paint_guides(
    brush: Brush, sprites: Sprites, scene: Scene, overlay: Overlay, geometry: Geometry
) -> None:
    scale = geometry.writing_scale
    avoided: list[Box] = [each.box(brush.down) for each in placed(scene, brush.down)]
    avoided += [(centre(square), (0.7, 0.7)) for square in (*scene.markers, *overlay.path[-1:])]
    avoided += [(centre(trail.squares[-1]), (0.7, 0.7)) for trail in overlay.orders]
    for at, turn in _pointers(overlay.beacons, geometry):
        avoided.append((at, (0.8 * scale, 0.8 * scale)))
        with brush.at(at, scale, turn):
            brush.stroke(_POINTER, palette.INK, 0.14)
            brush.fill(_POINTER, palette.BEACON)
    if overlay.cursor is not None:
        with brush.at(centre(overlay.cursor)):
            brush.stroke(_BRACKETS, palette.INK, 0.22)
            brush.stroke(_BRACKETS, palette.PAPER, 0.11)
    _paint_labels(brush, sprites, overlay, geometry, avoided)


def _pointers(beacons: Mask, geometry: Geometry) -> Iterator[tuple[Point, float]]:
    """An arrow for each patch of beacons: above it if there is room, or else below."""
    reach = 0.55 + 0.45 * geometry.writing_scale
    while beacons:
        patch = flood(1 << first_square(beacons), beacons)
        beacons &= ~patch
        points = [centre(square) for square in squares_in(patch)]
        has_room = points[0][1] - 2 * reach + 0.5 > geometry.bounds[1]
        row = [point for point in points if point[1] == points[0 if has_room else -1][1]]
        x, y = row[len(row) // 2]
        yield ((x, y - reach), 0) if has_room else ((x, y + reach), pi)


def _paint_labels(
    brush: Brush, sprites: Sprites, overlay: Overlay, geometry: Geometry, avoided: list[Box]
) -> None:
    near, deadly = dict(overlay.targets), dict(overlay.deadly)
    texts = dict.fromkeys(deadly, "") | dict(overlay.distant) | near
    left, top, right, bottom = bounds = geometry.bounds
    scale, looks, wanted = geometry.writing_scale, [], []
    for square in sorted(texts, key=lambda square: (square != overlay.aimed_at, square)):
        x, y = centre(square)
        if (texts[square] or square in deadly) and left < x < right and top < y < bottom:
            width, height = _label_size(texts[square], deadly.get(square))
            looks.append((texts[square], deadly.get(square), square in near, round(scale, 1)))
            wanted.append(((x, y), (width * round(scale, 1), height * round(scale, 1))))
    places = place_labels(wanted, avoided, bounds)
    leaders = (
        line((between(piece, at, 0.62 / max(0.62, dist(piece, at))), at))
        for (piece, _), at in zip(wanted, places, strict=True)
    )
    brush.inked("".join(leaders), palette.PAPER, 0.05)
    for look, (_, (width, height)), at in zip(looks, wanted, places, strict=True):
        sprites.stamp(brush, at, _label, *look, room=(width + 0.1, height + 0.1))


def _label_size(text: str, deadly: str | None) -> Point:
    widths = [text_width(text) * _TEXT_SIZE] if text else []
    if deadly is not None:
        widths.append(text_width(deadly) * _TEXT_SIZE + _SKULL_WIDTH)
    return max(widths) + 0.32, len(widths) * _ROW_HEIGHT


def _label(brush: Brush, text: str, deadly: str | None, is_near: bool, scale: float) -> None:
    """The odds, and under them the chance of a kill."""
    width, height = _label_size(text, deadly)
    ground, ink = (palette.WOUNDED, palette.PAPER) if is_near else (palette.PAPER, palette.WOUNDED)
    shape, row = slab(width - 0.04, height - 0.04, 0.2), (height - _ROW_HEIGHT) / 2
    with brush.at(MIDDLE, scale, brush.upright):
        brush.fill(shape, ground if text else palette.INK)
        if text:
            brush.text(text, (0, -row), _TEXT_SIZE, ink)
        if deadly is not None:
            with brush.clipped(shape):
                brush.fill(box(-width / 2, row - _ROW_HEIGHT / 2, width, height), palette.INK)
            skull_at = (-text_width(deadly) * _TEXT_SIZE / 2 - 0.02, row - 0.01)
            _skull(brush, skull_at)
            brush.text(deadly, (_SKULL_WIDTH / 2, row - 0.01), _TEXT_SIZE, palette.PAPER)
        brush.stroke(shape, ink, 0.04)


def _skull(brush: Brush, at: Point) -> None:
    """Plainer than any icon, since it is only a few pixels across."""
    with brush.at(at):
        brush.fill(disc((0, -0.04), 0.175), palette.PAPER)
        brush.fill(slab(0.21, 0.16, 0.03, 0.12), palette.PAPER)
        brush.fill(disc((-0.072, -0.02), 0.052) + disc((0.072, -0.02), 0.052), palette.INK)
        brush.stroke("M-.035 .13v.08m.07 0v-.08", palette.INK, 0.022)
