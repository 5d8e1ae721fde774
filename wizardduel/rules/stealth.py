"""Invisibility. Both players know where the creature is, but it cannot be targeted."""

from __future__ import annotations

from wizardduel.base.grid import distance
from wizardduel.model import costs
from wizardduel.model.state import State
from wizardduel.model.units import Unit
from wizardduel.rules.conditions import conditions_of, cure
from wizardduel.rules.figures import traits_of


def is_hidden(state: State, unit: Unit) -> bool:
    """An invisible creature is in plain view while it is near an enemy that can see it anyway."""
    if not unit.conditions or not any(kind.hides for kind in conditions_of(state, unit)):
        return False
    enemies = state.enemies(unit)
    state.work += costs.SIGHT_LINE * len(enemies)
    return not any(
        distance(enemy.at, unit.at) <= trait.sees_invisible_within()
        for enemy in enemies
        for trait in traits_of(state, enemy)
    )


def expose(state: State, unit: Unit) -> None:
    for kind in conditions_of(state, unit):
        if kind.hides:
            cure(state, unit, kind.name)
