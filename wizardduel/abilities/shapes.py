"""The squares that an area effect covers."""

from __future__ import annotations

from wizardduel.base.grid import Mask, Square, coordinates, mask_of, squares_in
from wizardduel.base.value import Value
from wizardduel.base.wording import (
    counted,
    within,
)
from wizardduel.model.state import State
from wizardduel.model.units import Unit
from wizardduel.rules.vision import area_round


class Shape(Value):
    def squares(self, state: State, user: Unit, at: Square) -> Mask:
        raise NotImplementedError

    def describe(self, aimed_at: str) -> str:
        """A phrase that can follow "everyone"."""
        raise NotImplementedError


class Ball(Shape):
    radius: int

    def squares(self, state: State, user: Unit, at: Square) -> Mask:
        return area_round(state, at, self.radius)

    def describe(self, aimed_at: str) -> str:
        return f"{within(self.radius)} of {aimed_at}"


class Ray(Shape):
    """What the user sees toward the square aimed at, out to `length`."""

    length: int

    def squares(self, state: State, user: Unit, at: Square) -> Mask:
        (x, y), (aim_x, aim_y) = coordinates(user.at), coordinates(at)
        across, down = aim_x - x, aim_y - y
        covered = []
        for square in squares_in(area_round(state, user.at, self.length)):
            there_x, there_y = coordinates(square)
            onward = (there_x - x) * across + (there_y - y) * down
            aside = abs((there_x - x) * down - (there_y - y) * across)
            if onward > 0 and self.takes_in(onward, aside, max(abs(across), abs(down))):
                covered.append(square)
        return mask_of(covered)

    def takes_in(self, onward: int, aside: int, aim_range: int) -> bool:
        """`onward` and `aside` are the dot and cross products with the line of aim."""
        raise NotImplementedError


class Cone(Ray):
    def takes_in(self, onward: int, aside: int, aim_range: int) -> bool:
        return 2 * aside <= onward

    def describe(self, aimed_at: str) -> str:
        return f"in a cone {counted(self.length, 'square')} long"


class Beam(Ray):
    def takes_in(self, onward: int, aside: int, aim_range: int) -> bool:
        return 2 * aside <= aim_range

    def describe(self, aimed_at: str) -> str:
        return f"in a line {counted(self.length, 'square')} long"
