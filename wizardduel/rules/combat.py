"""Rolling a planned attack."""

from __future__ import annotations

from functools import partial

from wizardduel.model import costs
from wizardduel.model.actions import Attack
from wizardduel.model.events import Attacked
from wizardduel.model.hooks import AttackPlan
from wizardduel.model.ruleset import Blow
from wizardduel.model.state import State, Step
from wizardduel.model.units import Unit
from wizardduel.rules.attack_plans import THROW, plan_action, plan_melee
from wizardduel.rules.checks import D20, check, roll, saves
from wizardduel.rules.conditions import is_helpless
from wizardduel.rules.figures import traits_of
from wizardduel.rules.harm import damage, is_alive
from wizardduel.rules.readiness import spend_action
from wizardduel.rules.stealth import expose
from wizardduel.rules.things import carried, let_fall

BLOW, MAGIC = "blow", "magic"
DODGE = ("dodge",)


def attack(state: State, unit: Unit, action: Attack) -> None:
    plan = plan_action(state, unit, action)
    spend_action(unit)
    resolve(state, plan)


class Strike(Step):
    """A creature's usual attack, made as a reaction."""

    attacker: int
    target: int

    def run(self, state: State) -> None:
        attacker, target = state.units.get(self.attacker), state.units.get(self.target)
        if attacker and target and not is_helpless(state, attacker):
            resolve(state, plan_melee(state, attacker, target))


def resolve(state: State, plan: AttackPlan) -> None:
    """Make all of the plan's blows, for as long as the target stands."""
    attacker, target = plan.attacker, plan.target
    if plan.item and plan.style == THROW:
        let_fall(state, attacker, carried(state, attacker, plan.item.name), target.at)
    expose(state, attacker)
    blows = [blow for blow in plan.blows for _ in range(blow.times)]
    state.in_turn(*[partial(_swing, state, plan, blow) for blow in blows])
    for trait in traits_of(state, attacker):
        if is_alive(state, attacker) and not is_alive(state, target):
            trait.after_killing(state, attacker)
        if is_alive(state, attacker):
            trait.after_attacking(state, plan)


def _swing(state: State, plan: AttackPlan, blow: Blow) -> None:
    attacker, target = plan.attacker, plan.target
    if not (is_alive(state, target) and is_alive(state, attacker)):
        return
    outcome = _roll_to_hit(state, plan)
    if outcome != "miss" and _may_dodge(state, plan) and saves(state, target, "dexterity", DODGE):
        outcome = "dodged"
    state.emit(Attacked(attacker.who, target.who, blow.name, plan.style, plan.blunt, outcome))
    if outcome in ("miss", "dodged"):
        return
    state.in_turn(partial(_wound, state, plan, blow, 2 if outcome == "critical" else 1))
    target.hit_by += (attacker.who,)
    state.work += costs.THING * len(target.hit_by)
    for trait in traits_of(state, target):
        trait.after_being_hit(state, plan)
    for trait in traits_of(state, attacker):
        if is_alive(state, target) and is_alive(state, attacker):
            trait.after_hitting(state, plan)


def _wound(state: State, plan: AttackPlan, blow: Blow, factor: int) -> None:
    attacker, tags = plan.attacker, (BLOW, *plan.tags)
    amount = factor * max(1, roll(state, "damage", blow.damage, *plan.extra_damage, by=attacker))
    damage(state, plan.target, amount, BLOW, tags, by=attacker.id, spares=plan.blunt)


def _may_dodge(state: State, plan: AttackPlan) -> bool:
    return plan.can_be_dodged and not is_helpless(state, plan.target)


def lowest_hitting_face(needed: int) -> int:
    """`needed` is the armour class less the bonus. A 1 always misses, and a 20 always hits."""
    return max(2, min(D20, needed))


def _roll_to_hit(state: State, plan: AttackPlan) -> str:
    if plan.is_feat:
        return "critical"
    lowest = lowest_hitting_face(plan.armour_class - plan.bonus)
    thresholds = (lowest, D20) if plan.twenty_doubles else (lowest,)
    [face] = check(
        state, "attack", plan.attacker, plan.modifiers, plan.armour_class, thresholds
    ).faces
    if face < lowest:
        return "miss"
    return "critical" if face == D20 and plan.twenty_doubles else "hit"
