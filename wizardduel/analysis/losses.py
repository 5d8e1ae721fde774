"""Adding up what some prospects would cost one creature."""

from __future__ import annotations

from wizardduel.analysis.estimates import damage_to, fates_of
from wizardduel.base.odds import CERTAIN, Chance, Spread
from wizardduel.model.prospects import Affliction, Defection, Downfall, Prospect
from wizardduel.model.state import State
from wizardduel.model.units import Unit


def estimated_loss(state: State, unit: Unit, prospects: list[Prospect]) -> tuple[Spread, Chance]:
    """The damage that a creature would take, and the share of it lost in other ways."""
    fates, ruin = fates_of(state, unit, prospects), 0
    for fate in fates:
        if isinstance(fate, Downfall | Defection):
            ruin += fate.chance
        elif isinstance(fate, Affliction):
            kind = state.ruleset.conditions[fate.condition]
            percent = 15 if kind.takes_the_turn else 5
            rounds = 1 if unit.is_wizard else min(fate.rounds or 1, 3)
            ruin += 0 if kind.hides else fate.chance * percent * rounds // 100
    return damage_to(unit, fates), min(ruin, CERTAIN)
