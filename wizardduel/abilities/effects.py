"""Effects on one target."""

from __future__ import annotations

from wizardduel.abilities.wording import counted, lasting
from wizardduel.base.dice import Dice
from wizardduel.model.events import BonesPounded, Unaffected
from wizardduel.model.hooks import Effect, Usage
from wizardduel.model.ruleset import ByLevel
from wizardduel.model.state import State
from wizardduel.model.units import NOBODY, Unit, spoken
from wizardduel.rules.attack_plans import plan_melee
from wizardduel.rules.checks import roll, saves
from wizardduel.rules.combat import resolve
from wizardduel.rules.conditions import afflict, cure
from wizardduel.rules.figures import is_immune
from wizardduel.rules.harm import damage, heal, is_alive, strike_dead
from wizardduel.rules.minions import change_sides


def shrugs_off(state: State, usage: Usage, target: Unit, cause: str, save: str | None) -> bool:
    """Whether the target is immune to the cause, or makes its save against it."""
    if is_immune(state, target, cause):
        state.emit(Unaffected(target.who, cause))
        return True
    against = (cause, "spells") if usage.is_spell else (cause,)
    return save is not None and saves(state, target, save, against)


def _unless(save: str | None) -> str:
    return f", unless it makes a {save.capitalize()} save" if save else ""


class TargetEffect(Effect):
    """Does nothing once its target is gone."""

    def apply(self, state: State, usage: Usage) -> None:
        if usage.target and is_alive(state, usage.target):
            self.affect(state, usage, usage.target)

    def affect(self, state: State, usage: Usage, target: Unit) -> None:
        raise NotImplementedError


class Missiles(TargetEffect):
    """Darts that never miss: one, and one more at every odd level."""

    each: Dice

    def count(self, level: int) -> int:
        return 1 + (level - 1) // 2

    def affect(self, state: State, usage: Usage, target: Unit) -> None:
        volley = self.each.times(self.count(usage.user.level))
        damage(state, target, roll(state, "damage", volley, by=usage.user), usage.name)

    def describe(self, level: int) -> str:
        return f"Never misses: {counted(self.count(level), 'missile')} of {self.each}."


class Blast(TargetEffect):
    """Damage that a Dexterity save halves."""

    harm: Dice

    def affect(self, state: State, usage: Usage, target: Unit) -> None:
        halved = shrugs_off(state, usage, target, "blast", "dexterity")
        amount = roll(state, "damage", self.harm, by=usage.user)
        damage(state, target, amount // 2 if halved else amount, usage.name)

    def describe(self, level: int) -> str:
        return f"Deals {self.harm}, or half to one who makes a Dexterity save."


class Heal(TargetEffect):
    amount: Dice
    growth: ByLevel = ByLevel()

    def _dice(self, level: int) -> Dice:
        return self.amount.plus(self.growth.at(level))

    def affect(self, state: State, usage: Usage, target: Unit) -> None:
        heal(state, target, roll(state, "healing", self._dice(usage.user.level), by=usage.user))

    def describe(self, level: int) -> str:
        return f"Restores {self._dice(level)} hit points."


class Inflict(TargetEffect):
    condition: str
    rounds: Dice
    save: str | None = None

    def affect(self, state: State, usage: Usage, target: Unit) -> None:
        cause = state.ruleset.conditions[self.condition].cause
        if not shrugs_off(state, usage, target, cause, self.save):
            rounds = roll(state, "duration", self.rounds, by=usage.user)
            afflict(state, target, self.condition, rounds, usage.user)

    def describe(self, level: int) -> str:
        return f"The target is {spoken(self.condition)} {lasting(self.rounds)}{_unless(self.save)}."


class Cure(TargetEffect):
    condition: str

    def affect(self, state: State, usage: Usage, target: Unit) -> None:
        cure(state, target, self.condition)

    def describe(self, level: int) -> str:
        return f"The target is no longer {spoken(self.condition)}."


class Slay(TargetEffect):
    """Save or die."""

    cause: str
    save: str

    def affect(self, state: State, usage: Usage, target: Unit) -> None:
        if not shrugs_off(state, usage, target, self.cause, self.save):
            strike_dead(state, target, self.cause)

    def describe(self, level: int) -> str:
        return f"The target dies of {self.cause}{_unless(self.save)}. A wizard is only badly hurt."


class Charm(TargetEffect):
    def affect(self, state: State, usage: Usage, target: Unit) -> None:
        if target.side == NOBODY:
            state.emit(Unaffected(target.who, "charm"))
        elif not shrugs_off(state, usage, target, "charm", "wisdom"):
            change_sides(state, target, usage.user.side)

    def describe(self, level: int) -> str:
        return f"A minion changes sides{_unless('wisdom')}."


class SureStrike(TargetEffect):
    """The user's usual attack, as an automatic hit for double damage. A hit also has `rider`."""

    rider: TargetEffect

    def affect(self, state: State, usage: Usage, target: Unit) -> None:
        plan = plan_melee(state, usage.user, target)
        plan.is_feat = True
        hits_before = len(target.hit_by)
        resolve(state, plan)
        if len(target.hit_by) > hits_before:
            self.rider.apply(state, usage)

    def describe(self, level: int) -> str:
        return f"An automatic hit for double damage. {self.rider.describe(level)}"


class PoundBones(Effect):
    def apply(self, state: State, usage: Usage) -> None:
        state.bones = tuple(bones for bones in state.bones if bones.at != usage.at)
        state.emit(BonesPounded(usage.user.who, usage.at))

    def describe(self, level: int) -> str:
        return "Pounds bones to dust, so that they never rise."
