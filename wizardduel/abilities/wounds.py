"""Effects that take hit points away, or give them back."""

from __future__ import annotations

from wizardduel.abilities.effects import TargetEffect, dangers_of, shrugs_off, taking_chance, unless
from wizardduel.base import odds
from wizardduel.base.dice import Dice
from wizardduel.base.odds import CERTAIN
from wizardduel.base.wording import (
    counted,
    some,
)
from wizardduel.model.actions import Attack
from wizardduel.model.events import Unaffected, Withered
from wizardduel.model.hooks import AttackPlan, Usage
from wizardduel.model.prospects import PlannedAttack, Prospect, given
from wizardduel.model.ruleset import Blow, ByLevel
from wizardduel.model.state import State
from wizardduel.model.telling import Telling
from wizardduel.model.units import Unit, spoken
from wizardduel.rules import forecast
from wizardduel.rules.attack_plans import plan_action, plan_hurl
from wizardduel.rules.checks import roll, saves
from wizardduel.rules.combat import resolve
from wizardduel.rules.figures import is_immune
from wizardduel.rules.harm import damage, heal, is_alive, strike_dead

_DOOMS = {"swallowing": "Swallows {} whole", "petrification": "Turns {} to stone for good"}


class Missiles(TargetEffect):
    """Darts that never miss: one, and one more at every odd level."""

    each: Dice

    def count(self, level: int) -> int:
        return 1 + (level - 1) // 2

    def affect(self, state: State, usage: Usage, target: Unit) -> None:
        volley = self.each.times(self.count(usage.user.level))
        damage(state, target, roll(state, "damage", volley, by=usage.user), usage.name, by=usage.by)

    def promise(self, state: State, usage: Usage, target: Unit) -> list[Prospect]:
        volley = self.each.times(self.count(usage.user.level))
        return forecast.harm(state, target, odds.rolled(volley))

    def describe(self, told: Telling) -> str:
        count = self.count(told.level)
        if count == 1:
            return f"Hits {told.target} for {self.each} damage, and never misses."
        return f"Hits {told.target} {count} times for {self.each} damage each, and never misses."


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
        against = dangers_of(usage, self.element or "blast")
        is_halved = self.save is not None and saves(state, target, self.save, against)
        amount = roll(state, "damage", self._dice(usage.user.level), by=target)
        damage(state, target, amount // 2 if is_halved else amount, usage.name, tags, by=usage.by)

    def promise(self, state: State, usage: Usage, target: Unit) -> list[Prospect]:
        if self.element and is_immune(state, target, self.element):
            return []
        harm = odds.rolled(self._dice(usage.user.level))
        whole = taking_chance(state, usage, target, self.element or "blast", self.save)
        if whole < CERTAIN:
            harm = odds.either(whole, harm, odds.changed(harm, lambda amount: amount // 2))
        return forecast.harm(state, target, harm, (self.element,) if self.element else ())

    def describe(self, told: Telling) -> str:
        half = f" A {self.save.capitalize()} save halves it." if self.save else ""
        sort = f" {self.element}" if self.element else ""
        return f"Deals {self._dice(told.level)}{sort} damage to {told.target}.{half}"


class Drain(TargetEffect):
    """The user gains what the target loses. If it `withers`, the loss is for good."""

    dice: Dice
    withers: bool = False

    def affect(self, state: State, usage: Usage, target: Unit) -> None:
        if shrugs_off(state, usage, target, "draining", None):
            return
        before = target.hp
        amount = roll(state, "damage", self.dice, by=usage.user)
        damage(state, target, amount, "draining", by=usage.by)
        lost = before - target.hp
        if self.withers and lost and is_alive(state, target):
            target.max_hp -= lost
            state.emit(Withered(target.who, target.max_hp, usage.by))
        if usage.user.hp < usage.user.max_hp:
            heal(state, usage.user, lost)

    def promise(self, state: State, usage: Usage, target: Unit) -> list[Prospect]:
        wound = forecast.wound(state, target, odds.rolled(self.dice))
        chance = taking_chance(state, usage, target, "draining", None)
        lost = odds.changed(wound.damage, lambda amount: min(amount, target.hp))
        return given(chance, [wound, forecast.mending(state, usage.user, lost)])

    def describe(self, told: Telling) -> str:
        for_good = " for good" if self.withers else ""
        return f"Drains {self.dice} hit points from {told.target}{for_good}, and heals by as much."


class Slay(TargetEffect):
    """Save or die. It does nothing to a creature of more than `up_to` hit dice."""

    cause: str
    save: str
    up_to: int | None = None

    def affect(self, state: State, usage: Usage, target: Unit) -> None:
        if self.up_to is not None and target.level > self.up_to:
            return
        if not shrugs_off(state, usage, target, self.cause, self.save):
            strike_dead(state, target, self.cause, usage.by)

    def promise(self, state: State, usage: Usage, target: Unit) -> list[Prospect]:
        if self.up_to is not None and target.level > self.up_to:
            return []
        chance = taking_chance(state, usage, target, self.cause, self.save)
        return given(chance, [forecast.deadly(state, target)])

    def describe(self, told: Telling) -> str:
        doom = _DOOMS.get(self.cause, f"Kills {{}} with {self.cause}").format(told.target)
        size = f" Anyone with over {counted(self.up_to, 'hit die')} is safe." if self.up_to else ""
        return f"{doom}{unless(self.save)}.{size} A wizard is only badly hurt."


class SureStrike(TargetEffect):
    """The user's usual attack, as an automatic hit for double damage. A hit also has `rider`."""

    rider: TargetEffect

    def _plan(self, state: State, user: Unit, target: Unit) -> AttackPlan:
        plan = plan_action(state, user, Attack(user.at, target.at))
        plan.is_feat = True
        return plan

    def affect(self, state: State, usage: Usage, target: Unit) -> None:
        hits_before = len(target.hit_by)
        resolve(state, self._plan(state, usage.user, target))
        if len(target.hit_by) > hits_before:
            self.rider.apply(state, usage)

    def promise(self, state: State, usage: Usage, target: Unit) -> list[Prospect]:
        plan = self._plan(state, usage.user, target)
        return [PlannedAttack(CERTAIN, plan, tuple(self.rider.estimate(state, usage)))]

    def describe(self, told: Telling) -> str:
        rider = self.rider.continuing(told, "them")
        return f"Hits {told.target} for double damage, and never misses. Also {rider}"


class Hurl(TargetEffect):
    missile: Blow

    def affect(self, state: State, usage: Usage, target: Unit) -> None:
        resolve(state, plan_hurl(state, usage.user, target, self.missile))

    def promise(self, state: State, usage: Usage, target: Unit) -> list[Prospect]:
        return [PlannedAttack(CERTAIN, plan_hurl(state, usage.user, target, self.missile))]

    def describe(self, told: Telling) -> str:
        missiles = some(Dice(0, 1, self.missile.times), spoken(self.missile.name))
        hit = "each hit" if self.missile.times > 1 else "a hit"
        return f"Hurls {missiles} at {told.target}, for {self.missile.damage} damage on {hit}."


class Heal(TargetEffect):
    amount: Dice
    growth: ByLevel = ByLevel()

    def _dice(self, level: int) -> Dice:
        return self.amount.plus(self.growth.at(level))

    def affect(self, state: State, usage: Usage, target: Unit) -> None:
        heal(state, target, roll(state, "healing", self._dice(usage.user.level), by=usage.user))

    def promise(self, state: State, usage: Usage, target: Unit) -> list[Prospect]:
        return [forecast.mending(state, target, odds.rolled(self._dice(usage.user.level)))]

    def describe(self, told: Telling) -> str:
        return f"Restores {self._dice(told.level)} hit points to {told.target}."
