"""Traits that answer a blow, or death."""

from __future__ import annotations

from wizardduel.abilities.effects import TargetEffect
from wizardduel.base.dice import Dice
from wizardduel.base.odds import CERTAIN
from wizardduel.base.wording import (
    one,
    span,
)
from wizardduel.model.hooks import AttackPlan, Trait
from wizardduel.model.prospects import Prospect, Reinforcement
from wizardduel.model.state import State
from wizardduel.model.telling import Telling
from wizardduel.model.units import Bones, Unit, spoken
from wizardduel.rules.attack_plans import MELEE
from wizardduel.rules.checks import roll
from wizardduel.rules.combat import MAGIC
from wizardduel.rules.minions import has_room, summon


class Dodges(Trait):
    def shape_defence(self, state: State, plan: AttackPlan) -> None:
        plan.can_be_dodged = True

    def describe(self, level: int) -> str:
        return "Dodges a hit if it makes a Dexterity save."


class WhenHit(Trait):
    """Whoever hits it in melee meets an effect."""

    effect: TargetEffect

    def after_being_hit(self, state: State, plan: AttackPlan) -> None:
        if plan.style == MELEE:
            self.effect.inflict(state, plan.target, plan.attacker)

    def estimate_being_hit(self, state: State, plan: AttackPlan) -> list[Prospect]:
        if plan.style != MELEE:
            return []
        return self.effect.estimate_inflicting(state, plan.target, plan.attacker)

    def describe(self, level: int) -> str:
        return self.effect.describe(Telling(level, "whoever hits it in melee"))


class Splits(Trait):
    """A hit from a weapon with this tag makes another of its kind, or of a lesser one."""

    weapon_tag: str
    into: str | None = None

    def after_being_hit(self, state: State, plan: AttackPlan) -> None:
        if plan.item and self.weapon_tag in plan.tags:
            summon(state, self.into or plan.target.kind, plan.target.side, plan.target.at, "split")

    def estimate_being_hit(self, state: State, plan: AttackPlan) -> list[Prospect]:
        side = plan.target.side
        if plan.item and self.weapon_tag in plan.tags and has_room(state, side):
            return [Reinforcement(CERTAIN, side, self.into or plan.target.kind)]
        return []

    def describe(self, level: int) -> str:
        weapon = "magic weapon" if self.weapon_tag == MAGIC else self.weapon_tag
        twin = f"Splits off {one(spoken(self.into))}" if self.into else "Splits in two"
        return f"{twin} when {one(weapon)} hits it."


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
            f"Rises again {span(self.rounds)} after it dies, with {self.hp_lost} fewer hit "
            "points, unless its bones are pounded to dust."
        )
