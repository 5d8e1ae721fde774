"""Fill the table with blocks that stand one path width apart.

A block with the path along its east and south sides is a *plot*. Plots tile the table exactly,
less the path along the north and west edges, so every gap is one path wide by construction.
"""

from __future__ import annotations

from bisect import bisect, insort
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate

from wizardduel.base import grid
from wizardduel.base.grid import STRIDE, Mask, Square
from wizardduel.base.rng import Rng
from wizardduel.maze.shapes import BlockShape, ShapeBox, shape_box
from wizardduel.maze.styles import MazeStyle
from wizardduel.model.terrain import Block, BoardSize

# A search that went wrong near the top rarely recovers, so starting again is cheaper.
_TRIES_PER_BLOCK = 20
# Likewise, when two shapes have failed in one gap, the fault usually lies further back.
_SHAPES_PER_GAP = 2
_MOST_OF_ONE_SHAPE = 4
_LEVEL_BONUS = 30
_ROW = grid.rectangle(0, grid.MAX_SIDE, 1)
_COLUMN = grid.rectangle(0, 1, grid.MAX_SIDE)


def pack(rng: Rng, size: BoardSize, path_width: int, style: MazeStyle) -> list[Block] | None:
    """Unlettered blocks that fill the table, or None if this try came to nothing."""
    packer = _Packer(rng, size, path_width, style)
    if not packer.fill(packer.all_plots, paths=0, south_west_corners=0, slivers=0):
        return None
    # The search leaves its awkward gaps at the south and east. Mirroring spreads them about.
    flip_x, flip_y = rng.below(2), rng.below(2)
    blocks = []
    for corner, shape in zip(packer.corners, packer.shapes, strict=True):
        y, x = divmod(corner, STRIDE)
        x = size.width - shape.width - x if flip_x else x
        y = size.height - shape.height - y if flip_y else y
        blocks.append(Block("", y * STRIDE + x, shape.width, shape.height))
    return sorted(blocks, key=lambda block: block.corner)


class _Packer:
    """A depth-first search that always covers the first bare square in reading order."""

    def __init__(self, rng: Rng, size: BoardSize, path_width: int, style: MazeStyle) -> None:
        self.rng = rng
        self.style = style
        self.path_width = path_width
        self.height = size.height
        self.inset = path_width * (STRIDE + 1)
        width, height = size.width - path_width, size.height - path_width
        self.all_plots = grid.rectangle(self.inset, width, height)
        self.inner_rows = grid.rectangle(path_width * STRIDE, size.width, height - path_width)
        self.inner_columns = grid.rectangle(path_width, width - path_width, size.height)
        self.row_leaps = _leaps(1, style.longest_row + 1)
        self.column_leaps = _leaps(STRIDE, style.longest_column + 1)
        self.box = shape_box(style, path_width)
        self.tries_left = _TRIES_PER_BLOCK * style.most_blocks
        self.corners: list[Square] = []
        self.shapes: list[BlockShape] = []
        self.uses: defaultdict[Mask, int] = defaultdict(int)  # of each shape, by its plot

    def fill(self, bare: Mask, paths: Mask, south_west_corners: Mask, slivers: int) -> bool:
        """Cover the bare squares with plots, and say whether that worked."""
        if not bare:
            return self._is_varied()
        if len(self.shapes) == self.style.most_blocks:
            return False
        corner = grid.first_square(bare)
        shapes_left = _SHAPES_PER_GAP
        # Bit N is set where a block N wide would make a crossroads at its north-east corner.
        crossroads = south_west_corners >> corner + self.path_width & _ROW
        has_enough_slivers = slivers >= self.style.most_slivers
        for shape in self._choices(bare, corner):
            self.tries_left -= 1
            if self.tries_left < 0:
                return False
            if crossroads >> shape.width & 1 or (shape.is_sliver and has_enough_slivers):
                continue
            new_paths = paths | shape.ring << (corner - self.inset)
            if self._has_long_view(new_paths) or self.uses[shape.plot] >= _MOST_OF_ONE_SHAPE:
                continue
            self.corners.append(corner)
            self.shapes.append(shape)
            self.uses[shape.plot] += 1
            south_west = corner + (shape.height + self.path_width) * STRIDE
            if self.fill(
                bare ^ shape.plot << corner,
                new_paths,
                south_west_corners | 1 << south_west,
                slivers + shape.is_sliver,
            ):
                return True
            self.corners.pop()
            self.shapes.pop()
            self.uses[shape.plot] -= 1
            shapes_left -= 1
            if not shapes_left:
                break
        return False

    def _choices(self, bare: Mask, corner: Square) -> Iterator[BlockShape]:
        """The shapes that fit the gap at `corner`, in a random order that favours good ones."""
        gap = grid.first_square((bare >> corner & _ROW) + 1)
        west_wall = self._height_to_end_level(bare, corner - 1)
        # All ample room is alike, and saying so lets many gaps share their odds.
        depth, ample = self.height - corner // STRIDE, self.box.ample_room
        if gap >= ample:
            gap, east_wall = ample, 0
        else:
            east_wall = self._height_to_end_level(bare, corner + gap)
        shapes, firsts = _odds(self.box, gap, min(depth, ample), west_wall, east_wall)
        tickets_left = firsts[-1]
        drawn: list[tuple[int, int]] = []
        while tickets_left:
            ticket = self.rng.below(tickets_left)
            for first, count in drawn:
                if ticket < first:
                    break
                ticket += count
            index = bisect(firsts, ticket) - 1
            yield shapes[index]
            count = firsts[index + 1] - firsts[index]
            insort(drawn, (firsts[index], count))
            tickets_left -= count

    def _height_to_end_level(self, bare: Mask, wall: Square) -> int:
        """The height of a block whose plot would end level with the one that covers `wall`."""
        return grid.first_square(bare >> wall & _COLUMN) // STRIDE - self.path_width

    def _has_long_view(self, paths: Mask) -> bool:
        """Whether a lane is too long: only then does a square survive every leap along it."""
        # Columns are nearly always the ones at fault.
        columns = paths & self.inner_columns
        for leap in self.column_leaps:
            columns &= columns >> leap
        if columns:
            return True
        rows = paths & self.inner_rows
        for leap in self.row_leaps:
            rows &= rows >> leap
        return rows != 0

    def _is_varied(self) -> bool:
        """Enough blocks, with at least a quarter of them lying each way."""
        count = len(self.shapes)
        wide = sum(shape.width > shape.height for shape in self.shapes)
        tall = sum(shape.width < shape.height for shape in self.shapes)
        return count >= self.style.fewest_blocks and 4 * min(wide, tall) >= count


@lru_cache(maxsize=4096)
def _odds(
    box: ShapeBox, gap: int, depth: int, west_wall: int, east_wall: int
) -> tuple[list[BlockShape], list[int]]:
    """The shapes in a raffle, and the first ticket of each, followed by the number of tickets."""
    fitting, widest = box.fitting(gap, depth), gap - box.path_width
    # A lane running south ends only where the blocks on both sides of it end level.
    weights = [
        weight * _LEVEL_BONUS
        if shape.height == west_wall or (shape.height == east_wall and shape.width == widest)
        else weight
        for shape, weight in fitting
    ]
    return [shape for shape, _ in fitting], [0, *accumulate(weights)]


def _leaps(step: int, length: int) -> list[int]:
    """Doubling shifts that between them span `length` squares, each `step` after the last."""
    leaps, spanned = [], 1
    while spanned < length:
        leap = min(spanned, length - spanned)
        leaps.append(leap * step)
        spanned += leap
    return leaps
