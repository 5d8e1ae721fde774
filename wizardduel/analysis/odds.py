"""The exact chances of what an action does to each creature."""

from __future__ import annotations

from collections import defaultdict
from typing import Any, NamedTuple

from wizardduel.analysis.enumeration import Damage, Entangled, Enumeration, Positions, Version
from wizardduel.model.actions import Action
from wizardduel.model.events import Died, Event, MarkerForeseen, Revealed
from wizardduel.model.state import State
from wizardduel.model.units import Unit

_DIGITS = 12


class Outcome(NamedTuple):
    """What may befall one creature.

    `damage` is the chance of each total as the log would tell it: a killing blow counts in full.
    `events` are those of which it is the `who`, and `changes` are its fields' new values. Each
    comes with the chance that it happens and the creature lives.
    """

    unit: Unit
    damage: Damage
    dies: float
    events: dict[Event, float]
    changes: dict[tuple[str, Any], float]

    @property
    def mean_damage(self) -> float:
        return round(sum([total * chance for total, chance in self.damage.items()]), _DIGITS - 3)

    @property
    def may_be_hurt(self) -> bool:
        return bool(self.dies or max(self.damage))


class Prediction(NamedTuple):
    """An outcome for each creature's id, and the `events` and `changes` that are nobody's."""

    creatures: dict[int, Outcome]
    events: dict[Event, float]
    changes: dict[tuple[str, Any], float]


def predict(state: State, action: Action) -> Prediction:
    """Play the action with every roll of the dice. An unopened marker counts as empty.

    It raises `IllegalAction` as playing would, and `TooManyOutcomes` past a fixed amount of work.
    """
    try:
        return _predict(state, action, jointly=False)
    except Entangled:
        return _predict(state, action, jointly=True)


def _predict(state: State, action: Action, *, jointly: bool) -> Prediction:
    subject = state.unit_at(getattr(action, "to", None) or -1) or state.unit_at(
        getattr(action, "origin", -1)
    )
    run = _enumeration(state, subject.id if subject else state.turn, jointly, 0)
    endings = run.endings(action)
    places = {unit.id: (place, unit) for place, unit in enumerate(state.units.values())}
    creatures = {number: _outcome(*places[number], run.focus, endings) for number in places}
    events: dict[Event, float] = defaultdict(float)
    changes: dict[tuple[str, Any], float] = defaultdict(float)
    for position, damage in endings.items():
        chance = sum(damage.values())
        for event in position.events:
            if _subject_of(event) not in creatures and not _tells_of_a_marker(event):
                events[event] += chance
        for change in position.table_changes:
            changes[change] += chance
    waiting, done = run.passed_over & creatures.keys(), {run.focus}
    while waiting := waiting - done:
        run = _enumeration(state, min(waiting), jointly, run.spent)
        creatures[run.focus] = _outcome(*places[run.focus], run.focus, run.endings(action))
        waiting |= run.passed_over & creatures.keys()
        done.add(run.focus)
    return Prediction(creatures, _rounded(events), _rounded(changes))


def _enumeration(state: State, focus: int, jointly: bool, spent: int) -> Enumeration:
    run = Enumeration(*state.field_values())
    # Any item will do, since one that lies on the floor does nothing.
    harmless = next(iter(state.ruleset.items))
    run.markers = tuple([m if m.is_known else m.but(holds=harmless) for m in state.markers])
    run.dice_seed = ""
    run.prepare(focus, jointly=jointly, spent=spent)
    return run


def _outcome(place: int, unit: Unit, focus: int, endings: Positions) -> Outcome:
    """`place` is where the creature comes among the starting position's."""
    totals: Damage = defaultdict(float)
    events: dict[Event, float] = defaultdict(float)
    versions: dict[Version, float] = defaultdict(float)
    dies = 0.0
    for position, damage in endings.items():
        chance = sum(damage.values())
        if unit.id == focus:
            for total, share in damage.items():
                totals[total] += share
        else:
            totals[dict(position.damage_to_others).get(unit.id, 0)] += chance
        own = [event for event in position.events if _subject_of(event) == unit.id]
        if Died in map(type, own):
            dies += chance
        else:
            versions[position.versions[place]] += chance
            for event in own:
                events[event] += chance
    changes: dict[tuple[str, Any], float] = defaultdict(float)
    for version, chance in versions.items():
        for name, before in zip(unit.fields, unit.field_values(), strict=True):
            if name != "hp" and version.fields[name] != before:
                changes[name, version.fields[name]] += chance
    damage = dict(sorted(totals.items()))
    return Outcome(unit, damage, round(dies, _DIGITS), _rounded(events), _rounded(changes))


def _subject_of(event: Event) -> int | None:
    who = getattr(event, "who", None)
    return who.id if who else None


def _tells_of_a_marker(event: Event) -> bool:
    return isinstance(event, Revealed | MarkerForeseen)


def _rounded(chances: dict[Any, float]) -> dict[Any, float]:
    return {key: round(chance, _DIGITS) for key, chance in chances.items()}
