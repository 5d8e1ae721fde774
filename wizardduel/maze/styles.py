"""The figures that shape the maze on each table."""

from __future__ import annotations

from wizardduel.base.value import Value
from wizardduel.model.terrain import BoardSize


class MazeStyle(Value):
    # Hazards count as blocks here.
    fewest_blocks: int
    most_blocks: int
    longest_side: int
    usual_area: int
    largest_area: int
    # The longest straight lane each way, in squares, the edge path aside.
    longest_row: int
    longest_column: int
    # A sliver is a block one square thick.
    most_slivers: int
    sliver_lengths: range = range(2, 6)
    # How many of the two hazard sites must keep off the edge path.
    inner_hazards: int = 2


# By the table's width and height, and the path width.
# fmt: off
_STYLES = {
    #                      blocks  side  area   lanes  slivers
    (17, 13, 1): MazeStyle(11, 14,  5,   8, 16, 11,  9,  2),
    (23, 17, 1): MazeStyle(17, 22,  6,  11, 20, 12, 11,  2),
    (29, 21, 1): MazeStyle(22, 26,  7,  19, 25, 15, 13,  1),
    # Wide paths leave so little of the small table that few mazes exist without more slivers.
    (17, 13, 2): MazeStyle( 6,  9,  8,   8, 18, 14, 11,  4, range(1, 8), inner_hazards=0),
    (23, 17, 2): MazeStyle(11, 16,  7,   8, 18, 16, 14,  3, inner_hazards=1),
    (29, 21, 2): MazeStyle(16, 22,  7,  10, 21, 18, 16,  3),
}
# fmt: on


def style_for(size: BoardSize, path_width: int) -> MazeStyle:
    style = _STYLES.get((size.width, size.height, path_width))
    if style is None:
        raise ValueError(
            f"there is no {size.width} by {size.height} board with paths {path_width} wide"
        )
    return style
