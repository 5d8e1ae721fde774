"""What a spell is worth before there is anything to cast it on."""

from __future__ import annotations

from wizardduel.ai.sparring import build_of
from wizardduel.ai.temperament import Lore
from wizardduel.base.odds import part_of
from wizardduel.model.state import State
from wizardduel.model.units import Unit

_LONG_RANGE = 12
_OWN_LEGS = 8  # what its caster's walk adds to a spell's range, in finding a target
_SPELLS_THAT_GET_CAST = 3


def promise(lore: Lore, state: State, caster: Unit, spell: str) -> int:
    """What it would do to a good enemy minion or to the enemy wizard, whichever is more."""
    rehearsal = build_of(state, caster).rehearsals[spell]
    best = max(part_of(lore.prey, rehearsal.swing), lore.sniping * rehearsal.harm // 100)
    return best * (_OWN_LEGS + min(rehearsal.reach, _LONG_RANGE)) // (_OWN_LEGS + _LONG_RANGE)


def arcana(lore: Lore, state: State, caster: Unit) -> int:
    """What its unspent spells add to a minion's worth."""
    spells = caster.spells[:_SPELLS_THAT_GET_CAST]
    return sum([promise(lore, state, caster, spell) for spell in spells]) * lore.unspent // 100
