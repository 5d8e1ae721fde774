"""Damage, healing and death."""

from __future__ import annotations

from wizardduel.model.events import Damaged, Died, Dropped, Healed
from wizardduel.model.state import State
from wizardduel.model.units import FloorItem, Unit
from wizardduel.rules.checks import roll
from wizardduel.rules.conditions import rouse
from wizardduel.rules.figures import traits_of


def is_alive(state: State, unit: Unit) -> bool:
    return unit.id in state.units


def damage(state: State, unit: Unit, amount: int, cause: str, *, spares: bool = False) -> None:
    """Take hit points away. A blow that `spares` leaves at least one."""
    amount = max(0, min(amount, unit.hp - 1) if spares else amount)
    unit.hp = max(0, unit.hp - amount)
    state.emit(Damaged(unit.who, amount, unit.hp, cause))
    if unit.hp:
        rouse(state, unit)
    else:
        kill(state, unit, cause)


def heal(state: State, unit: Unit, amount: int) -> None:
    amount = min(amount, unit.max_hp - unit.hp)
    unit.hp += amount
    state.emit(Healed(unit.who, amount, unit.hp))


def strike_dead(state: State, unit: Unit, cause: str) -> None:
    """The end of a failed save against death. A main wizard is only hurt."""
    if unit.is_wizard:
        damage(state, unit, roll(state, "damage", state.ruleset.figures.deadly_damage), cause)
    else:
        kill(state, unit, cause)


def kill(state: State, unit: Unit, cause: str) -> None:
    destroy(state, unit, cause)
    for trait in traits_of(state, unit):
        trait.after_dying(state, unit)


def destroy(state: State, unit: Unit, cause: str) -> None:
    """Kill so that nothing is left to rise again."""
    unit.hp = 0
    del state.units[unit.id]
    state.emit(Died(unit.who, cause))
    spill_pack(state, unit)


def spill_pack(state: State, unit: Unit) -> None:
    """A creature that leaves the table drops what it was handed or found."""
    for thing in unit.pack:
        if not thing.own:
            state.items += (FloorItem(thing, unit.at),)
            state.emit(Dropped(unit.who, thing.kind, unit.at))
