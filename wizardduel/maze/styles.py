"""The figures that shape the maze on each table."""

from __future__ import annotations

from wizardduel.base.value import Value
from wizardduel.model.terrain import BoardSize


class MazeStyle(Value):
    fewest_blocks: int
    most_blocks: int
    longest_side: int
    usual_area: int
    largest_area: int
    # Blocks that are one square thick.
    most_slivers: int
    # The longest straight path, in squares, the edge path aside.
    longest_row: int
    longest_column: int
    hazards_may_touch_edge_path: bool = False


# By the table's width and height, and the path width.
_STYLES = {
    (17, 13, 1): MazeStyle(11, 14, 5, 8, 16, 2, 10, 9),
    (23, 17, 1): MazeStyle(17, 22, 6, 11, 20, 2, 12, 11),
    (29, 21, 1): MazeStyle(22, 26, 7, 16, 25, 1, 14, 13),
    (17, 13, 2): MazeStyle(7, 9, 6, 6, 15, 4, 13, 10, hazards_may_touch_edge_path=True),
    (23, 17, 2): MazeStyle(12, 16, 6, 8, 18, 3, 15, 13),
    (29, 21, 2): MazeStyle(17, 22, 7, 10, 21, 3, 17, 15),
}


def style_for(size: BoardSize, path_width: int) -> MazeStyle:
    style = _STYLES.get((size.width, size.height, path_width))
    if style is None:
        raise ValueError(
            f"there is no {size.width} by {size.height} board with paths {path_width} wide"
        )
    return style
