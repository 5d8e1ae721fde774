"""A draft as the board's painter takes it."""

from __future__ import annotations

from web.board.scene import Scene, icon_of_find
from web.editor.desk import Desk
from web.editor.draft import UNIT, WIZARD, Draft, Piece
from web.play.overlay import Overlay
from wizardduel.base.grid import Mask, squares_in


def scene_of(draft: Draft) -> Scene:
    """Nobody is hidden or spent, and each marker shows what it holds."""
    state = draft.state
    scene = Scene.of(state)
    for miniature in scene.miniatures.values():
        miniature.is_spent = miniature.is_hidden = miniature.is_ready = False
    scene.foreseen = {m.at: icon_of_find(state.ruleset, m.holds) for m in state.markers if m.holds}
    return scene


def overlay_of(desk: Desk, pointed_at: Mask, *, has_cursor: bool) -> Overlay:
    shown = Overlay(cursor=desk.cursor if has_cursor else None, area=pointed_at)
    if desk.corner is not None:
        shown.area = shown.beacons = 1 << desk.corner
    elif pointed_at:
        shown.beacons = sum(1 << square for square in squares_in(pointed_at)[:2])
    elif isinstance(desk.selected, Piece) and desk.selected.role in (WIZARD, UNIT):
        shown.selected = desk.selected.at
    elif desk.selected:
        shown.area = desk.selected.squares
    return shown
