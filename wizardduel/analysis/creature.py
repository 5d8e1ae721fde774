"""A read-only view of one creature in one position."""

from __future__ import annotations

from collections.abc import Callable
from typing import Literal

from wizardduel.base.grid import Mask
from wizardduel.model.actions import Action, Attack, Cast, Use
from wizardduel.model.hooks import AttackPlan
from wizardduel.model.ruleset import ItemKind, Kind, Power
from wizardduel.model.state import State
from wizardduel.model.units import ATTRIBUTES, Unit, other_side
from wizardduel.rules import attack_plans, core, figures, powers, readiness, wizardry
from wizardduel.rules.profiles import profile_of
from wizardduel.rules.stealth import is_hidden
from wizardduel.rules.vision import view_from


class CreatureView:
    """A creature's figures, and what it may do now. The rules work out each when it is read."""

    def __init__(self, state: State, unit: Unit) -> None:
        self._state, self._unit = state, unit

    @property
    def kind(self) -> Kind:
        return figures.kind_of(self._state, self._unit)

    @property
    def armour_class(self) -> int:
        return figures.armour_class(self._state, self._unit)

    @property
    def modifiers(self) -> dict[str, int]:
        return {name: figures.modifier(self._state, self._unit, name) for name in ATTRIBUTES}

    @property
    def pack_size(self) -> int:
        return figures.pack_size(self._state, self._unit, self._unit.pack)

    @property
    def minion_limit(self) -> int:
        """The most minions that its side may have."""
        return figures.minion_limit(self._state, self._unit.side)

    @property
    def usable_items(self) -> list[ItemKind]:
        return figures.usable_items(self._state, self._unit)

    @property
    def working_items(self) -> list[ItemKind]:
        """Those whose traits and powers it has, since they lack nothing that they need."""
        return profile_of(self._state, self._unit).working_items.copy()

    @property
    def powers(self) -> list[Power]:
        """Its own powers, then its items', then those that anyone has, but no spells."""
        return powers.powers_of(self._state, self._unit)

    def power_of(self, action: Cast | Use) -> Power:
        if isinstance(action, Cast):
            return self._state.ruleset.spells[action.name]
        return next(power for power in self.powers if power.name == action.name)

    def uses_left(self, power: Power) -> int | None:
        """How many more times it may use a power, or None if there is no limit."""
        return powers.uses_left(self._unit, power)

    @property
    def usual_attack(self) -> AttackPlan:
        """Its melee attack on a target that earns it no special bonus."""
        target = self._unit.copy()
        target.side, target.conditions, target.hit_by = other_side(target.side), (), ()
        return attack_plans.plan_melee(self._state, self._unit, target)

    def plan_of(self, attack: Attack) -> AttackPlan:
        return attack_plans.plan_action(self._state, self._unit, attack)

    @property
    def is_hidden(self) -> bool:
        return is_hidden(self._state, self._unit)

    @property
    def sight(self) -> Mask:
        """The squares that it sees."""
        return view_from(self._state, self._unit.at)

    @property
    def actions(self) -> list[Action]:
        return core.unit_actions(self._state, self._unit)

    @property
    def steps_left(self) -> int:
        return readiness.steps_left(self._state, self._unit)

    def why_not(self, verb: Literal["anything", "move", "act", "teleport", "shift"]) -> str | None:
        """Why it cannot do that now, or None if it can."""
        return _REFUSALS[verb](self._state, self._unit)


_REFUSALS: dict[str, Callable[[State, Unit], str | None]] = {
    "anything": readiness.why_idle,
    "move": readiness.why_no_move,
    "act": readiness.why_no_action,
    "teleport": wizardry.why_no_teleport,
    "shift": wizardry.why_no_shift,
}
