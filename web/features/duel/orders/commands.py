"""Reading a change of orders, as it is typed and as the buttons carry it."""

from __future__ import annotations

import re

from wizardduel.analysis.orders import MOVE
from wizardduel.base.grid import Square
from wizardduel.game.notation import parse_square
from wizardduel.model.actions import IllegalAction

_SQUARE = r"(\d+ ?, ?\d+)"
_CHANGE = re.compile(
    rf"{_SQUARE}(?: (guard|hold)| (attack|close in|move)(?: to| on)?(?: {_SQUARE})?)?"
)
_HOW = (
    "Write the minion’s square and its order, like “order 4,1 guard”. "
    "The others are hold, attack, attack 7,1, close in, and move 5,1."
)


def parse_change(words: str) -> tuple[Square, str | None, Square | None]:
    """The minion's square, the kind of its order if any is named, and any square for that."""
    found = _CHANGE.fullmatch(words)
    if found is None or (found[3] == MOVE and not found[4]):
        raise IllegalAction(_HOW)
    origin, plain, aimed, square = found.groups()
    return parse_square(origin), plain or aimed, parse_square(square) if square else None
