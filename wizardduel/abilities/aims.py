"""What a power can be pointed at."""

from __future__ import annotations

from wizardduel.base.grid import Square, distance, squares_in
from wizardduel.model.hooks import Aim
from wizardduel.model.state import State
from wizardduel.model.units import Unit
from wizardduel.rules.attack_plans import can_reach
from wizardduel.rules.things import is_at_hand
from wizardduel.rules.vision import sees, view_from


def is_in_sight(state: State, user: Unit, square: Square, within: int | None) -> bool:
    return (within is None or distance(user.at, square) <= within) and sees(state, user.at, square)


def _in_sight(within: int | None) -> str:
    return "in sight" if within is None else f"in sight within {within}"


class EnemyInSight(Aim):
    within: int | None = None

    def squares(self, state: State, user: Unit) -> list[Square]:
        return [e.at for e in state.enemies(user) if is_in_sight(state, user, e.at, self.within)]

    def describe(self) -> str:
        return f"an enemy {_in_sight(self.within)}"


class EnemyBeside(Aim):
    def squares(self, state: State, user: Unit) -> list[Square]:
        return [enemy.at for enemy in state.enemies(user) if can_reach(state, user, enemy)]

    def describe(self) -> str:
        return "an enemy beside the user"


class FriendAtHand(Aim):
    def squares(self, state: State, user: Unit) -> list[Square]:
        return [f.at for f in state.side_units(user.side) if is_at_hand(state, user, f.at)]

    def describe(self) -> str:
        return "the user, or a friend beside it"


class Sufferer(Aim):
    """Any creature with a condition: beside the user, or in sight `within` a range."""

    condition: str
    within: int = 1

    def squares(self, state: State, user: Unit) -> list[Square]:
        return [
            unit.at
            for unit in state.units.values()
            if unit.conditions and unit.has(self.condition) and self._is_near(state, user, unit)
        ]

    def _is_near(self, state: State, user: Unit, unit: Unit) -> bool:
        beside = state.terrain.are_beside(user.at, unit.at)
        return beside or is_in_sight(state, user, unit.at, self.within)

    def describe(self) -> str:
        place = "beside the user" if self.within == 1 else _in_sight(self.within)
        return f"someone {self.condition} {place}"


class SquareInSight(Aim):
    def squares(self, state: State, user: Unit) -> list[Square]:
        return squares_in(view_from(state, user.at))

    def describe(self) -> str:
        return "a square in sight"


class BonesAtHand(Aim):
    def squares(self, state: State, user: Unit) -> list[Square]:
        if not state.bones:
            return []
        return sorted({bones.at for bones in state.bones if is_at_hand(state, user, bones.at)})

    def describe(self) -> str:
        return "bones beside the user"
