"""The position as the enemy will find it, got by ending turns with the real rules."""

from __future__ import annotations

from typing import NamedTuple

from wizardduel.base.grid import neighbours, squares_in
from wizardduel.base.rng import Rng
from wizardduel.model.actions import Choose, End
from wizardduel.model.events import Attacked, Moved
from wizardduel.model.ruleset import ConditionKind
from wizardduel.model.state import State
from wizardduel.model.units import SIDES, WIZARD, Unit
from wizardduel.rules import core
from wizardduel.rules.conditions import conditions_of, is_held, is_helpless, wear_off
from wizardduel.rules.readiness import refresh
from wizardduel.rules.stealth import is_hidden
from wizardduel.rules.turns import Upkeep
from wizardduel.rules.wizardry import may_shift

_UNKILLABLE = 10_000
# Each is a copy of the whole position, so a crowd's round is not followed to its end.
MOST_MOMENTS = 40


class LoadedDice(Rng):
    """Every die shows its highest face, or else its lowest. Checks may be singled out to fail."""

    is_high: bool = True
    failing: tuple[int, ...] = ()
    checks: int = 0

    def below(self, bound: int) -> int:
        return bound - 1 if self.is_high else 0

    def die_against(self, sides: int, thresholds: tuple[int, ...]) -> int:
        self.checks += 1
        return 1 if self.checks in self.failing else self.die(sides)


class NextTurn(NamedTuple):
    """A side's coming turn, with the dice falling one way on the way there.

    `movers` has each of the side's creatures as its turn begins. `moments` has the position at
    each time that the side is to play, which under initiative is once for each of them.
    """

    movers: dict[int, Unit]
    moments: list[State]
    may_shift: bool


def next_turn(state: State, side: int, *, dice_are_high: bool) -> NextTurn:
    """Nobody does anything meanwhile. If the side is already to play, its turn begins afresh."""
    later = state.fork()
    later.rng, later.dice_seed = LoadedDice(0, 0, dice_are_high), ""
    later.markers, later.coming_marker, later.steps = (), None, []
    for number in SIDES:
        later.units[number].hp += _UNKILLABLE
    for unit in later.side_units(side) if later.turn == side else ():
        is_compelled = any(kind.compels for kind in conditions_of(later, unit))
        if (unit.ready or not later.scheduler.has_goes) and not is_compelled:
            refresh(unit)
    movers: dict[int, Unit] = {}
    moments, shifts = [], False
    while later.winner is None and later.clock < state.clock + state.round_length:
        if later.turn == side:
            moments.append(later.fork())
            for unit in moments[-1].side_units(side):
                if unit.ready or not later.scheduler.has_goes:
                    movers[unit.id] = unit
                    shifts |= unit.is_wizard and may_shift(later, unit, later.clock)
            if not later.scheduler.has_goes or len(moments) == MOST_MOMENTS:
                break
        core.apply_in_place(later, End())
        while question := later.question:
            core.apply_in_place(later, Choose(question.options(later)[-1]))
    moments = moments or [later]
    for moment in moments:
        for number in moment.units.keys() & SIDES:
            wizard = moment.units[number]
            wizard.hp = max(1, wizard.hp - _UNKILLABLE)
    return NextTurn(movers, moments, shifts)


class Impulse(NamedTuple):
    """What a creature may do unbidden as its turn starts: leave its square, or attack anyone."""

    strays: bool = False
    blunders: bool = False


def impulse(state: State, unit: Unit) -> Impulse:
    """Found by starting its turn among friends, with the dice at their lowest."""
    if not Upkeep.has_work(state, unit):
        return Impulse()
    later = state.fork()
    later.rng, later.markers, later.steps = LoadedDice(0, 0, False), (), [Upkeep(unit.id)]
    later.units[unit.id] = twin = unit.copy()
    refresh(twin)
    for at in squares_in(neighbours(1 << unit.at) & later.free):
        number = later.new_id()
        later.units[number] = Unit(number, WIZARD, unit.side, at, 99, 99, 1)
    happened = set(map(type, core.settle(later)))
    return Impulse(bool(happened & {Moved, Attacked}), Attacked in happened)


def freedom(state: State, unit: Unit) -> tuple[bool, bool]:
    """Whether a creature whose turn has begun can move, and whether it can act."""
    acts = not (unit.finished or is_helpless(state, unit))
    return acts and not is_held(state, unit), acts


def likely_freedom(state: State, unit: Unit) -> tuple[bool, bool]:
    """`freedom` on its next turn, if it makes no escape. It is far quicker than `next_turn`."""
    if not unit.conditions:
        return True, True
    lasting = _lasting(state, unit, state.scheduler.next_turn(state, unit))
    acts = not any(kind.takes_the_turn for kind in lasting)
    return acts and not any(kind.stops_moving for kind in lasting), acts


def stays_hidden(state: State, unit: Unit, foes: list[Unit]) -> bool:
    """Whether it will be invisible until all these have had a turn, if none comes to expose it."""
    if not is_hidden(state, unit):
        return False
    last = max([state.scheduler.next_turn(state, foe) for foe in foes])
    return any(kind.hides for kind in _lasting(state, unit, last))


def _lasting(state: State, unit: Unit, clock: int) -> list[ConditionKind]:
    later, twin = state.copy(), unit.copy()
    later.clock, later.events = clock, []
    wear_off(later, twin)
    return conditions_of(state, twin)
