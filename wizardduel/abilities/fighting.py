"""Traits that change how a creature fights, is hit, or dies."""

from __future__ import annotations

from wizardduel.abilities.effects import TargetEffect
from wizardduel.base.dice import Dice
from wizardduel.model.hooks import AttackPlan, Trait, Usage
from wizardduel.model.state import State
from wizardduel.model.units import Bones, Unit
from wizardduel.rules.attack_plans import can_reach
from wizardduel.rules.checks import roll
from wizardduel.rules.combat import Strike
from wizardduel.rules.minions import summon
from wizardduel.rules.vision import sees


class CriticalHits(Trait):
    def shape_attack(self, state: State, plan: AttackPlan) -> None:
        plan.twenty_doubles = True

    def describe(self, level: int) -> str:
        return "A natural 20 deals double damage."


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
            f"{self.to_hit:+} to hit and {self.extra} more damage once an ally has hit this turn."
        )


class Ambushes(Trait):
    to_hit: int

    def at_turn_start(self, state: State, unit: Unit) -> None:
        watchers = (other for other in state.units.values() if sees(state, other.at, unit.at))
        unit.set_tally(self.tag, sum(1 << other.id for other in watchers))

    def shape_attack(self, state: State, plan: AttackPlan) -> None:
        if not plan.attacker.tally(self.tag) >> plan.target.id & 1:
            plan.add("ambush", self.to_hit)

    def describe(self, level: int) -> str:
        return f"{self.to_hit:+} to hit anyone who could not see it when its turn began."


class OnHit(Trait):
    """Each of its natural attacks that lands also has an effect."""

    effect: TargetEffect

    def after_hitting(self, state: State, plan: AttackPlan) -> None:
        if plan.item is None:
            usage = Usage(plan.attacker.kind, plan.attacker, plan.target.at, plan.target, False)
            self.effect.apply(state, usage)

    def describe(self, level: int) -> str:
        return f"On a hit: {self.effect.describe(level)}"


class ManyHeaded(Trait):
    """Each attack is a head, and wounds cut heads off."""

    def shape_attack(self, state: State, plan: AttackPlan) -> None:
        unit = plan.attacker
        plan.blows = [b.but(times=-(-b.times * unit.hp // unit.max_hp)) for b in plan.blows]

    def describe(self, level: int) -> str:
        return "Each head bites. It loses a head with each head's share of its hit points."


class Rampages(Trait):
    def after_killing(self, state: State, unit: Unit) -> None:
        if near := [enemy for enemy in state.enemies(unit) if can_reach(state, unit, enemy)]:
            state.then(Strike(unit.id, min(near, key=lambda enemy: (enemy.hp, enemy.at)).id))

    def describe(self, level: int) -> str:
        return "After a kill it at once attacks the weakest enemy beside it."


class Dodges(Trait):
    def shape_defence(self, state: State, plan: AttackPlan) -> None:
        plan.can_be_dodged = True

    def describe(self, level: int) -> str:
        return "When hit it makes a save, and a success turns the hit into a miss."


class Splits(Trait):
    """A hit from a weapon with this tag makes another of its kind."""

    weapon_tag: str

    def after_being_hit(self, state: State, plan: AttackPlan) -> None:
        if plan.item and self.weapon_tag in plan.item.tags:
            summon(state, plan.target.kind, plan.target.side, plan.target.at, "split")

    def describe(self, level: int) -> str:
        return f"When a {self.weapon_tag} weapon hits it, another appears beside it."


class RisesAgain(Trait):
    rounds: Dice
    hp_lost: int

    def after_dying(self, state: State, unit: Unit) -> None:
        if unit.max_hp > self.hp_lost:
            rises_on = state.expiry(unit.side, roll(state, "rising", self.rounds, by=unit))
            hp = unit.max_hp - self.hp_lost
            state.bones += (Bones(unit.kind, unit.side, unit.at, hp, rises_on),)

    def describe(self, level: int) -> str:
        return (
            f"Unless its bones are pounded to dust, it rises after {self.rounds} rounds with "
            f"{self.hp_lost} fewer hit points."
        )
