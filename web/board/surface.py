"""Painting one frame, layer by layer."""

from __future__ import annotations

from typing import Any

from web.board.brush import Brush, new_canvas
from web.board.flourish_art import paint_flourishes
from web.board.geometry import Geometry
from web.board.overlay_art import paint_over_pieces, paint_under_pieces, paint_weather
from web.board.piece_art import PiecePainter
from web.board.scene import Scene
from web.board.table_art import paint_block, paint_table
from web.play.overlay import Overlay


class Surface:
    """The canvas at one size, with the still table in a layer of its own."""

    def __init__(self, canvas: Any, geometry: Geometry) -> None:
        self.geometry = geometry
        canvas.width, canvas.height = geometry.width, geometry.height
        canvas.style.width = f"{geometry.width / geometry.density}px"
        canvas.style.height = f"{geometry.height / geometry.density}px"
        canvas.dataset.cell, canvas.dataset.margin = geometry.cell, geometry.margin
        self._brush = Brush(canvas, geometry.cell, geometry.margin)
        self._table = Brush(new_canvas(canvas.width, canvas.height), geometry.cell, geometry.margin)
        self._table_shows: object = None
        self._pieces = PiecePainter(self._brush)

    def release(self) -> None:
        """Safari counts a canvas against its memory limit until it is made empty."""
        self._table.canvas.width = 0

    def paint(self, scene: Scene, overlay: Overlay, *, is_turned: bool) -> None:
        brush = self._brush
        brush.is_turned = is_turned
        letter, slid = scene.sliding or (None, (0, 0))
        if self._table_shows != (scene.terrain, letter):
            self._table_shows = (scene.terrain, letter)
            paint_table(self._table, scene.terrain, without=letter)
        brush.copy_from(self._table.canvas)
        if letter and (block := scene.terrain.block(letter)):
            paint_block(brush, block, slid)
        self._pieces.paint_patches(scene)
        paint_weather(brush, scene)
        paint_under_pieces(brush, scene, overlay)
        self._pieces.paint_floor_things(scene)
        self._pieces.paint_miniatures(scene)
        paint_over_pieces(brush, scene, overlay)
        self._pieces.paint_badges(scene)
        paint_flourishes(brush, scene)
