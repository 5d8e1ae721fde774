"""The best way to win this turn that a search finds. Estimates propose, and exact odds decide.

Only lines that are legal however the dice fall are sought.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import product

from tools.puzzles.openings import Opening, openings_after
from tools.puzzles.strikes import Hit, blows_of, fighters, kill_chance
from wizardduel.analysis.combat_profiles import combat_profile
from wizardduel.analysis.line_odds import LineOdds
from wizardduel.base import grid
from wizardduel.base.odds import CERTAIN, Chance
from wizardduel.base.value import Value
from wizardduel.model.actions import Action, Move
from wizardduel.model.state import State
from wizardduel.rules import paths
from wizardduel.rules.readiness import steps_left

_STANDS_TRIED, _OPENINGS_EXTENDED, _ASSAULTS_PROVED = 3, 3, 4
_ESTIMATES_ERROR = CERTAIN // 8


class Assault(Value):
    """An opening, the blows that follow it, and their estimated chance to kill."""

    opening: Opening
    blows: tuple[Hit, ...]
    chance: Chance


class Solution(Value):
    """A line with its exact chance. `plain_chance` is estimated for the best with no trick."""

    actions: tuple[Action, ...]
    chance: float
    plain_chance: float


def solve(state: State, at_least: float = 0) -> Solution | None:
    """Of equal lines, the shortest. It gives up early if none looks likely to reach `at_least`."""
    plain = _best_assault(start := Opening((), state))
    first = sorted(map(_best_assault, openings_after(start)), key=_promise)
    second = [
        _best_assault(opening)
        for assault in first[:_OPENINGS_EXTENDED]
        for opening in openings_after(assault.opening)
    ]
    ranked = sorted([plain, *first, *second], key=_promise)
    enough = max(ranked[0].chance, int(at_least * CERTAIN)) - _ESTIMATES_ERROR
    hopeful = [assault for assault in ranked[:_ASSAULTS_PROVED] if assault.chance >= enough]
    plain_chance = kill_chance(state, _best_assault(start, may_make_way=False).blows) / CERTAIN
    solutions = [
        Solution(line, odds.chance, plain_chance)
        for assault in hopeful
        for line in dict.fromkeys(_lines(assault))
        if (odds := LineOdds.start(state).after(*line)).is_sure
    ]
    return min(solutions, key=lambda one: (-round(one.chance, 3), len(one.actions)), default=None)


def _promise(assault: Assault) -> tuple[int, int]:
    return -assault.chance // 1000, len(assault.opening.actions) + len(assault.blows)


def _best_assault(opening: Opening, *, may_make_way: bool = True) -> Assault:
    """Give each creature a stand of its own. One that strikes without moving can then make way."""
    state = opening.state
    choices = [[*_choices(blows_of(state, unit)), None] for unit in fighters(state)]
    best = Assault(opening, (), 0)
    for picks in product(*choices):
        blows = tuple(blow for blow in picks if blow)
        staying = [blow.stand for blow in blows if blow.stand == state.units[blow.unit].at]
        coming = [blow.stand for blow in blows if blow.stand != state.units[blow.unit].at]
        wanted = coming if may_make_way else coming + staying
        if len(set(wanted)) == len(wanted):
            assault = Assault(opening, blows, kill_chance(state, blows))
            if _promise(assault) < _promise(best) and _in_order(assault, is_massed=False):
                best = assault
    return best


def _choices(blows: list[Hit]) -> list[Hit]:
    """The best few, and the best from afar, which leaves the target's side to others."""
    return [*blows[:_STANDS_TRIED], *blows[_STANDS_TRIED:][-1:]]


def _lines(assault: Assault) -> Iterator[tuple[Action, ...]]:
    for is_massed in (False, True):
        if actions := _in_order(assault, is_massed=is_massed):
            yield (*assault.opening.actions, *actions)


def _in_order(assault: Assault, *, is_massed: bool) -> list[Action] | None:
    """The moves and blows. If `is_massed`, all move before any strikes, as a pack should."""
    state = assault.opening.state.fork()
    blows = sorted(
        assault.blows, key=lambda b: combat_profile(state, state.units[b.unit]).is_finisher
    )
    movers = [blow for blow in blows if blow.stand != state.units[blow.unit].at]
    actions: list[Action] = []
    wanted = grid.mask_of(blow.stand for blow in movers)
    for unit in state.side_units(state.turn):
        if grid.holds(wanted, unit.at) and all(blow.unit != unit.id for blow in movers):
            way_out = paths.reach(state, unit, steps_left(state, unit)) & ~wanted
            if not way_out & state.terrain.safe_floor:
                return None
            actions += [blow.action for blow in blows if blow.unit == unit.id]
            blows = [blow for blow in blows if blow.unit != unit.id]
            squares = grid.squares_in(way_out & state.terrain.safe_floor)
            origin, unit.at = unit.at, min(squares, key=lambda s: grid.distance(s, unit.at))
            actions.append(Move(origin, unit.at))
    later: list[Action] = []
    while blows:
        ready = [b for b in blows if state.unit_at(b.stand) in (None, state.units[b.unit])]
        if not ready:
            return None
        blows.remove(blow := ready[0])
        if blow in movers:
            actions.append(Move(state.units[blow.unit].at, blow.stand))
            state.units[blow.unit].at = blow.stand
        (later if is_massed else actions).append(blow.action)
    return actions + later
