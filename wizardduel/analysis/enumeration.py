"""Runs the real rules over every way that the dice can fall.

A piece of work is run once for each sequence of rolls. Between pieces, such as blows and steps,
equal positions are merged. One creature is the focus: its hit points are kept as a distribution
until a rule reads them, so one run serves for all the damage that it may have taken so far.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from itertools import pairwise
from math import prod
from operator import attrgetter
from typing import Any, NamedTuple, TypeAlias, TypeVar

from wizardduel.base.dice import ways_to_roll
from wizardduel.base.rng import Rng
from wizardduel.model import costs
from wizardduel.model.actions import Action, IllegalAction
from wizardduel.model.events import Attacked, Checked, Damaged, Event, Roll, Saved
from wizardduel.model.state import Question, State, Step
from wizardduel.model.units import Unit
from wizardduel.rules import core
from wizardduel.rules.victory import end_if_a_wizard_died

T = TypeVar("T")

# The chance of each total of damage.
Damage: TypeAlias = dict[int, float]

# In the units of `model.costs`.
MAX_WORK = 6_000_000
_RUN, _CREATURE, _TOTAL, _HASHED = 300, 16, 2, 40

# These rolls decide nothing until a later turn, so each is taken at its average.
_LATER = frozenset({"duration", "hit-points", "initiative", "marker", "rising"})
_ROLLS = frozenset({Roll, Attacked, Checked, Saved})
_TABLE = tuple(name for name in State.fields if name not in ("rng", "units", "steps", "events"))
_table_of = attrgetter(*_TABLE)


class TooManyOutcomes(ValueError):
    def __init__(self) -> None:
        super().__init__("too many things could happen to work out the odds")


class Entangled(Exception):
    """What befalls one creature of several was found to touch another."""


class Version:
    """A creature's fields at some moment. Equal versions are one object, so they hash quickly."""

    def __init__(self, unit: Unit) -> None:
        self.unit, self.fields = unit, vars(unit).copy()


class Position(NamedTuple):
    """`versions` takes in the dead, and `on_table` has the `id()` of each of the living."""

    versions: tuple[Version, ...]
    on_table: tuple[int, ...]
    table_changes: tuple[tuple[str, Any], ...] = ()
    steps: tuple[Step, ...] = ()
    events: tuple[Event, ...] = ()
    damage_to_others: tuple[tuple[int, int], ...] = ()


# Each position, with the focus's damage in it. All of their chances add up to 1.
Positions: TypeAlias = dict[Position, Damage]


class Enumeration(State):
    """A state on which the rules run many times. It is rewound in place, under their feet."""

    def prepare(self, focus: int, *, jointly: bool, spent: int) -> None:
        """Unless `jointly`, what befalls each of several creatures is run for the focus alone."""
        self.focus, self.jointly, self.spent = focus, jointly, spent
        self.charge(_RUN * len(self.units) // 2)
        self.passed_over: set[int] = set()
        self.rng = _EveryRoll(0, 0, self)
        self.units = {number: unit.copy() for number, unit in self.units.items()}
        if focus in self.units:
            self.units[focus] = object.__new__(_Focus).take_over(self.units[focus], self)
        self._versions: dict[tuple[object, ...], Version] = {}
        self._table_at_start = _table_of(self)
        self._steps_at_start, self.events = self.steps, []

        # The run in hand. Each entry of its script is the options of a choice, and the one taken.
        self.damage: Damage = {0: 1.0}
        self.chance = 1.0
        self._script: list[list[Any]] = []
        self._cursor = 0
        self._keeps_saves = True
        self._now = Position((), ())
        self.start = self._capture()

    def endings(self, action: Action) -> Positions:
        """Every position that the action may end in. As in play, it ends at a question."""
        return self._to_the_end({self.start: self.damage}, partial(self._begin, action))

    def _to_the_end(self, positions: Positions, begin: Callable[[], None]) -> Positions:
        waiting = self._advance(positions, begin)
        ended: Positions = {}
        self._keeps_saves = False
        while waiting:
            for position in [position for position in waiting if not position.steps]:
                _add(ended.setdefault(position, {}), waiting.pop(position), 1.0)
            waiting = self._advance(waiting, self._run_steps)
        return ended

    def go_on(self, positions: Positions, action: Action) -> tuple[Positions, bool]:
        """The endings of one more action, and whether some of the positions refuse it.

        Those stay as they are, and so do those in which the duel is over.
        """
        refusals: list[IllegalAction] = []

        def begin() -> None:
            try:
                if self.winner is None:
                    self._begin(action)
            except IllegalAction as refusal:
                refusals.append(refusal)
                self._rewind(self._now, self.damage)

        merged: Positions = {}
        for position, damage in positions.items():
            _add(
                merged.setdefault(position._replace(events=(), damage_to_others=()), {}), damage, 1
            )
        self.spent = 0
        return self._to_the_end(merged, begin), bool(refusals)

    def state_in(self, position: Position, damage: int) -> State:
        """A position as a state of its own, with so much damage to the focus."""
        self._rewind(position, {damage: 1.0})
        self._script, self._cursor = [], 0
        units = {number: Unit(*unit.field_values()) for number, unit in self.units.items()}
        return State(*self.field_values()).but(units=units, rng=Rng(0, 1), steps=[], events=[])

    def _begin(self, action: Action) -> None:
        self.steps = self._steps_at_start.copy()
        core.begin(self, action)
        self._run_steps()

    def _run_steps(self) -> None:
        """Up to and including the first that rolls."""
        end_if_a_wizard_died(self)
        choices = self._cursor
        while self.steps and self._cursor == choices and not self.question:
            self.charge(costs.STEP)
            self.steps.pop().run(self)
            end_if_a_wizard_died(self)

    def choose(self, options: Callable[[], Sequence[T]]) -> T:
        """Each of the options in turn, on successive runs."""
        if self._cursor == len(self._script):
            self._script.append([options(), 0])
        listed, taken = self._script[self._cursor]
        self._cursor += 1
        return listed[taken]  # type: ignore[no-any-return]

    def charge(self, work: int) -> None:
        self.spent += work
        if self.spent > MAX_WORK:
            raise TooManyOutcomes

    def in_turn(self, *parts: Callable[[], None]) -> None:
        self._merging(parts, keeps_saves=False)

    def _merging(self, parts: Sequence[Callable[[], None]], *, keeps_saves: bool) -> None:
        """Work out every result of the parts, once, and go on from each on successive runs."""

        def results() -> list[tuple[Position, Damage]]:
            positions = {self._capture(): self.damage}
            outer = self._script, self._cursor, self.chance, self._keeps_saves
            self._keeps_saves &= keeps_saves
            for part in parts:
                positions = self._advance(positions, part)
            self._script, self._cursor, self.chance, self._keeps_saves = outer
            return list(positions.items())

        self._rewind(*self.choose(results))

    def for_each_creature(self, units: Sequence[Unit], work: Callable[[Unit], None]) -> None:
        if self.jointly:
            self.in_turn(*[partial(work, unit) for unit in units])
            return

        def alone(unit: Unit) -> None:
            before = self._now.versions
            work(unit)
            if any(v.unit is not unit and v.unit.__dict__ != v.fields for v in before):
                raise Entangled

        self.passed_over.update([unit.id for unit in units if unit.id != self.focus])
        if own := [partial(alone, unit) for unit in units if unit.id == self.focus]:
            self._merging(own, keeps_saves=True)

    def _advance(self, positions: Positions, work: Callable[[], None]) -> Positions:
        results: Positions = {}
        for position, damage in positions.items():
            script = self._script = []
            while True:
                self._rewind(position, damage)
                self._cursor, self.chance = 0, 1.0
                work()
                _add(results.setdefault(self._capture(), {}), self.damage, self.chance)
                self.charge(_RUN + self.work + _CREATURE * len(self.units) + _TOTAL * len(damage))
                while script and script[-1][1] + 1 == len(script[-1][0]):
                    script.pop()
                if not script:
                    break
                script[-1][1] += 1
        return results

    def _capture(self) -> Position:
        now, on_table = self._now, tuple(map(id, self.units.values()))
        versions = [
            v if v.unit.__dict__ == v.fields else self._version(v.unit) for v in now.versions
        ]
        if on_table != now.on_table:
            known = {id(version.unit) for version in versions}
            versions += [self._version(u) for u in self.units.values() if id(u) not in known]
        changes: tuple[tuple[str, Any], ...] = ()
        if (table := _table_of(self)) != self._table_at_start:
            fields = zip(_TABLE, table, self._table_at_start, strict=True)
            changes = tuple([(name, value) for name, value, start in fields if value is not start])
        steps: tuple[Step, ...] = ()
        for step in self.steps:
            steps = () if isinstance(step, Question) else (*steps, step)
        self._now = Position(tuple(versions), on_table, changes, steps, *self._take_events())
        return self._now

    def _version(self, unit: Unit) -> Version:
        self.charge(_HASHED * (len(unit.pack) + len(unit.conditions) + len(unit.hit_by)))
        return self._versions.setdefault((id(unit), *vars(unit).values()), Version(unit))

    def _take_events(self) -> tuple[tuple[Event, ...], tuple[tuple[int, int], ...]]:
        """Add the run's events to its position's. Rolls are left out, so that more can merge."""
        events, others = self._now.events, self._now.damage_to_others
        for event in self.events:
            if type(event) in _ROLLS and not (self._keeps_saves and isinstance(event, Saved)):
                continue
            if not isinstance(event, Damaged):
                events = events if event in events else (*events, event)
            elif event.who.id != self.focus:
                totals = dict(others)
                totals[event.who.id] = totals.get(event.who.id, 0) + event.amount
                others = tuple(totals.items())
        self.events.clear()
        self.charge(_HASHED * (len(events) + len(self.steps)))
        return events, others

    def _rewind(self, position: Position, damage: Damage) -> None:
        for version in position.versions:
            if version.unit.__dict__ != version.fields:
                version.unit.__dict__.update(version.fields)
        if tuple(map(id, self.units.values())) != position.on_table:
            pieces = {id(version.unit): version.unit for version in position.versions}
            self.units = {pieces[key].id: pieces[key] for key in position.on_table}
        if position.table_changes or _table_of(self) != self._table_at_start:
            vars(self).update(zip(_TABLE, self._table_at_start, strict=True))
            vars(self).update(position.table_changes)
        self.steps, self.events = list(position.steps), []
        self._now, self.damage = position, damage
        self.work = self.next_expiry = 0


def _add(total: Damage, damage: Damage, chance: float) -> None:
    for amount, share in damage.items():
        total[amount] = total.get(amount, 0.0) + share * chance


class _Focus(Unit):
    """A creature whose hit points are `_undamaged` less the run's damage, whatever that is."""

    __slots__ = ("_run",)  # so that it is no part of a version

    def take_over(self, unit: Unit, run: Enumeration) -> Unit:
        vars(self).update(zip(unit.fields, unit.field_values(), strict=True))
        self._undamaged, self._run = unit.hp, run
        return self

    def _settle_damage(self) -> int:
        run = self._run
        damage = run.damage
        amount = run.choose(lambda: list(damage))
        run.damage = {amount: damage[amount]}
        return amount

    @property  # type: ignore[misc]
    def hp(self) -> int:
        return max(0, self._undamaged - self._settle_damage()) if self._undamaged else 0

    @hp.setter
    def hp(self, hp: int) -> None:
        self._undamaged = hp + self._settle_damage() if hp else 0

    def lose_hp(self, amount: int) -> int:
        run = self._run

        def lives_and_dies() -> list[Damage]:
            lives: Damage = {}
            dies: Damage = {}
            for total, chance in run.damage.items():
                (lives if total + amount < self._undamaged else dies)[total + amount] = chance
            return [part for part in (lives, dies) if part]

        run.damage = run.choose(lives_and_dies)
        return max(0, self._undamaged - next(iter(run.damage)))


class _EveryRoll(Rng):
    """Dice that show each result in turn, and weigh the run by its chance."""

    run: Enumeration

    def _one_of(self, options: Callable[[], Sequence[tuple[int, float]]]) -> int:
        result, chance = self.run.choose(options)
        self.run.chance *= chance
        return result

    def below(self, bound: int) -> int:
        return self._one_of(lambda: [(number, 1 / bound) for number in range(bound)])

    def dice(self, sides: tuple[int, ...], purpose: str) -> tuple[int, ...]:
        if purpose in _LATER or not sides:
            return tuple([(side + index % 2) // 2 or 1 for index, side in enumerate(sides, 1)])

        def totals() -> list[tuple[int, float]]:
            self.run.charge(len(sides) * sum(sides))
            return _totals(sides)

        return (self._one_of(totals),)

    def pick(self, options: Sequence[T], purpose: str = "") -> T:
        return options[len(options) // 2] if purpose in _LATER else super().pick(options)

    def die_against(self, sides: int, thresholds: tuple[int, ...]) -> int:
        return self._one_of(partial(_bands, sides, thresholds))


@lru_cache(maxsize=64)
def _totals(sides: tuple[int, ...]) -> list[tuple[int, float]]:
    """Each total of these dice, with its chance."""
    every = prod(sides)
    return [(total, ways / every) for total, ways in enumerate(ways_to_roll(sides)) if ways]


@lru_cache(maxsize=128)
def _bands(sides: int, thresholds: tuple[int, ...]) -> list[tuple[int, float]]:
    """The lowest face between each threshold and the next, with the chance of that band."""
    edges = sorted({1, sides + 1, *(face for face in thresholds if 1 < face <= sides)})
    return [(low, (high - low) / sides) for low, high in pairwise(edges)]
