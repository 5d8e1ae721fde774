"""Reading a map drawn in characters."""

from __future__ import annotations

from wizardduel.base import grid
from wizardduel.base.grid import MAX_SIDE, Mask, Square
from wizardduel.base.value import Value
from wizardduel.model.terrain import HAZARD_SYMBOLS, Block, Hazard, Terrain

MAX_HAZARDS = 50

_SYMBOLS = ".?12ABCDEFGHIJKLMNOPQRSTUVWXYZ" + "".join(HAZARD_SYMBOLS.values())


class MapError(ValueError):
    """`row` counts the map's rows from 1."""

    def __init__(self, problem: str, row: int = 1) -> None:
        super().__init__(problem)
        self.row = row


class DrawnMap(Value):
    terrain: Terrain
    starts: tuple[Square, ...]
    markers: tuple[Square, ...]


def read_map(drawing: str, path_width: int) -> DrawnMap:
    rows = [row.strip() for row in drawing.split("\n") if row.strip()]
    if not rows:
        raise MapError("the map is empty")
    if max(len(rows), len(rows[0])) > MAX_SIDE:
        raise MapError(f"a map may be at most {MAX_SIDE} squares each way")
    drawn = _squares_by_symbol(rows)
    blocks = tuple(_block(s, drawn[s]) for s in sorted(drawn) if s.isalpha())
    hazards = tuple(
        Hazard(kind, patch)
        for kind, symbol in HAZARD_SYMBOLS.items()
        for patch in _patches(drawn.get(symbol, 0))
    )
    if len(hazards) > MAX_HAZARDS:
        raise MapError(f"a map may have at most {MAX_HAZARDS} pools and pits")
    terrain = Terrain(len(rows[0]), len(rows), path_width, blocks, hazards)
    starts = tuple(_start(symbol, drawn.get(symbol, 0)) for symbol in "12")
    return DrawnMap(terrain, starts, tuple(grid.squares_in(drawn.get("?", 0))))


def _squares_by_symbol(rows: list[str]) -> dict[str, Mask]:
    drawn: dict[str, Mask] = {}
    for y, row in enumerate(rows, 1):
        if len(row) != len(rows[0]):
            raise MapError(f"map row {y} has {len(row)} squares, but row 1 has {len(rows[0])}", y)
        for x, symbol in enumerate(row, 1):
            if symbol not in _SYMBOLS:
                raise MapError(f"the map has {symbol!r} at {x},{y}; use . A-Z 1 2 ? ~ or %", y)
            drawn[symbol] = drawn.get(symbol, 0) | 1 << grid.square_at(x, y)
    return drawn


def _last_row(squares: Mask) -> int:
    return grid.coordinates(squares.bit_length() - 1)[1]


def _block(letter: str, squares: Mask) -> Block:
    corner = grid.first_square(squares)
    (left, top), (right, bottom) = map(grid.coordinates, (corner, squares.bit_length() - 1))
    block = Block(letter, corner, max(1, right - left + 1), bottom - top + 1)
    if block.squares != squares:
        raise MapError(f"the map's block {letter} is not one solid rectangle", bottom)
    return block


def _start(symbol: str, squares: Mask) -> Square:
    if not squares:
        raise MapError(f"the map has no {symbol} to show where wizard {symbol} stands")
    if squares.bit_count() > 1:
        raise MapError(f"the map has wizard {symbol} more than once", _last_row(squares))
    return grid.first_square(squares)


def _patches(squares: Mask) -> list[Mask]:
    patches = []
    while squares:
        patches.append(grid.flood(1 << grid.first_square(squares), squares))
        squares ^= patches[-1]
    return patches
