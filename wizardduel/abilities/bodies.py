"""Traits of a creature's body: how it moves, senses, mends and takes harm."""

from __future__ import annotations

from wizardduel.abilities.effects import TargetEffect
from wizardduel.base import odds
from wizardduel.base.odds import CERTAIN
from wizardduel.base.wording import (
    continued,
    counted,
    within,
)
from wizardduel.model.events import Damaged
from wizardduel.model.hooks import AttackPlan, Trait, Usage
from wizardduel.model.prospects import Affliction, Prospect
from wizardduel.model.state import State
from wizardduel.model.telling import Telling
from wizardduel.model.units import NOBODY, Unit
from wizardduel.rules import forecast
from wizardduel.rules.combat import BLOW, MAGIC
from wizardduel.rules.conditions import afflict
from wizardduel.rules.harm import heal


class Flies(Trait):
    def flies(self) -> bool:
        return True

    def describe(self, level: int) -> str:
        return "Flies over hazards and most things on the floor, but not over blocks."


class SeesInvisible(Trait):
    within: int

    def sees_invisible_within(self) -> int:
        return self.within

    def describe(self, level: int) -> str:
        return f"Reveals invisible enemies {within(self.within)}."


class FightsBlind(Trait):
    def shape_attack(self, state: State, plan: AttackPlan) -> None:
        plan.modifiers = [part for part in plan.modifiers if part.name != "darkness"]

    def describe(self, level: int) -> str:
        return "Fights just as well in darkness."


class Fades(Trait):
    condition: str

    def at_turn_start(self, state: State, unit: Unit) -> None:
        if not unit.has(self.condition):
            afflict(state, unit, self.condition, None, unit, unit.id)

    def estimate_round(self, state: State, unit: Unit) -> list[Prospect]:
        return [Affliction(CERTAIN, unit, self.condition, 1)]

    def describe(self, level: int) -> str:
        return f"Turns {self.condition} as each of its turns begins."


class Reflects(Trait):
    cause: str

    def reflects(self, cause: str) -> bool:
        return cause == self.cause

    def describe(self, level: int) -> str:
        return f"Turns a {self.cause} back on whoever sent it."


class Regenerates(Trait):
    amount: int
    unless: tuple[str, ...] = ()

    @property
    def _scorched(self) -> str:
        """Its tally's name. A creature may also regenerate by an item, which keeps its own."""
        return f"{self.tag} {self.amount}"

    def after_being_hurt(self, state: State, unit: Unit, tags: tuple[str, ...]) -> None:
        if any(tag in tags for tag in self.unless):
            unit.set_tally(self._scorched, 1)

    def at_turn_start(self, state: State, unit: Unit) -> None:
        if not unit.tally(self._scorched) and unit.hp < unit.max_hp:
            heal(state, unit, self.amount)
        unit.set_tally(self._scorched, 0)

    def estimate_round(self, state: State, unit: Unit) -> list[Prospect]:
        return [forecast.mending(state, unit, odds.exactly(self.amount))]

    def describe(self, level: int) -> str:
        stop = f", unless just hurt by {' or '.join(self.unless)}" if self.unless else ""
        return f"Regains {counted(self.amount, 'hit point')} a turn{stop}."


class OnlyMagicHarms(Trait):
    def shape_damage(self, amount: int, tags: tuple[str, ...]) -> int:
        return amount // 2 if BLOW in tags and MAGIC not in tags else amount

    def describe(self, level: int) -> str:
        return "Takes half damage from attacks, except those of a magic weapon."


class Tough(Trait):
    def shape_damage(self, amount: int, tags: tuple[str, ...]) -> int:
        return amount // 2

    def describe(self, level: int) -> str:
        return "Takes only half damage."


class Vulnerable(Trait):
    element: str

    def shape_damage(self, amount: int, tags: tuple[str, ...]) -> int:
        return amount * 2 if self.element in tags else amount

    def describe(self, level: int) -> str:
        return f"Takes double damage from {self.element}."


class WhenHurtBy(Trait):
    elements: tuple[str, ...]
    effect: TargetEffect

    def after_being_hurt(self, state: State, unit: Unit, tags: tuple[str, ...]) -> None:
        if any(element in tags for element in self.elements):
            by = next((e.by for e in reversed(state.events) if isinstance(e, Damaged)), None)
            # Whoever dealt it may be dead, so the wizard whose turn it is stands in as the user.
            user = state.units.get(state.turn, unit)
            self.effect.apply(state, Usage(user.kind, user, unit.at, unit, False, by or NOBODY))

    def describe(self, level: int) -> str:
        effect = continued(self.effect.describe(Telling(level, "it")))
        return f"Being hurt by {' or '.join(self.elements)} {effect}"


class Aura(Trait):
    effect: TargetEffect

    def at_turn_end(self, state: State, unit: Unit) -> None:
        state.for_each_creature(
            state.enemies_beside(unit), lambda enemy: self.effect.inflict(state, unit, enemy)
        )

    def estimate_round(self, state: State, unit: Unit) -> list[Prospect]:
        return [
            prospect
            for enemy in state.enemies_beside(unit)
            for prospect in self.effect.estimate_inflicting(state, unit, enemy)
        ]

    def describe(self, level: int) -> str:
        effect = continued(self.effect.describe(Telling(level, "enemies beside it")))
        return f"As its turn ends, it {effect}"
