"""Copies of what is to be painted, turned a quarter anticlockwise.

Everything else works in the table's own squares, and the art is handed these copies, so neither
knows of the turn. A field's annotation says how it turns: by the names `Square`, `Mask`, `Point`
and `Offset`, within any tuple, list, dict or union, and on through every `Struct`.
"""

from __future__ import annotations

import builtins
from collections import defaultdict
from collections.abc import Callable
from functools import cache, lru_cache
from types import NoneType
from typing import Any, NewType, TypeAlias, TypeVar, get_args, get_origin

from web.board.geometry import HEADINGS, Geometry
from wizardduel.base.grid import STRIDE, Mask, Square, mask_of, squares_in
from wizardduel.base.value import Struct
from wizardduel.model.actions import Shift
from wizardduel.model.terrain import Block, Terrain

T = TypeVar("T")
# Given a value, and the width of the table before the turn.
_Turner: TypeAlias = Callable[[Any, int], Any]

_DIRECTIONS = {heading: direction for direction, heading in HEADINGS.items()}


def as_seen(value: T, geometry: Geometry) -> T:
    """A scene, an overlay or any other `Struct`: itself, unless the table is sideways."""
    seen: T = _any(value, geometry.rows) if geometry.is_sideways else value
    return seen


def _any(value: object, width: int) -> Any:
    if isinstance(value, Struct):
        return _SPECIAL.get(type(value), _struct)(value, width)
    return value


def _square(square: Square, width: int) -> Square:
    y, x = divmod(square, STRIDE)
    return (width - 1 - x) * STRIDE + y


@lru_cache(maxsize=64)
def _mask(mask: Mask, width: int) -> Mask:
    return mask_of(
        [_square(square, width) for square in squares_in(mask) if square % STRIDE < width]
    )


def _block(block: Block, width: int) -> Block:
    corner = _square(block.corner + block.width - 1, width)
    return Block(block.letter, corner, block.height, block.width)


@lru_cache(maxsize=4)
def _terrain(terrain: Terrain, width: int) -> Terrain:
    """Cached, since the table is painted again only when it is handed another terrain."""
    moved: Terrain = _struct(terrain, width)
    return moved.but(width=terrain.height, height=terrain.width)


def _shift(shift: Shift, width: int) -> Shift:
    across, down = HEADINGS[shift.direction]
    return shift.but(direction=_DIRECTIONS[down, -across])


def _struct(value: Any, width: int) -> Any:
    kind, fields = value.__class__, list(value.field_values())
    for place, turn in _field_turners(kind):
        if fields[place] is not None:
            fields[place] = turn(fields[place], width)
    return kind(*fields)


_SPECIAL: dict[type, _Turner] = {Block: _block, Terrain: _terrain, Shift: _shift}
_BY_NAME: dict[str, _Turner] = {
    "Square": _square,
    "Mask": _mask,
    "Point": lambda point, width: (point[1], width - point[0]),
    "Offset": lambda offset, width: (offset[1], -offset[0]),
}
_PLAIN = (bool, int, float, str, NoneType)


@cache
def _field_turners(kind: type[Struct]) -> list[tuple[int, _Turner]]:
    """The fields that turn, each by its place among all the fields."""
    written: dict[str, str] = {}
    for base in reversed(kind.__mro__[: kind.__mro__.index(Struct)]):
        written |= base.__annotations__
    # `Square` and `Mask` are both `int` to Python, so the annotations are read with stand-ins.
    stand_ins = {name: NewType(name, int) for name in _BY_NAME}
    names = defaultdict(lambda: Struct, vars(builtins) | stand_ins)
    turners = (_turner(eval(written[field], {}, names)) for field in kind.fields)
    return [(place, turner) for place, turner in enumerate(turners) if turner]


def _turner(hint: Any) -> _Turner | None:
    """None if nothing in such a value turns."""
    origin, hints = get_origin(hint), get_args(hint)
    if origin is None:
        return None if hint in _PLAIN else _BY_NAME.get(hint.__name__, _any)
    found = [_turner(each) for each in hints if each is not Ellipsis]
    if not any(found):
        return None
    turners = [turner or (lambda value, width: value) for turner in found]
    first, last = turners[0], turners[-1]
    if origin is dict:
        return lambda value, width: {first(k, width): last(v, width) for k, v in value.items()}
    if origin is tuple and Ellipsis not in hints:
        return lambda value, width: tuple(
            [turn(each, width) for turn, each in zip(turners, value, strict=True)]
        )
    if origin in (tuple, list, set, frozenset):
        return lambda value, width: origin([first(each, width) for each in value])
    return lambda value, width: None if value is None else first(value, width)
