"""Effects that take hit points away, or give them back."""

from __future__ import annotations

from wizardduel.abilities.effects import TargetEffect, shrugs_off, unless
from wizardduel.abilities.wording import counted
from wizardduel.base.dice import Dice
from wizardduel.model.events import Unaffected, Withered
from wizardduel.model.hooks import Usage
from wizardduel.model.ruleset import Blow, ByLevel
from wizardduel.model.state import State
from wizardduel.model.units import Unit, spoken
from wizardduel.rules.attack_plans import plan_hurl, plan_melee
from wizardduel.rules.checks import roll, saves
from wizardduel.rules.combat import resolve
from wizardduel.rules.figures import is_immune
from wizardduel.rules.harm import damage, heal, is_alive, strike_dead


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


class Harm(TargetEffect):
    """Damage of an `element`, which a `save` halves. `more_dice` are added with level."""

    dice: Dice
    element: str | None = None
    save: str | None = None
    more_dice: ByLevel = ByLevel()

    def _dice(self, level: int) -> Dice:
        return self.dice.but(count=self.dice.count + self.more_dice.at(level))

    def affect(self, state: State, usage: Usage, target: Unit) -> None:
        tags = (self.element,) if self.element else ()
        if self.element and is_immune(state, target, self.element):
            state.emit(Unaffected(target.who, self.element))
            return
        against = (self.element or "blast", *(("spells",) if usage.is_spell else ()))
        is_halved = self.save is not None and saves(state, target, self.save, against)
        amount = roll(state, "damage", self._dice(usage.user.level), by=target)
        damage(state, target, amount // 2 if is_halved else amount, usage.name, tags)

    def describe(self, level: int) -> str:
        half = f", or half with a {self.save.capitalize()} save" if self.save else ""
        sort = f" {self.element}" if self.element else ""
        return f"The target takes {self._dice(level)}{sort} damage{half}."


class Drain(TargetEffect):
    """The user gains what the target loses. If it `withers`, the loss is for good."""

    dice: Dice
    withers: bool = False

    def affect(self, state: State, usage: Usage, target: Unit) -> None:
        if shrugs_off(state, usage, target, "draining", None):
            return
        before = target.hp
        damage(state, target, roll(state, "damage", self.dice, by=usage.user), "draining")
        lost = before - target.hp
        if self.withers and lost and is_alive(state, target):
            target.max_hp -= lost
            state.emit(Withered(target.who, target.max_hp))
        if usage.user.hp < usage.user.max_hp:
            heal(state, usage.user, lost)

    def describe(self, level: int) -> str:
        for_good = ", which cannot be healed" if self.withers else ""
        return f"It drinks {self.dice} more of the target's hit points{for_good}."


class Slay(TargetEffect):
    """Save or die. It does nothing to a creature of more than `up_to` hit dice."""

    cause: str
    save: str
    up_to: int | None = None

    def affect(self, state: State, usage: Usage, target: Unit) -> None:
        if self.up_to is not None and target.level > self.up_to:
            return
        if not shrugs_off(state, usage, target, self.cause, self.save):
            strike_dead(state, target, self.cause)

    def describe(self, level: int) -> str:
        who = f"A target of up to {self.up_to} hit dice" if self.up_to else "The target"
        return f"{who} dies of {self.cause}{unless(self.save)}. A wizard is only badly hurt."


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


class Hurl(TargetEffect):
    missile: Blow

    def affect(self, state: State, usage: Usage, target: Unit) -> None:
        resolve(state, plan_hurl(state, usage.user, target, self.missile))

    def describe(self, level: int) -> str:
        missile = self.missile
        return (
            f"A ranged attack: {counted(missile.times, spoken(missile.name))} of {missile.damage}."
        )


class Heal(TargetEffect):
    amount: Dice
    growth: ByLevel = ByLevel()

    def _dice(self, level: int) -> Dice:
        return self.amount.plus(self.growth.at(level))

    def affect(self, state: State, usage: Usage, target: Unit) -> None:
        heal(state, target, roll(state, "healing", self._dice(usage.user.level), by=usage.user))

    def describe(self, level: int) -> str:
        return f"Restores {self._dice(level)} hit points."
