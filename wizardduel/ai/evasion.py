"""The risk that enemy minions corner the wizard in the turn after next."""

from __future__ import annotations

from wizardduel.ai import zones
from wizardduel.ai.outlook import Outlook
from wizardduel.analysis import reach
from wizardduel.base import odds
from wizardduel.base.grid import Mask, first_square, ripples, union
from wizardduel.model.state import State
from wizardduel.rules.pace import fog_in_round
from wizardduel.rules.wizardry import may_shift, may_teleport

# The share of a trap that is left when the wizard may shift a block.
UNSHIFTED = 70

# With so many safe squares left, it is an even chance that the hunters will cover them after all.
_FEW_SAFE_SQUARES = 2


def cornering_risk(outlook: Outlook) -> int:
    """What the wizard can expect to lose in the turn after next, by its best way out."""
    then = outlook.rearranged(_closed_in(outlook))
    state, wizard = then.state, then.wizard
    ground = then.dry_ground & ~then.foe_squares
    exits = reach.walk(1 << wizard.at, ground, state.ruleset.figures.run, then.stopping_patches)
    exits &= ~then.others_than(wizard)
    landings = state.terrain.rims & state.free
    losses = _losses(then, exits | landings)
    loss = min([cost for where, cost in losses if where & exits], default=0)
    safe = exits & ~union([where for where, _ in losses])
    loss = loss * _FEW_SAFE_SQUARES // (_FEW_SAFE_SQUARES + safe.bit_count())
    if landings and may_teleport(state, wizard, state.clock):
        blind = sum([cost * (where & landings).bit_count() for where, cost in losses])
        loss = min(loss, blind // landings.bit_count())
    return loss * UNSHIFTED // 100 if may_shift(state, wizard, state.clock) else loss


def _closed_in(outlook: Outlook) -> State:
    """The wizard's next turn, if each enemy minion has walked straight at it."""
    state, wizard = outlook.state.fork(), outlook.wizard
    rings = list(ripples(1 << wizard.at, outlook.dry_ground))
    barred, taken = outlook.others_than(wizard) | 1 << wizard.at, state.occupied
    for foe in outlook.foes:
        if not foe.is_wizard:
            taken &= ~(1 << foe.at)
            stands = outlook.stands(foe, barred) & ~taken
            nearest = next((ring & stands for ring in rings if ring & stands), 1 << foe.at)
            state.units[foe.id].at = first_square(nearest)
            taken |= 1 << first_square(nearest)
    state.clock += state.round_length
    return state


def _losses(outlook: Outlook, area: Mask) -> list[tuple[Mask, int]]:
    """What the wizard would lose on each part of an area, to the enemy and to the fog."""
    state, wizard = outlook.state, outlook.wizard
    dangers = outlook.dangers(wizard, area)
    if not (fog := fog_in_round(state, state.round)):
        return dangers
    bite = outlook.loss(wizard, odds.rolled(state.ruleset.figures.fog_damage))
    only_fog = fog & ~union([where for where, _ in dangers])
    return [(only_fog, bite), *zones.overlaid(dangers, fog, bite)]
