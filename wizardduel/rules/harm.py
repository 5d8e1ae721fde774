"""Damage, healing and death."""

from __future__ import annotations

from wizardduel.model.events import Damaged, Died, Dropped, Healed, Unaffected
from wizardduel.model.state import State
from wizardduel.model.units import FloorItem, Unit
from wizardduel.rules.checks import roll
from wizardduel.rules.conditions import rouse
from wizardduel.rules.figures import is_immune, traits_of
from wizardduel.rules.patches import FIRE, Spark


def is_alive(state: State, unit: Unit) -> bool:
    return unit.id in state.units


def after_defences(state: State, unit: Unit, amount: int, tags: tuple[str, ...]) -> int:
    for trait in traits_of(state, unit):
        amount = trait.shape_damage(amount, tags)
    return amount


def damage(
    state: State,
    unit: Unit,
    amount: int,
    cause: str,
    tags: tuple[str, ...] = (),
    *,
    by: int | None,
    spares: bool = False,
) -> None:
    """Take hit points away. `tags` say what sort of harm it is. One that `spares` leaves one.

    `by` is the id of the creature that caused it, if any did.
    """
    if FIRE in tags and state.patches:
        state.then(Spark(unit.at, by))
    amount = after_defences(state, unit, amount, tags)
    amount = max(0, min(amount, unit.hp - 1) if spares else amount)
    left = unit.lose_hp(amount)
    state.emit(Damaged(unit.who, amount, left, cause, by))
    if not left:
        kill(state, unit, cause, by)
        return
    rouse(state, unit)
    for trait in traits_of(state, unit) if amount else ():
        trait.after_being_hurt(state, unit, tags)


def heal(state: State, unit: Unit, amount: int) -> None:
    if is_immune(state, unit, "healing"):
        state.emit(Unaffected(unit.who, "healing"))
        return
    amount = min(amount, unit.max_hp - unit.hp)
    unit.hp += amount
    state.emit(Healed(unit.who, amount, unit.hp))


def strike_dead(state: State, unit: Unit, cause: str, by: int | None) -> None:
    """The end of a failed save against death. A main wizard is only hurt."""
    if unit.is_wizard:
        amount = roll(state, "damage", state.ruleset.figures.deadly_damage)
        damage(state, unit, amount, cause, by=by)
    else:
        kill(state, unit, cause, by)


def kill(state: State, unit: Unit, cause: str, by: int | None) -> None:
    destroy(state, unit, cause, by)
    for trait in traits_of(state, unit):
        trait.after_dying(state, unit)


def destroy(state: State, unit: Unit, cause: str, by: int | None) -> None:
    """Kill so that nothing is left to rise again."""
    unit.hp = 0
    del state.units[unit.id]
    state.emit(Died(unit.who, cause, by))
    spill_pack(state, unit)


def spill_pack(state: State, unit: Unit) -> None:
    """A creature that leaves the table drops what it was handed or found."""
    for thing in unit.pack:
        if not thing.own:
            state.items += (FloorItem(thing, unit.at),)
            state.emit(Dropped(unit.who, thing.kind, unit.at))
