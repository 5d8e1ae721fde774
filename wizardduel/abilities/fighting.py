"""Traits that change how a creature attacks."""

from __future__ import annotations

from wizardduel.abilities.effects import TargetEffect
from wizardduel.base import odds
from wizardduel.base.dice import Dice
from wizardduel.base.odds import CERTAIN, Spread
from wizardduel.base.wording import (
    continued,
    counted,
    signed,
)
from wizardduel.model.hooks import AttackPlan, Trait
from wizardduel.model.prospects import Downfall, PlannedAttack, Prospect
from wizardduel.model.state import State
from wizardduel.model.telling import Telling
from wizardduel.model.units import Unit
from wizardduel.rules.attack_plans import MELEE, can_reach, plan_melee
from wizardduel.rules.combat import Strike
from wizardduel.rules.harm import kill
from wizardduel.rules.order import go_of
from wizardduel.rules.stealth import is_hidden
from wizardduel.rules.vision import sees

_ORDINALS = {1: "first", 2: "second", 3: "third"}


def _hits_so_far(plan: AttackPlan) -> int:
    """How often the attacker has hit this target this turn."""
    return sum(who.id == plan.attacker.id for who in plan.target.hit_by)


class CriticalHits(Trait):
    def shape_attack(self, state: State, plan: AttackPlan) -> None:
        plan.twenty_doubles = True

    def describe(self, level: int) -> str:
        return "Deals double damage on a natural 20."


class FightsDirty(Trait):
    to_hit: int
    extra: Dice

    def shape_attack(self, state: State, plan: AttackPlan) -> None:
        attacker, target = plan.attacker, plan.target
        softened = any(who.side == attacker.side and who.id != attacker.id for who in target.hit_by)
        if softened and target.side != attacker.side:
            plan.add("fighting-dirty", self.to_hit)
            plan.extra_damage.append(self.extra)

    def describe(self, level: int) -> str:
        return (
            f"Fights dirty: {signed(self.to_hit)} to hit and {self.extra} extra damage against "
            "anyone that a friend has hit this turn."
        )


class Ambushes(Trait):
    to_hit: int

    def at_turn_start(self, state: State, unit: Unit) -> None:
        """Note who sees it, as a tally with a bit for each creature's id."""
        onlookers = () if is_hidden(state, unit) else state.units.values()
        watchers = (other for other in onlookers if sees(state, other.at, unit.at))
        unit.set_tally(self.tag, sum(1 << other.id for other in watchers))

    def shape_attack(self, state: State, plan: AttackPlan) -> None:
        if not plan.attacker.tally(self.tag) >> plan.target.id & 1:
            plan.add("ambush", self.to_hit)

    def describe(self, level: int) -> str:
        return (
            f"Ambushes: {signed(self.to_hit)} to hit anyone who could not see it as its turn began."
        )

    def under_initiative(self) -> Trait:
        return StrikesFirst(self.to_hit)


class StrikesFirst(Trait):
    to_hit: int

    def shape_attack(self, state: State, plan: AttackPlan) -> None:
        own, theirs = go_of(state, plan.attacker), go_of(state, plan.target)
        if own and theirs and own.tick < theirs.tick:
            plan.add("initiative", self.to_hit)

    def describe(self, level: int) -> str:
        return f"Strikes first: {signed(self.to_hit)} to hit anyone later in the order of play."


class OnHit(Trait):
    """Each natural melee attack that lands, or just the `nth` of a turn, also has an effect."""

    effect: TargetEffect
    nth: int | None = None

    def after_hitting(self, state: State, plan: AttackPlan) -> None:
        if self._follows(plan, 0):
            self.effect.inflict(state, plan.attacker, plan.target)

    def estimate_each_hit(self, state: State, plan: AttackPlan, number: int) -> list[Prospect]:
        if not self._follows(plan, number):
            return []
        return self.effect.estimate_inflicting(state, plan.attacker, plan.target)

    def needs_natural_attack(self) -> bool:
        return True

    def _follows(self, plan: AttackPlan, more_hits: int) -> bool:
        is_due = self.nth in (None, _hits_so_far(plan) + more_hits)
        return is_due and plan.item is None and plan.style == MELEE

    def describe(self, level: int) -> str:
        hit = "A hit"
        if self.nth is not None:
            hit = f"Its {_ORDINALS.get(self.nth, f'{self.nth}th')} hit in a turn"
        return f"{hit} also {continued(self.effect.describe(Telling(level, 'the victim')))}"


class Charges(Trait):
    run_up: int

    def shape_attack(self, state: State, plan: AttackPlan) -> None:
        if plan.style == MELEE and plan.attacker.steps >= self.run_up:
            plan.blows = [blow.but(damage=blow.damage.times(2)) for blow in plan.blows]

    def describe(self, level: int) -> str:
        return (
            f"Charges: rolls double the damage dice after {counted(self.run_up, 'step')} or more."
        )


class HuntsInPacks(Trait):
    to_hit: int

    def shape_attack(self, state: State, plan: AttackPlan) -> None:
        allies = (u for u in state.side_units(plan.attacker.side) if u.id != plan.attacker.id)
        if any(state.terrain.are_beside(ally.at, plan.target.at) for ally in allies):
            plan.add("pack", self.to_hit)

    def describe(self, level: int) -> str:
        return f"Gangs up: {signed(self.to_hit)} to hit anyone who is beside one of its friends."


class Rages(Trait):
    to_hit: int
    extra: Dice

    def shape_attack(self, state: State, plan: AttackPlan) -> None:
        if plan.attacker.hp < plan.attacker.max_hp:
            plan.add("rage", self.to_hit)
            plan.extra_damage.append(self.extra)

    def describe(self, level: int) -> str:
        return f"Rages while wounded: {signed(self.to_hit)} to hit and {self.extra} extra damage."


class StingsOnce(Trait):
    def after_attacking(self, state: State, plan: AttackPlan) -> None:
        if _hits_so_far(plan):
            kill(state, plan.attacker, "sting", None)

    def estimate_hitting(self, state: State, plan: AttackPlan, hits: Spread) -> list[Prospect]:
        return [Downfall(odds.at_least(hits, 1), plan.attacker)]

    def describe(self, level: int) -> str:
        return "Dies as soon as it lands a hit."


class ManyHeaded(Trait):
    """Each attack is a head, and wounds cut heads off."""

    def shape_attack(self, state: State, plan: AttackPlan) -> None:
        unit = plan.attacker
        plan.blows = [b.but(times=-(-b.times * unit.hp // unit.max_hp)) for b in plan.blows]

    def describe(self, level: int) -> str:
        return "Bites with every head, but loses heads as it is wounded."


class Rampages(Trait):
    def after_killing(self, state: State, unit: Unit) -> None:
        if victim := self._next_victim(state, unit):
            state.then(Strike(unit.id, victim.id))

    def estimate_killing(self, state: State, plan: AttackPlan) -> list[Prospect]:
        victim = self._next_victim(state, plan.attacker, plan.target)
        return [PlannedAttack(CERTAIN, plan_melee(state, plan.attacker, victim))] if victim else []

    def _next_victim(self, state: State, unit: Unit, killed: Unit | None = None) -> Unit | None:
        in_reach = (e for e in state.enemies(unit) if e is not killed and can_reach(state, unit, e))
        near = [enemy for enemy in in_reach if not is_hidden(state, enemy)]
        return min(near, key=lambda enemy: (enemy.hp, enemy.at), default=None)

    def describe(self, level: int) -> str:
        return "Follows a kill with a free attack on the weakest enemy beside it."
