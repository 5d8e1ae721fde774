"""A draft as the board's painter takes it."""

from __future__ import annotations

from web.board.geometry import Point
from web.board.overlay import Overlay
from web.board.scene import Scene, icon_of_find
from web.features.editor.controller import EditorController
from web.features.editor.draft import UNIT, WIZARD, Draft, Part, Piece
from web.features.editor.dragging import Drag, handles
from web.features.editor.naming import bounds
from wizardduel.base.grid import Mask, first_square, rectangle, square_at, squares_in
from wizardduel.base.value import Value


def scene_of(draft: Draft) -> Scene:
    """Nobody is hidden or spent, and each marker shows what it holds."""
    state = draft.state
    scene = Scene.of(state)
    for miniature in scene.miniatures.values():
        miniature.is_spent = miniature.is_hidden = miniature.is_ready = False
    scene.foreseen = {m.at: icon_of_find(state.ruleset, m.holds) for m in state.markers if m.holds}
    return scene


class Marks(Value):
    """What only the editor draws."""

    selected: Mask
    handles: tuple[Point, ...]
    warned: Mask
    refused: Mask  # where a dragged part cannot go
    clashing: Mask  # the part of that which is taken


def overlay_of(
    editor: EditorController, drag: Drag | None, pointed_at: Mask, *, has_cursor: bool
) -> Overlay:
    shown = Overlay(cursor=editor.cursor if has_cursor else None, area=pointed_at)
    part = drag.fitted if drag else editor.selected
    if editor.corner is not None and not drag:
        shown.beacons = 1 << editor.corner
        left, top, width, height = bounds(shown.beacons | has_cursor << editor.cursor)
        shown.area = rectangle(square_at(left, top), width, height)
    elif pointed_at:
        shown.beacons = sum(1 << square for square in squares_in(pointed_at)[:2])
    elif part and _has_halo(part):
        shown.selected = first_square(part.squares)
    return shown


def marks_of(editor: EditorController, drag: Drag | None, warned: Mask) -> Marks:
    part = drag.fitted if drag else editor.selected
    selected = part.squares if part and not _has_halo(part) else 0
    refused, clashing = drag.trouble if drag else (0, 0)
    return Marks(selected, tuple(handles(part)), 0 if drag else warned, refused, clashing)


def _has_halo(part: Part) -> bool:
    """Whether a halo marks it as selected. One would hide a marker or an item."""
    return isinstance(part, Piece) and part.role in (WIZARD, UNIT)
