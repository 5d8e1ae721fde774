"""The player's rating, by Glicko's formulas, with a puzzle's own rating taken as exact."""

from __future__ import annotations

from collections.abc import Iterable
from math import log, sqrt

from web.storage.puzzle_results import HINTED, SOLVED, PuzzleResult
from wizardduel.base.value import Value

_Q = log(10) / 400
# The floor keeps a rating moving, as the player goes on learning.
_LEAST_DEVIATION, _SETTLED_DEVIATION = 80, 120


class Rating(Value):
    """The defaults are a new player's."""

    points: float = 1000
    deviation: float = 200

    @property
    def is_provisional(self) -> bool:
        return self.deviation > _SETTLED_DEVIATION

    def after(self, result: PuzzleResult) -> Rating:
        if result.first_try == HINTED:
            return self
        expected = 1 / (1 + 10 ** ((result.rating - self.points) / 400))
        variance = 1 / (self.deviation**-2 + _Q**2 * expected * (1 - expected))
        points = self.points + _Q * variance * ((result.first_try == SOLVED) - expected)
        return Rating(points, max(_LEAST_DEVIATION, sqrt(variance)))


def rating_after(results: Iterable[PuzzleResult]) -> Rating:
    """The results come earliest first."""
    rating = Rating()
    for result in results:
        rating = rating.after(result)
    return rating
