"""A score for each square of an area."""

from __future__ import annotations

from collections.abc import Mapping

from wizardduel.analysis.zones import FAR, squares
from wizardduel.base.grid import Mask, Square


class ScoreMap(dict[Square, int]):
    """What it is worth to stand on each of some squares."""

    def __init__(self, area: Mask) -> None:
        super().__init__(dict.fromkeys(squares(area), 0))
        self.area = area

    def add(self, where: Mask, worth: int) -> None:
        if worth and (where := where & self.area):
            for square in squares(where):
                self[square] += worth

    def slope(self, steps: Mapping[Square, int], per_step: int, near_enough: int = 0) -> None:
        """Subtract `per_step` for each of a square's `steps` beyond `near_enough`."""
        if per_step:
            unreachable = max(FAR, max(steps.values(), default=0))
            for square in self:
                away = steps.get(square, unreachable)
                if away > near_enough:
                    self[square] -= per_step * (away - near_enough)

    def best_first(self, among: Mask) -> list[Square]:
        return sorted(squares(among & self.area), key=self.__getitem__, reverse=True)
