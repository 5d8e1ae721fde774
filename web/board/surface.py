"""Painting one frame, layer by layer."""

from __future__ import annotations

from typing import Any

from web.board import piece_art
from web.board.block_art import paint_block, paint_block_shadow
from web.board.brush import Brush
from web.board.geometry import Geometry, centre
from web.board.overlay import Overlay
from web.board.overlay_art import paint_floor_marks, paint_fog_and_dark
from web.board.placing import placed
from web.board.quarter_turn import as_seen
from web.board.scene import Scene
from web.board.sprites import Sprites
from web.board.table_layer import TableLayer
from web.board.target_art import paint_guides, paint_sights, paint_target_rings
from web.board.trail_art import paint_blows, paint_routes


class Surface:
    """The canvas, with a table and sprites that are painted for one size of square."""

    def __init__(self, canvas: Any, geometry: Geometry) -> None:
        self._canvas = canvas
        whole = Geometry.whole(
            geometry.columns, geometry.rows, int(geometry.cell), geometry.density
        )
        self._table = TableLayer(whole.but(is_sideways=geometry.is_sideways))
        self._sprites = Sprites(whole.cell)
        self._resize(geometry)
        self._aim(geometry)

    def suits(self, geometry: Geometry, *, is_pinched: bool) -> bool:
        """During a pinch it stretches what it has, since repainting would make the pinch jerk."""
        whole = self._table.whole
        is_same_table = (whole.columns, whole.rows) == (geometry.columns, geometry.rows)
        is_same_table &= whole.is_sideways == geometry.is_sideways
        return is_same_table and (is_pinched or whole.cell == geometry.cell)

    def release(self) -> None:
        self._table.release()
        self._sprites.release()

    def look_through(self, geometry: Geometry) -> None:
        old = self.geometry
        if geometry == old:
            return
        if _canvas_size(geometry) != _canvas_size(old):
            self._resize(geometry)
        self._aim(geometry)

    def paint(self, scene: Scene, overlay: Overlay | None, *, is_turned: bool) -> None:
        brush, sprites, geometry = self._brush, self._sprites, self.geometry
        brush.is_turned = is_turned
        scene, overlay = as_seen(scene, geometry), as_seen(overlay, geometry)
        letter, slid = scene.sliding or (None, (0, 0))
        self._table.show(scene.terrain, lifted=letter)
        brush.clear(geometry.width, geometry.height)
        self._table.copy_to(brush)
        if letter and (block := scene.terrain.block(letter)):
            paint_block_shadow(brush, block, slid)
            paint_block(brush, block, slid)
        piece_art.paint_patches(brush, sprites, scene)
        paint_fog_and_dark(brush, scene)
        if overlay:
            paint_floor_marks(brush, scene, overlay)
            paint_routes(brush, sprites, scene, overlay)
        piece_art.paint_floor_things(brush, sprites, scene)
        chosen = centre(overlay.selected) if overlay and overlay.selected is not None else None
        if overlay:
            paint_target_rings(brush, sprites, overlay)
        pieces = placed(scene, brush.down)
        piece_art.paint_miniatures(brush, sprites, pieces, chosen)
        if overlay:
            paint_sights(brush, sprites, scene, overlay)
        piece_art.paint_badges(brush, sprites, scene, pieces)
        if overlay:
            paint_blows(brush, overlay, geometry.writing_scale)
            paint_guides(brush, sprites, scene, overlay, geometry)
        if scene.visual_effects:
            from web.board.animation.effect_art import EffectPainter

            EffectPainter(brush, sprites, geometry).paint(scene.visual_effects)

    def _resize(self, geometry: Geometry) -> None:
        canvas = self._canvas
        canvas.width, canvas.height = geometry.width, geometry.height
        canvas.style.width = f"{geometry.width / geometry.density}px"
        canvas.style.height = f"{geometry.height / geometry.density}px"
        # The page draws a ring round the canvas, which must follow the frame's corners.
        canvas.style.borderRadius = f"{geometry.margin * 0.6 / geometry.density}px"
        # Sizing a canvas makes it forget its settings.
        self._brush = Brush(canvas, geometry.cell, (geometry.left, geometry.top))

    def _aim(self, geometry: Geometry) -> None:
        self.geometry = geometry
        self._brush.aim(geometry.cell, (geometry.left, geometry.top))
        published = self._canvas.dataset
        published.cell, published.north = geometry.cell, "left" if geometry.is_sideways else "up"


def _canvas_size(geometry: Geometry) -> tuple[int, int, float]:
    return geometry.width, geometry.height, geometry.density
