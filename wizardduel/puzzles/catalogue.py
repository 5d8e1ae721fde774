"""The puzzles that the game ships."""

from __future__ import annotations

from functools import cache

from wizardduel.base.value import Value
from wizardduel.puzzles.mined import ROWS

THEMES = {
    "shift": "A block must slide.",
    "sight": "Somebody must get a line of sight.",
    "spell": "A spell must be cast.",
    "order": "The order in which the pieces move matters.",
    "gift": "A thing must change hands.",
    "power": "A creature must use a power or an item.",
}


class MinedPuzzle(Value):
    """Side 1 is to win this turn. The `solution` is legal however the dice fall.

    `chance` is the solution's, and `rating` is estimated by computer. Links use the `name`.
    """

    name: str
    rating: int
    themes: tuple[str, ...]
    chance: float
    solution: tuple[str, ...]
    scenario: str


@cache
def catalogue() -> dict[str, MinedPuzzle]:
    """By name, easiest first."""
    return {row[0]: MinedPuzzle(*row) for row in ROWS}
