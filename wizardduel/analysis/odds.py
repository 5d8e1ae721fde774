"""The exact chances of what an action does to each creature."""

from __future__ import annotations

from collections import defaultdict
from typing import Any, NamedTuple

from wizardduel.analysis.enumeration import Damage, Entangled, Enumeration, Positions, Version
from wizardduel.base.odds import Spread, as_chance
from wizardduel.model.actions import Action
from wizardduel.model.events import Died, Event, Healed, MarkerForeseen, Revealed, Saved
from wizardduel.model.state import State
from wizardduel.model.units import Unit

_DIGITS = 12


class Outcome(NamedTuple):
    """What may befall one creature.

    `damage` is the chance of each total as the log would tell it: a killing blow counts in full.
    `slain_by` has the causes that may kill it with hit points to spare, and `saves` its saves
    against the power itself. `events` are the others of which it is the `who`, and `changes` are
    its fields' new values, each with the chance that it happens and the creature lives.
    """

    unit: Unit
    damage: Damage
    healing: Damage
    dies: float
    slain_by: dict[str, float]
    saves: dict[Saved, float]
    events: dict[Event, float]
    changes: dict[tuple[str, Any], float]

    @property
    def mean_damage(self) -> float:
        return round(sum([total * chance for total, chance in self.damage.items()]), _DIGITS - 3)

    @property
    def may_be_hurt(self) -> bool:
        return bool(self.dies or max(self.damage))


class Prediction(NamedTuple):
    """An outcome for each creature's id, and the `events` and `changes` that are nobody's.

    An event that would tell what a marker holds has an empty `category` and `name`.
    """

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


def loss_of(state: State, action: Action, unit: Unit) -> Spread:
    """`predict` for one creature's hit points. A death of any sort is the loss of them all."""
    try:
        endings = enumeration_of(state, unit.id, False, 0).endings(action)
    except Entangled:
        endings = enumeration_of(state, unit.id, True, 0).endings(action)
    chances = [0.0] * (unit.hp + 1)
    for position, damage in endings.items():
        dies = any(isinstance(e, Died) and e.who.id == unit.id for e in position.events)
        for total, chance in damage.items():
            chances[unit.hp if dies else min(total, unit.hp - 1)] += chance
    return tuple(map(as_chance, chances))


def _predict(state: State, action: Action, *, jointly: bool) -> Prediction:
    subject = state.unit_at(getattr(action, "to", None) or -1) or state.unit_at(
        getattr(action, "origin", -1)
    )
    run = enumeration_of(state, subject.id if subject else state.turn, jointly, 0)
    endings = run.endings(action)
    places = {unit.id: (place, unit) for place, unit in enumerate(state.units.values())}
    subjects = {_subject_of(event) for position in endings for event in position.events}
    versions = zip(run.start.versions, *[position.versions for position in endings], strict=False)
    touched = {run.focus, *subjects, *[seen[0].unit.id for seen in versions if len(set(seen)) > 1]}
    creatures = {
        number: _outcome(place, unit, run.focus, endings)
        if number in touched
        else Outcome(unit, {0: 1.0}, {0: 1.0}, 0.0, {}, {}, {}, {})
        for number, (place, unit) in places.items()
    }
    events, changes = _tally(), _tally()
    for position, damage in endings.items():
        chance = sum(damage.values())
        is_guessed = False
        for event in position.events:
            if isinstance(event, Revealed | MarkerForeseen):
                events[event.but(category="", name="")] += chance
                is_guessed = True
            elif _subject_of(event) not in creatures:
                events[event] += chance
        for change in () if is_guessed else position.table_changes:
            changes[change] += chance
    waiting, done = run.passed_over & creatures.keys(), {run.focus}
    while waiting := waiting - done:
        run = enumeration_of(state, min(waiting), jointly, run.spent)
        creatures[run.focus] = _outcome(*places[run.focus], run.focus, run.endings(action))
        waiting |= run.passed_over & creatures.keys()
        done.add(run.focus)
    return Prediction(creatures, _rounded(events), _rounded(changes))


def enumeration_of(state: State, focus: int, jointly: bool, spent: int) -> Enumeration:
    """Ready to run, with the secrets replaced."""
    run = Enumeration(*state.field_values())
    # Any item will do, since one that lies on the floor does nothing.
    harmless = next(iter(state.ruleset.items))
    run.markers = tuple([m if m.is_known else m.but(holds=harmless) for m in state.markers])
    run.coming_marker = state.coming_marker and state.coming_marker.but(holds=harmless)
    run.dice_seed = ""
    run.prepare(focus, jointly=jointly, spent=spent)
    return run


def _outcome(place: int, unit: Unit, focus: int, endings: Positions) -> Outcome:
    """`place` is where the creature comes among the starting position's."""
    totals, healing, slain_by, saves, events, versions = (_tally() for _ in range(6))
    dies = 0.0
    for position, damage in endings.items():
        chance = sum(damage.values())
        taken = {dict(position.damage_to_others).get(unit.id, 0): chance}
        taken = damage if unit.id == focus else taken
        for total, share in taken.items():
            totals[total] += share
        own = [event for event in position.events if _subject_of(event) == unit.id]
        healing[sum([event.amount for event in own if isinstance(event, Healed)])] += chance
        death = next((event for event in own if isinstance(event, Died)), None) if own else None
        for event in own:
            if isinstance(event, Saved):
                saves[event] += chance
            elif death is None:
                events[event] += chance
        if death is None:
            versions[position.versions[place]] += chance
        else:
            dies += chance
            if outright := sum([share for total, share in taken.items() if total < unit.hp]):
                slain_by[death.cause] += outright
    rest = slain_by, saves, events, _changes(unit, versions)
    damage = dict(sorted(totals.items()))
    return Outcome(unit, damage, _rounded(healing), round(dies, _DIGITS), *map(_rounded, rest))


def _changes(unit: Unit, versions: dict[Version, float]) -> dict[tuple[str, Any], float]:
    changes = _tally()
    for version, chance in versions.items():
        for name, before in zip(unit.fields, unit.field_values(), strict=True):
            if name != "hp" and version.fields[name] != before:
                changes[name, version.fields[name]] += chance
    return changes


def _tally() -> dict[Any, float]:
    return defaultdict(float)


def _subject_of(event: Event) -> int | None:
    who = getattr(event, "who", None)
    return who.id if who else None


def _rounded(chances: dict[Any, float]) -> dict[Any, float]:
    return {key: round(chance, _DIGITS) for key, chance in chances.items()}
