"""Conditions that come and go, and the rule that no wizard loses two turns in a row."""

from __future__ import annotations

from collections.abc import Collection

from wizardduel.model import costs
from wizardduel.model.events import Afflicted, Recovered, Unaffected
from wizardduel.model.ruleset import ConditionKind
from wizardduel.model.state import State
from wizardduel.model.units import SIDES, Condition, Unit
from wizardduel.rules.figures import is_immune


def conditions_of(state: State, unit: Unit) -> list[ConditionKind]:
    return [state.ruleset.conditions[condition.name] for condition in unit.conditions]


def is_helpless(state: State, unit: Unit) -> bool:
    return bool(unit.conditions) and any(kind.helpless for kind in conditions_of(state, unit))


def is_held(state: State, unit: Unit) -> bool:
    return bool(unit.conditions) and any(
        kind.stops_moving or kind.helpless for kind in conditions_of(state, unit)
    )


def note_if_held(state: State, wizard: Unit) -> None:
    """A main wizard that cannot move as its turn ends has been denied that turn."""
    if is_held(state, wizard):
        wizard.denied_on = state.clock


def is_owed_freedom(state: State, unit: Unit) -> bool:
    """Whether this is the turn after one in which a main wizard was denied something."""
    return unit.is_wizard and unit.denied_on == state.clock - state.round_length


def afflict(
    state: State, unit: Unit, name: str, rounds: int | None, source: Unit, by: int | None = None
) -> None:
    """It lasts by the turns of `source`. `by` is the id of whoever the event blames."""
    kind = state.ruleset.conditions[name]
    if is_immune(state, unit, kind.cause) or (kind.hinders and is_owed_freedom(state, unit)):
        state.emit(Unaffected(unit.who, kind.cause))
        return
    until = None if rounds is None else state.expiry(source.side, rounds)
    lasts_longer = until is not None and any(
        held.name == name and (held.until is None or held.until > until) for held in unit.conditions
    )
    if not lasts_longer:
        others = (held for held in unit.conditions if held.name != name)
        _set_conditions(state, unit, (*others, Condition(name, until, source.id)))
        if until is not None:
            state.next_expiry = min(state.next_expiry, until)
    state.emit(Afflicted(unit.who, name, rounds, by))


def cure(state: State, unit: Unit, name: str) -> None:
    if unit.has(name):
        _set_conditions(state, unit, tuple(held for held in unit.conditions if held.name != name))
        state.emit(Recovered(unit.who, name))


def holds_of(state: State, unit: Unit, *, suffered_too: bool) -> list[tuple[Unit, str]]:
    """Each hold that this creature has on another, and perhaps those on it: on whom, and which."""
    return [
        (other, held.name)
        for other in state.units.values()
        for held in other.conditions
        if (held.source == unit.id or (suffered_too and other.id == unit.id))
        and state.ruleset.conditions[held.name].is_a_hold
    ]


def end_holds(state: State, unit: Unit, *, suffered_too: bool) -> None:
    for captive, name in holds_of(state, unit, suffered_too=suffered_too):
        cure(state, captive, name)


def _set_conditions(state: State, unit: Unit, conditions: tuple[Condition, ...]) -> None:
    # Its profile will have to be worked out again.
    state.work += costs.STEP + 2 * costs.THING * (len(unit.pack) + len(conditions))
    unit.conditions = conditions


def rouse(state: State, unit: Unit) -> None:
    """Any hit or damage wakes a sleeper."""
    for kind in conditions_of(state, unit):
        if kind.broken_by_harm:
            cure(state, unit, kind.name)


def wear_off_all(state: State) -> None:
    """End what has run its course as a turn or a go begins."""
    units: Collection[Unit] = state.units.values()
    if state.clock < state.next_expiry:
        # One action may pass over many goes, and a wizard's freedom is all that can be due.
        units = [state.units[side] for side in SIDES]
    else:
        state.next_expiry = state.clock + state.round_length
    state.work += costs.CREATURE * len(units)
    for unit in units:
        if unit.conditions:
            wear_off(state, unit)


def wear_off(state: State, unit: Unit) -> None:
    state.work += costs.TRAIT * (1 + len(unit.conditions))
    freed = is_owed_freedom(state, unit)
    for condition in unit.conditions:
        expired = condition.until is not None and condition.until <= state.clock
        if expired or (freed and state.ruleset.conditions[condition.name].hinders):
            cure(state, unit, condition.name)
        elif condition.until is not None:
            state.next_expiry = min(state.next_expiry, condition.until)
