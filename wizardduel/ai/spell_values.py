"""What a spell is worth before there is anything to cast it on."""

from __future__ import annotations

from wizardduel.ai.weights import SpellWeights
from wizardduel.analysis.combat_profiles import combat_profile
from wizardduel.base.odds import part_of
from wizardduel.model.state import State
from wizardduel.model.units import Unit

_LONG_RANGE = 12
_OWN_LEGS = 8  # what its caster's walk adds to a spell's range, in finding a target
_SPELLS_THAT_GET_CAST = 3


def spell_value(weights: SpellWeights, state: State, caster: Unit, spell: str) -> int:
    """The worth of casting it on a good enemy minion or on the enemy wizard, if that is more."""
    estimate = combat_profile(state, caster).spell_estimates[spell]
    best = max(part_of(weights.prey, estimate.swing), weights.sniping * estimate.harm // 100)
    return best * (_OWN_LEGS + min(estimate.reach, _LONG_RANGE)) // (_OWN_LEGS + _LONG_RANGE)


def spells_value(weights: SpellWeights, state: State, caster: Unit) -> int:
    """What its unspent spells add to a minion's worth."""
    spells = caster.spells[:_SPELLS_THAT_GET_CAST]
    return (
        sum([spell_value(weights, state, caster, spell) for spell in spells])
        * weights.unspent
        // 100
    )
