"""What an attack would add to those that are planned before it, in hundredths of a hit point."""

from __future__ import annotations

from wizardduel.analysis.estimates import attack_prospects, damage_to
from wizardduel.base.odds import (
    CERTAIN,
    NOTHING,
    Spread,
    added,
    at_least,
    either,
    exactly,
    hundredths,
    part_of,
)
from wizardduel.model.hooks import AttackPlan
from wizardduel.model.prospects import Affliction, Defection, Downfall, Prospect, Reinforcement
from wizardduel.model.state import State
from wizardduel.model.units import Unit
from wizardduel.rules.conditions import conditions_of

_WIZARD_WOUND = 3  # times the worth of a minion's
_WIZARD_DEATH = 10_000
_MINION_DEATH, _FOR_EACH_LEVEL = 400, 200
_AFFLICTION = 200
_NEW_ENEMY = 300


def loss_to(unit: Unit, prospects: list[Prospect]) -> Spread:
    """The hit points that it loses. Any other way of leaving its side is the loss of them all."""
    loss = damage_to(unit, prospects)
    for one in prospects:
        if isinstance(one, (Downfall, Defection)) and one.unit is unit:
            loss = either(one.chance, exactly(unit.hp), loss)
    return loss


def is_sound_asleep(state: State, unit: Unit) -> bool:
    """Whether it will miss its next turn, unless a blow wakes it."""
    next_turn = state.scheduler.next_turn(state, unit)
    return any(
        kind.helpless and kind.broken_by_harm and (held.until is None or held.until > next_turn)
        for held, kind in zip(unit.conditions, conditions_of(state, unit), strict=True)
    )


def attack_worth(state: State, plan: AttackPlan, earlier: Spread = NOTHING) -> int:
    """`earlier` is what the target stands to lose first. Above 0, the attack is worth making.

    A sleeping minion is worth waking only with an even chance to kill it.
    """
    attacker, target = plan.attacker, plan.target
    prospects = attack_prospects(state, plan)
    loss = added(earlier, loss_to(target, prospects))
    is_harmless = not target.is_wizard and is_sound_asleep(state, target)
    if is_harmless and 2 * at_least(loss, target.hp) < CERTAIN:
        return 0
    besides = -_harm(attacker, loss_to(attacker, prospects)) // 2
    for one in prospects:
        if isinstance(one, Affliction):
            besides += part_of(_AFFLICTION, one.chance) * (1 if one.unit is target else -1)
        elif isinstance(one, Reinforcement) and one.side == target.side:
            besides -= part_of(_NEW_ENEMY, one.chance) * one.number
    is_still_there = CERTAIN - at_least(earlier, target.hp)
    return _harm(target, loss) - _harm(target, earlier) + part_of(besides, is_still_there)


def _harm(unit: Unit, loss: Spread) -> int:
    wounds, dies = hundredths(loss, unit.hp), at_least(loss, unit.hp)
    if unit.is_wizard:
        return _WIZARD_WOUND * wounds + part_of(_WIZARD_DEATH, dies)
    return wounds + part_of(_MINION_DEATH + _FOR_EACH_LEVEL * unit.level, dies)
