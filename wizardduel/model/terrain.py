"""The table and what is built on it: blocks and hazards."""

from __future__ import annotations

from collections.abc import Mapping
from functools import lru_cache

from wizardduel.base import grid
from wizardduel.base.grid import STRIDE, Mask, Square
from wizardduel.base.sight import field_of_view, is_clear, onlookers
from wizardduel.base.value import Value, derived

HAZARD_SYMBOLS = {"pool": "~", "pit": "%"}

# What to add to a square to get itself or one at range 1: a quick way to rule out the rest.
NEARBY = frozenset(across + down * STRIDE for across in (-1, 0, 1) for down in (-1, 0, 1))

# So few are quicker to work out afresh than to sift.
_FEW_VIEWS = 8


@lru_cache(maxsize=1024)
def _in_range(width: int, height: int, centre: Square, radius: int) -> Mask:
    y, x = divmod(centre, STRIDE)
    left, top = max(0, x - radius), max(0, y - radius)
    right, bottom = min(width, x + radius + 1), min(height, y + radius + 1)
    return grid.rectangle(0, right - left, bottom - top) << (top * STRIDE + left)


class Block(Value):
    letter: str
    corner: Square
    width: int
    height: int

    @derived
    def squares(self) -> Mask:
        return grid.rectangle(self.corner, self.width, self.height)

    @derived
    def rim(self) -> Mask:
        """The squares that share an edge with the block, floor or not."""
        return grid.neighbours(self.squares) & ~self.squares


class Hazard(Value):
    kind: str
    squares: Mask

    @derived
    def lair(self) -> Square:
        """Where the keeper stays."""
        return grid.first_square(self.squares)

    @derived
    def surroundings(self) -> Mask:
        """The hazard and its rim, corners included."""
        return grid.surroundings(self.squares)


class Terrain(Value):
    width: int
    height: int
    path_width: int
    blocks: tuple[Block, ...]
    hazards: tuple[Hazard, ...] = ()

    @derived
    def table(self) -> Mask:
        return grid.rectangle(0, self.width, self.height)

    @derived
    def solid(self) -> Mask:
        return sum([block.squares for block in self.blocks])

    @derived
    def floor(self) -> Mask:
        """Every square that can be stood on, hazards included."""
        return self.table & ~self.solid

    @derived
    def hazardous(self) -> Mask:
        return sum(hazard.squares for hazard in self.hazards)

    @derived
    def safe_floor(self) -> Mask:
        return self.floor & ~self.hazardous

    @derived
    def opaque(self) -> Mask:
        return self.solid | self.hazardous

    @derived
    def rims(self) -> Mask:
        """The floor that shares an edge with a block."""
        return grid.neighbours(self.solid) & self.floor

    @derived
    def safe_rims(self) -> Mask:
        """The `rims` that hold no hazard."""
        return self.rims & self.safe_floor

    @derived
    def shores(self) -> Mask:
        """The hazards and their rims, corners included."""
        return grid.surroundings(self.hazardous)

    @derived
    def _views(self) -> dict[Square, Mask]:
        return {}

    def block(self, letter: str) -> Block | None:
        return next((block for block in self.blocks if block.letter == letter), None)

    def block_at(self, square: Square) -> Block | None:
        return next((block for block in self.blocks if block.squares >> square & 1), None)

    def hazard_at(self, square: Square) -> Hazard | None:
        for hazard in self.hazards:
            if hazard.squares >> square & 1:
                return hazard
        return None

    def sees(self, a: Square, b: Square) -> bool:
        """Sight past blocks and hazards. Darkness is not part of the terrain."""
        view = self._views.get(a)
        is_in_view = is_clear(a, b, self.opaque) if view is None else view >> b & 1 == 1
        return is_in_view and self.floor >> a & self.floor >> b & 1 == 1

    def view_from(self, eye: Square) -> Mask:
        view = self._views.get(eye)
        if view is None:
            view = self._views[eye] = field_of_view(eye, self.floor, self.opaque)
        return view

    def are_beside(self, a: Square, b: Square) -> bool:
        """Range 1, with no block's corner in between."""
        return a - b in NEARBY and a != b and is_clear(a, b, self.solid)

    def in_range(self, centre: Square, radius: int) -> Mask:
        """The squares of the table within `radius` of one of its squares, seen or not."""
        return _in_range(self.width, self.height, centre, radius)

    def area(self, centre: Square, radius: int) -> Mask:
        """The squares within `radius` that the centre sees."""
        return self.in_range(centre, radius) & self.view_from(centre)

    def slide_offset(self, direction: str) -> int:
        """A shift moves a block by one path's width."""
        return grid.DIRECTIONS[direction] * self.path_width

    def after_shift(self, letter: str, direction: str) -> Terrain:
        """The maze with that block slid, whether or not the rules allow it."""
        block = self.block(letter)
        return self.with_block_moved(block, self.slide_offset(direction)) if block else self

    def with_block_moved(self, block: Block, offset: int) -> Terrain:
        moved = Block(block.letter, block.corner + offset, block.width, block.height)
        blocks = tuple([moved if other is block else other for other in self.blocks])
        after = Terrain(self.width, self.height, self.path_width, blocks, self.hazards)
        # Most of the table cannot see a shift, and keeps its views.
        if len(self._views) > _FEW_VIEWS:
            stale = onlookers(block.squares ^ moved.squares, self.safe_floor)
            after._views = {eye: view for eye, view in self._views.items() if not stale >> eye & 1}
        return after

    def without_block(self, letter: str) -> Terrain:
        return self.but(blocks=tuple(block for block in self.blocks if block.letter != letter))

    def rows(self, overlay: Mapping[Square, str]) -> list[str]:
        """The map as in a scenario, with `overlay`'s characters drawn on top."""
        symbols: dict[Square, str] = {}
        for block in self.blocks:
            symbols |= dict.fromkeys(grid.squares_in(block.squares), block.letter)
        for hazard in self.hazards:
            symbols |= dict.fromkeys(grid.squares_in(hazard.squares), HAZARD_SYMBOLS[hazard.kind])
        symbols |= overlay
        return [
            "".join(symbols.get(y * STRIDE + x, ".") for x in range(self.width))
            for y in range(self.height)
        ]


class BoardSize(Value):
    width: int
    height: int
    markers: int


class Layout(Value):
    """A new board. `starts[better_start]` is the one that sees the markers sooner."""

    terrain: Terrain
    starts: tuple[Square, Square]
    markers: tuple[Square, ...]
    better_start: int

    def rows(self) -> list[str]:
        starts = dict(zip(self.starts, "12", strict=True))
        return self.terrain.rows(dict.fromkeys(self.markers, "?") | starts)
