"""Changes to a draft. Each gives one that can be played, or a `ValueError` that says why not."""

from __future__ import annotations

import re

from web.features.editor.draft import (
    ITEM,
    MARKER,
    ROLES,
    UNIT,
    WIZARD,
    Draft,
    Keys,
    Part,
    Piece,
)
from web.features.editor.naming import bounds, called, located
from wizardduel.base import grid
from wizardduel.base.grid import MAX_SIDE, Square
from wizardduel.game.checking import whole_number
from wizardduel.model.terrain import Block, Hazard

BLOCK = "block"

_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"


def playable(draft: Draft) -> Draft:
    """The draft as the scenario reader accepts it, with touching pools or pits joined."""
    pieces = sorted(draft.pieces, key=lambda p: (ROLES.index(p.role), p.role == MARKER and p.at))
    draft = draft.but(pieces=tuple(pieces))
    try:
        state = draft.state
    except ValueError as error:
        if "coming_marker" in draft.settings:
            # No tool moves or removes a scenario's glimmer, so it gives way to the edit.
            return playable(draft.but(settings=with_key(draft.settings, "coming_marker", "")))
        # The player has no text in front of them, so its line would mean nothing.
        raise ValueError(re.sub(r"^line \d+( \(.*?\))?: ", "", str(error))) from None
    return draft if state.terrain == draft.terrain else draft.but(terrain=state.terrain)


def replaced(draft: Draft, old: Part | None, new: Part | None) -> Draft:
    """With no `old` it adds a part, and with no `new` it removes one."""
    if new is None and isinstance(old, Piece) and old.role == WIZARD:
        raise ValueError("a duel needs both wizards: move this one instead")
    parts = draft.parts
    place = len(parts) if old is None else parts.index(old)
    del parts[place : place + 1]
    if new:
        for other in parts:
            if other.squares & new.squares and not _may_share(new, other):
                raise ValueError(f"{located(other)} is in the way")
        parts.insert(place, new)
    terrain = draft.terrain.but(
        blocks=tuple(part for part in parts if isinstance(part, Block)),
        hazards=tuple(part for part in parts if isinstance(part, Hazard)),
    )
    pieces = tuple(part for part in parts if isinstance(part, Piece))
    return playable(draft.but(terrain=terrain, pieces=pieces))


def _may_share(*pair: Part) -> bool:
    roles = [part.role if isinstance(part, Piece) else part.tag for part in pair]
    return Block.tag not in roles and (ITEM in roles or set(roles) == {UNIT, Hazard.tag})


def new_shape(draft: Draft, kind: str, at: Square) -> Block | Hazard:
    """A block, pool or pit of one square."""
    if kind != BLOCK:
        return Hazard(kind, 1 << at)
    free = [letter for letter in _LETTERS if not draft.terrain.block(letter)]
    if not free:
        raise ValueError("each block needs a letter, so there can be at most 26")
    return Block(free[0], at, 1, 1)


def spanning(shape: Part, one: Square, other: Square) -> Part:
    """The same block, pool or pit, between two opposite corners."""
    left, top, width, height = bounds(1 << one | 1 << other)
    corner = grid.square_at(left, top)
    if isinstance(shape, Block):
        return Block(shape.letter, corner, width, height)
    return shape.but(squares=grid.rectangle(corner, width, height))


def moved(draft: Draft, part: Part, across: int, down: int) -> Part:
    left, top, width, height = bounds(part.squares)
    _check_on_table(draft, part, left + across, top + down, width, height)
    offset = across + down * grid.STRIDE
    if isinstance(part, Hazard):
        return part.but(squares=grid.shifted(part.squares, offset))
    if isinstance(part, Block):
        return part.but(corner=part.corner + offset)
    return part.but(at=part.at + offset)


def resized(draft: Draft, part: Part, wider: int, taller: int) -> Part:
    left, top, width, height = bounds(part.squares)
    width, height = width + wider, height + taller
    if isinstance(part, Piece):
        raise ValueError("only blocks, pools and pits have a size")
    if min(width, height) < 1:
        raise ValueError(f"{called(part)} cannot be thinner than one square")
    _check_on_table(draft, part, left, top, width, height)
    far_corner = grid.square_at(left + width - 1, top + height - 1)
    return spanning(part, grid.square_at(left, top), far_corner)


def _check_on_table(draft: Draft, part: Part, x: int, y: int, width: int, height: int) -> None:
    terrain = draft.terrain
    if min(x, y) < 1 or x + width - 1 > terrain.width or y + height - 1 > terrain.height:
        raise ValueError(f"{called(part)} would leave the table")


def with_key(keys: Keys, key: str, value: object) -> Keys:
    """A blank value gives the key its default again."""
    others = {name: held for name, held in keys.items() if name != key}
    return others if value is False or value in ("", []) else others | {key: value}


def with_table(draft: Draft, key: str, value: object) -> Draft:
    """With another `width`, `height` or `path_width`. A shrinking edge pushes the starts along."""
    size = whole_number(f"the {key.replace('_', ' ')}", value, 1, MAX_SIDE)
    terrain = draft.terrain.but(**{key: size})
    for wizard in draft.all_of(WIZARD):
        x, y = grid.coordinates(wizard.at)
        inside = grid.square_at(min(x, terrain.width), min(y, terrain.height))
        if not draft.parts_at(inside):
            draft = replaced(draft, wizard, wizard.but(at=inside))
    for part in draft.parts:
        if part.squares & ~terrain.table:
            raise ValueError(f"{located(part)} would be off the table: move it first")
    return playable(draft.but(terrain=terrain))
