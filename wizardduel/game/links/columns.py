"""Actions as columns of small numbers, which compress far better than their notation.

This works on the text alone. It knows no content, no rules and no verb but `move`, so nothing
that is added to the game can change what a link says.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import TypeAlias

from wizardduel.base.value import Value
from wizardduel.game.links.limits import MAX_ACTIONS, check_limit
from wizardduel.game.notation import MAX_ACTION_LENGTH

_Point: TypeAlias = tuple[int, int]

# Every real square is taken out of a pattern, so a square can mark the gaps with no escaping.
_GAP = "1,1"
_WIDE = 255
_REMEMBERED = 30
_REACH = 7
_SPAN = 2 * _REACH + 1


class ActionColumns(Value):
    """A pattern is an action without its squares. `order` holds each action's pattern number."""

    patterns: tuple[str, ...]
    order: bytes
    first_squares: bytes
    later_squares: bytes


class _Whereabouts:
    """Where creatures were last seen, most recent first, going by the notation alone."""

    def __init__(self) -> None:
        self._seen: list[_Point] = []

    def note(self, verb: str, squares: list[_Point]) -> None:
        if squares:
            now = squares[1] if verb == "move" and len(squares) > 1 else squares[0]
            others = [square for square in self._seen if square != squares[0] and square != now]
            self._seen = [now, *others[: _REMEMBERED - 1]]

    def code(self, square: _Point, previous: _Point | None) -> int:
        if previous:
            across, down = square[0] - previous[0], square[1] - previous[1]
            if abs(across) <= _REACH and abs(down) <= _REACH:
                return _REMEMBERED + (down + _REACH) * _SPAN + across + _REACH
        return self._seen.index(square) if square in self._seen else square[0] * 256 + square[1]

    def square(self, code: int, previous: _Point | None) -> _Point:
        if code < len(self._seen):
            return self._seen[code]
        if code >= _WIDE:
            return divmod(code, 256)
        if code < _REMEMBERED or previous is None:
            raise ValueError("an action refers to a square that it has not been told")
        down, across = divmod(code - _REMEMBERED, _SPAN)
        return previous[0] + across - _REACH, previous[1] + down - _REACH


def to_columns(actions: Sequence[str]) -> ActionColumns:
    check_limit(len(actions), MAX_ACTIONS, "actions")
    patterns: dict[str, int] = {}
    order, first, later = bytearray(), bytearray(), bytearray()
    whereabouts = _Whereabouts()
    for action in actions:
        check_limit(len(action), MAX_ACTION_LENGTH, "characters in one action")
        words = action.split(" ")
        pattern = " ".join([_GAP if _point(word) else word for word in words])
        order += _written(patterns.setdefault(pattern, len(patterns)))
        squares = [square for square in map(_point, words) if square]
        previous = None
        for square in squares:
            (later if previous else first).extend(_written(whereabouts.code(square, previous)))
            previous = square
        whereabouts.note(words[0], squares)
    return ActionColumns(tuple(patterns), bytes(order), bytes(first), bytes(later))


def from_columns(columns: ActionColumns) -> list[str]:
    order, first, later = map(
        _numbers, (columns.order, columns.first_squares, columns.later_squares)
    )
    whereabouts = _Whereabouts()
    actions: list[str] = []
    for number in order:
        check_limit(len(actions) + 1, MAX_ACTIONS, "actions")
        if number >= len(columns.patterns):
            raise ValueError("an action has no pattern")
        check_limit(len(columns.patterns[number]), MAX_ACTION_LENGTH, "characters in one action")
        words = columns.patterns[number].split(" ")
        squares: list[_Point] = []
        for place in [place for place, word in enumerate(words) if word == _GAP]:
            code = next(later if squares else first, None)
            if code is None:
                raise ValueError("an action lacks a square")
            x, y = whereabouts.square(code, squares[-1] if squares else None)
            squares.append((x, y))
            words[place] = f"{x},{y}"
        whereabouts.note(words[0], squares)
        actions.append(" ".join(words))
    if next(first, None) is not None or next(later, None) is not None:
        raise ValueError("it has squares that belong to no action")
    return actions


@lru_cache(maxsize=1024)
def _point(word: str) -> _Point | None:
    """The square that a word names, if writing it out again gives the same word."""
    x, _, y = word.partition(",")
    if x.isdecimal() and y.isdecimal():
        point = int(x), int(y)
        if min(point) >= 1 and max(point) <= 255 and word == f"{point[0]},{point[1]}":
            return point
    return None


def _written(number: int) -> bytes:
    return bytes((number,) if number < _WIDE else (_WIDE, *divmod(number, 256)))


def _numbers(column: bytes) -> Iterator[int]:
    at = 0
    while at < len(column):
        if column[at] < _WIDE:
            yield column[at]
            at += 1
        elif at + 3 <= len(column):
            yield int.from_bytes(column[at + 1 : at + 3])
            at += 3
        else:
            raise ValueError("a column ends in the middle of a number")
