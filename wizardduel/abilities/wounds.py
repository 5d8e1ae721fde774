"""Effects that take hit points away, or give them back."""

from __future__ import annotations

from wizardduel.abilities.effects import TargetEffect, dangers_of, shrugs_off, taking_chance, unless
from wizardduel.base import odds
from wizardduel.base.dice import Dice
from wizardduel.base.odds import CERTAIN
from wizardduel.base.wording import counted, some
from wizardduel.model.actions import Attack
from wizardduel.model.events import Unaffected, Withered
from wizardduel.model.hooks import AttackPlan, Usage
from wizardduel.model.prospects import PlannedAttack, Prospect, given
from wizardduel.model.ruleset import Blow, ByLevel
from wizardduel.model.state import State
from wizardduel.model.units import Unit, spoken
from wizardduel.rules import forecast
from wizardduel.rules.attack_plans import plan_action, plan_hurl
from wizardduel.rules.checks import roll, saves
from wizardduel.rules.combat import resolve
from wizardduel.rules.figures import is_immune
from wizardduel.rules.harm import damage, heal, is_alive, strike_dead

_DOOMS = {"swallowing": "is swallowed and dies", "petrification": "turns to stone and dies"}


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

    def predicate(self, level: int) -> str:
        count = self.count(level)
        if count == 1:
            return f"takes {self.each} damage from a missile that never misses"
        return f"takes {self.each} damage from each of {count} missiles that never miss"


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

    def predicate(self, level: int) -> str:
        half = f", or half with a {self.save.capitalize()} save" if self.save else ""
        sort = f" {self.element}" if self.element else ""
        return f"takes {self._dice(level)}{sort} damage{half}"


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

    def predicate(self, level: int) -> str:
        for_good = " for good" if self.withers else ""
        return f"loses {self.dice} more hit points{for_good}, which heal the attacker"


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

    def predicate(self, level: int) -> str:
        doom = _DOOMS.get(self.cause, f"dies of {self.cause}")
        size = f" if it has at most {counted(self.up_to, 'hit die')}" if self.up_to else ""
        return f"{doom}{size}{unless(self.save)}. A wizard is only badly hurt"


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

    def predicate(self, level: int) -> str:
        return f"is hit without a roll for double damage, and {self.rider.predicate(level)}"


class Hurl(TargetEffect):
    missile: Blow

    def affect(self, state: State, usage: Usage, target: Unit) -> None:
        resolve(state, plan_hurl(state, usage.user, target, self.missile))

    def promise(self, state: State, usage: Usage, target: Unit) -> list[Prospect]:
        return [PlannedAttack(CERTAIN, plan_hurl(state, usage.user, target, self.missile))]

    def predicate(self, level: int) -> str:
        missiles = some(Dice(0, 1, self.missile.times), spoken(self.missile.name))
        each = " each" if self.missile.times > 1 else ""
        return f"is attacked at range with {missiles}, for {self.missile.damage} damage{each}"


class Heal(TargetEffect):
    amount: Dice
    growth: ByLevel = ByLevel()

    def _dice(self, level: int) -> Dice:
        return self.amount.plus(self.growth.at(level))

    def affect(self, state: State, usage: Usage, target: Unit) -> None:
        heal(state, target, roll(state, "healing", self._dice(usage.user.level), by=usage.user))

    def promise(self, state: State, usage: Usage, target: Unit) -> list[Prospect]:
        return [forecast.mending(state, target, odds.rolled(self._dice(usage.user.level)))]

    def predicate(self, level: int) -> str:
        return f"regains {self._dice(level)} hit points"
