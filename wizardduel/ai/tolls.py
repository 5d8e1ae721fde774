"""Adding up what some prospects, or the floor, would do to one creature."""

from __future__ import annotations

from wizardduel.base import odds
from wizardduel.base.odds import CERTAIN, Chance, Spread
from wizardduel.model.hooks import Usage
from wizardduel.model.prospects import (
    Affliction,
    Covering,
    Defection,
    Downfall,
    Fate,
    Prospect,
    Wound,
)
from wizardduel.model.state import State
from wizardduel.model.units import Unit
from wizardduel.rules.figures import traits_of


def toll(state: State, unit: Unit, prospects: list[Prospect]) -> tuple[Spread, Chance]:
    """The damage that it would take, and the share of it that would be lost in other ways."""
    damage, ruin = odds.NOTHING, 0
    for prospect in prospects:
        if isinstance(prospect, Covering) and prospect.squares >> unit.at & 1:
            more, worse = toll(state, unit, underfoot(state, unit, prospect.kind))
            damage, ruin = odds.added(damage, more), ruin + worse
        elif not isinstance(prospect, Fate) or prospect.unit is not unit:
            continue
        elif isinstance(prospect, Wound):
            damage = odds.added(damage, odds.either(prospect.chance, prospect.damage))
        elif isinstance(prospect, Downfall | Defection):
            ruin += prospect.chance
        elif isinstance(prospect, Affliction):
            kind = state.ruleset.conditions[prospect.condition]
            percent = 15 if kind.takes_the_turn else 5
            rounds = 1 if unit.is_wizard else min(prospect.rounds or 1, 3)
            ruin += 0 if kind.hides else prospect.chance * percent * rounds // 100
    return damage, min(ruin, CERTAIN)


def underfoot(state: State, unit: Unit, patch: str) -> list[Prospect]:
    """What a kind of patch would do to a creature that stood in it."""
    kind = state.ruleset.patches[patch]
    traits = traits_of(state, unit)
    is_safe = any(t.wards_off(patch) or (t.flies() and not kind.tall) for t in traits)
    if kind.effect is None or is_safe:
        return []
    prospects = kind.effect.estimate(state, Usage(patch, unit, unit.at, unit, is_spell=False))
    return [prospect for prospect in prospects if isinstance(prospect, Fate)]
