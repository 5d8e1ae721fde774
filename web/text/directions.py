"""Directions as the player sees them.

Notation has the points of the compass, which are fixed to the table. The table may lie any way
round on the screen, so whatever a player reads, hears or presses says up, down, left or right.
"""

from __future__ import annotations

import re

from wizardduel.base.grid import Square, square_at
from wizardduel.base.value import Mutable

# Each goes clockwise from the top.
_COMPASS = ("north", "east", "south", "west")
WAYS = ("up", "right", "down", "left")
_ARROWS = "↑→↓←"


class Viewpoint(Mutable):
    """How the table lies before the player."""

    is_sideways: bool = False  # turned a quarter anticlockwise, so that north is on the left
    is_far_side: bool = False  # the player sits across the device, and sees it upside down

    @property
    def quarters(self) -> int:
        """How many quarter turns anticlockwise that comes to."""
        return self.is_sideways + 2 * self.is_far_side


# There is one board on the page, and its view keeps this true.
viewpoint = Viewpoint()


def seen(direction: str) -> str:
    """Which way a point of the compass lies: up, down, left or right."""
    return WAYS[_COMPASS.index(direction) - viewpoint.quarters]


def with_ways(text: str) -> str:
    """With each point of the compass in braces, such as `{south}`, as it is seen."""
    return text.format_map({direction: seen(direction) for direction in _COMPASS})


def arrow(direction: str) -> str:
    return _ARROWS[WAYS.index(seen(direction))]


def compass_point(way: str) -> str:
    """The reverse of `seen`."""
    return _COMPASS[(WAYS.index(way) + viewpoint.quarters) % len(WAYS)]


def in_notation(typed: str) -> str:
    """A shift that is typed as it is seen, such as `shift C up`, with its point of the compass."""
    pattern = rf"(\bshift \S+ )({'|'.join(WAYS)})\b"
    return re.sub(pattern, lambda found: found[1] + compass_point(found[2]), typed)


def step_on_table(right: int, down: int) -> tuple[int, int]:
    """A step as it is seen, in squares to the east and to the south."""
    for _ in range(viewpoint.quarters):
        right, down = -down, right
    return right, down


def size_as_seen(width: int, height: int) -> tuple[int, int]:
    """It is its own reverse."""
    return (height, width) if viewpoint.is_sideways else (width, height)


def rows_as_seen(width: int, height: int) -> list[list[Square]]:
    """The squares of a table, from the top left of what the player sees."""
    rows = [[square_at(x, y) for x in range(1, width + 1)] for y in range(1, height + 1)]
    for _ in range(viewpoint.quarters):
        rows = [list(column) for column in zip(*rows, strict=True)][::-1]
    return rows
