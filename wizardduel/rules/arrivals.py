"""What meets a creature on a new square, and being put on one without walking."""

from __future__ import annotations

from wizardduel.base.grid import Square
from wizardduel.model.state import State, Step
from wizardduel.model.units import Unit, places
from wizardduel.rules.combat import Strike
from wizardduel.rules.conditions import is_owed_freedom
from wizardduel.rules.hazards import keeper_roused
from wizardduel.rules.markers import LookAround
from wizardduel.rules.patches import Underfoot, kind_of_patch, patches_in_the_way

SNARE = "what was underfoot"


def dangers(state: State, unit: Unit, origin: Square) -> list[Step]:
    """What happens to a creature that has just come from `origin`."""
    steps: list[Step] = []
    if state.terrain.hazardous >> unit.at & 1 and (
        keeper := keeper_roused(state, unit, origin, unit.at)
    ):
        steps.append(Strike(keeper.id, unit.id))
    is_covered = state.patches and places(state.patches) >> unit.at & 1
    if is_covered and any(patch.at == unit.at for patch in patches_in_the_way(state, unit)):
        steps.append(Underfoot(unit.id, is_entering=True))
    return steps


def is_snared(state: State, unit: Unit, square: Square) -> bool:
    """Whether something on the square ends the move of a creature that comes onto it."""
    if is_owed_freedom(state, unit):
        return False
    patches = patches_in_the_way(state, unit)
    return any(patch.at == square and kind_of_patch(state, patch).stops for patch in patches)


def displace(state: State, unit: Unit, to: Square) -> None:
    origin, unit.at = unit.at, to
    if is_snared(state, unit, to):
        unit.halted_by = SNARE
    state.then(LookAround(), *dangers(state, unit, origin))
