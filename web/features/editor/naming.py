"""What the parts of a draft are called."""

from __future__ import annotations

from web.features.editor.draft import MARKER, UNIT, WIZARD, Draft, Part
from web.text.directions import size_as_seen
from web.text.names import SIDE_NAMES
from wizardduel.base.grid import Mask, Square, coordinates, square_name, squares_in
from wizardduel.model.terrain import Block, Hazard
from wizardduel.model.units import spoken


def bounds(squares: Mask) -> tuple[int, int, int, int]:
    """The left, top, width and height of the box round some squares."""
    xs, ys = zip(*map(coordinates, squares_in(squares)), strict=True)
    return min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1


def called(part: Part) -> str:
    if isinstance(part, Block):
        return f"block {part.letter}"
    if isinstance(part, Hazard):
        return f"the {part.kind}"
    if part.role == MARKER:
        return "the marker" + (f" ({spoken(part.keys['holds'])})" if part.keys else "")
    kind = WIZARD if part.role == WIZARD else spoken(part.keys["kind"])
    has_side = part.role in (WIZARD, UNIT)
    return f"the {SIDE_NAMES[part.keys['side']]} {kind}" if has_side else f"the {kind}"


def located(part: Part, word: str = "at") -> str:
    left, top, width, height = bounds(part.squares)
    width, height = size_as_seen(width, height)
    size = f", {width} by {height}," if isinstance(part, (Block, Hazard)) else ""
    return f"{called(part)}{size} {word} {left},{top}"


def under_cursor(draft: Draft, square: Square) -> str:
    return f"{square_name(square)}: {', '.join(map(called, draft.parts_at(square))) or 'floor'}"
