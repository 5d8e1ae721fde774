"""The base of effects on one creature, and the effects that wrap others."""

from __future__ import annotations

from typing import ClassVar

from wizardduel.base.grid import Mask, Square
from wizardduel.base.odds import CERTAIN, Chance
from wizardduel.base.wording import (
    continued,
)
from wizardduel.model.events import Modifier, Reflected, Unaffected
from wizardduel.model.hooks import Effect, Usage
from wizardduel.model.prospects import Prospect, given
from wizardduel.model.state import State
from wizardduel.model.telling import Telling
from wizardduel.model.units import Unit
from wizardduel.rules import forecast
from wizardduel.rules.checks import passes, saves
from wizardduel.rules.figures import is_immune, traits_of
from wizardduel.rules.harm import is_alive


def shrugs_off(state: State, usage: Usage, target: Unit, cause: str, save: str | None) -> bool:
    """Whether the target is immune to the cause, or makes its save against it."""
    if is_immune(state, target, cause):
        state.emit(Unaffected(target.who, cause))
        return True
    return save is not None and saves(state, target, save, dangers_of(usage, cause))


def taking_chance(state: State, usage: Usage, target: Unit, cause: str, save: str | None) -> Chance:
    """The chance that the target does not shrug it off."""
    if is_immune(state, target, cause):
        return 0
    if save is None:
        return CERTAIN
    return CERTAIN - forecast.save_chance(state, target, save, dangers_of(usage, cause))


def dangers_of(usage: Usage, cause: str) -> tuple[str, ...]:
    return (cause, "spells") if usage.is_spell else (cause,)


def unless(save: str | None) -> str:
    return f", unless they make a {save.capitalize()} save" if save else ""


def passes_skill(state: State, unit: Unit, purpose: str, target: int) -> bool:
    """A class's own skill: d20 and half the level, with no attribute."""
    modifiers = [Modifier("level", unit.level // 2)] if unit.level > 1 else []
    return passes(state, purpose, unit, modifiers, target)


def skill_chance(level: int, target: int) -> Chance:
    return forecast.check_chance(level // 2, target)


def describe_skill(level: int, target: int) -> str:
    return f"It works {100 * skill_chance(level, target) // CERTAIN}% of the time."


class TargetEffect(Effect):
    """Does nothing once its target is gone."""

    # Whether a card tells it after the other effect of a pair, whichever happens first.
    is_told_last: ClassVar[bool] = False

    def apply(self, state: State, usage: Usage) -> None:
        if usage.target and is_alive(state, usage.target):
            self.affect(state, usage, usage.target)

    def affect(self, state: State, usage: Usage, target: Unit) -> None:
        raise NotImplementedError

    def apply_to_each(self, state: State, usage: Usage, units: list[Unit]) -> None:
        state.for_each_creature(units, lambda u: self.apply(state, usage.but(at=u.at, target=u)))

    def estimate(self, state: State, usage: Usage) -> list[Prospect]:
        return self.promise(state, usage, usage.target) if usage.target else []

    def estimate_each(self, state: State, usage: Usage, units: list[Unit]) -> list[Prospect]:
        return [p for u in units for p in self.estimate(state, usage.but(at=u.at, target=u))]

    def promise(self, state: State, usage: Usage, target: Unit) -> list[Prospect]:
        """What `affect` may bring about."""
        raise NotImplementedError

    def continuing(self, told: Telling, target: str) -> str:
        """Its description, for another target, to end a sentence that other words began."""
        return continued(self.describe(told.of(target)))

    def inflict(self, state: State, source: Unit, target: Unit) -> None:
        """Apply it with no power being used, as a trait does."""
        self.apply(state, _unbidden(source, target))

    def estimate_inflicting(self, state: State, source: Unit, target: Unit) -> list[Prospect]:
        return self.estimate(state, _unbidden(source, target))


def _unbidden(source: Unit, target: Unit) -> Usage:
    return Usage(source.kind, source, target.at, target, is_spell=False)


class Both(TargetEffect):
    first: TargetEffect
    second: TargetEffect

    def affect(self, state: State, usage: Usage, target: Unit) -> None:
        self.first.apply(state, usage)
        self.second.apply(state, usage)

    def promise(self, state: State, usage: Usage, target: Unit) -> list[Prospect]:
        return forecast.one_after_another(state, usage, (self.first, self.second))

    def describe(self, told: Telling) -> str:
        main, extra = sorted((self.first, self.second), key=lambda effect: effect.is_told_last)
        return f"{main.describe(told)} Also {extra.continuing(told, 'them')}"


class OnUser(Effect):
    effect: TargetEffect

    def apply(self, state: State, usage: Usage) -> None:
        self.effect.apply(state, usage.but(at=usage.user.at, target=usage.user))

    def estimate(self, state: State, usage: Usage) -> list[Prospect]:
        return self.effect.estimate(state, usage.but(at=usage.user.at, target=usage.user))

    def describe(self, told: Telling) -> str:
        return self.effect.describe(told.of(told.voice.oneself))

    def footprint(self, state: State, user: Unit, at: Square) -> Mask:
        return 0


class Skilled(Effect):
    target: int
    effect: Effect

    def apply(self, state: State, usage: Usage) -> None:
        if passes_skill(state, usage.user, usage.name, self.target):
            self.effect.apply(state, usage)

    def estimate(self, state: State, usage: Usage) -> list[Prospect]:
        return given(
            skill_chance(usage.user.level, self.target), self.effect.estimate(state, usage)
        )

    def describe(self, told: Telling) -> str:
        return f"{self.effect.describe(told)} {describe_skill(told.level, self.target)}"


class Gaze(TargetEffect):
    """A target that reflects gazes sends the effect back, once."""

    effect: TargetEffect

    def affect(self, state: State, usage: Usage, target: Unit) -> None:
        met = self._as_met(state, usage, target)
        if met is not usage:
            state.emit(Reflected(target.who, self.tag))
        self.effect.apply(state, met)

    def _as_met(self, state: State, usage: Usage, target: Unit) -> Usage:
        if any(trait.reflects(self.tag) for trait in traits_of(state, target)):
            return usage.but(user=target, at=usage.user.at, target=usage.user)
        return usage

    def promise(self, state: State, usage: Usage, target: Unit) -> list[Prospect]:
        return self.effect.estimate(state, self._as_met(state, usage, target))

    def describe(self, told: Telling) -> str:
        return f"{self.effect.describe(told)} A mirror turns this gaze back."
