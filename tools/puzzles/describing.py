"""A puzzle's themes, and an estimate of how hard it is."""

from __future__ import annotations

from collections.abc import Iterator
from math import log2

from tools.puzzles.openings import first_steps
from tools.puzzles.solving import Solution
from wizardduel.analysis.line_odds import LineOdds
from wizardduel.model.actions import Action, Attack, Cast, Give, Move, Shift, Take, Use
from wizardduel.model.state import State
from wizardduel.model.units import PLAYER, RIVAL, Unit
from wizardduel.puzzles.catalogue import THEMES
from wizardduel.puzzles.proofs import players_chance
from wizardduel.rules.vision import sees

_THEME_OF_ACTION = {Shift: "shift", Cast: "spell", Give: "gift", Take: "gift", Use: "power"}
_BASE = 100
_PER_ACTION, _PER_THEME, _PER_DOUBLING_OF_CHOICES = 110, 90, 80
_FOR_FOOLING = {"adept": 150, "archmage": 300}


def themes_of(state: State, solution: Solution) -> tuple[str, ...]:
    found = {_THEME_OF_ACTION.get(type(action)) for action in solution.actions}
    target, vacated = state.units[RIVAL], set[int]()
    for before, unit, action in _steps(state, solution):
        if isinstance(action, Move):
            is_making_way = action.to in vacated or _is_in_a_blocks_way(before, unit, solution)
            found.add("order" if is_making_way else None)
            vacated.add(action.origin)
        elif isinstance(action, Attack | Cast | Use) and action.to == target.at:
            is_afar = not before.terrain.are_beside(unit.at, target.at)
            was_hidden = not sees(state, state.units[unit.id].at, target.at)
            found.add("sight" if is_afar and was_hidden else None)
    return tuple(theme for theme in THEMES if theme in found)


def _steps(state: State, solution: Solution) -> Iterator[tuple[State, Unit, Action]]:
    """Each action of a creature, with the position before it."""
    line = LineOdds.start(state)
    for action in solution.actions:
        fall = line.likeliest()
        if fall and (unit := fall.state.unit_at(getattr(action, "origin", -1))):
            yield fall.state, unit, action
        line = line.after(action)


def _is_in_a_blocks_way(state: State, unit: Unit, solution: Solution) -> bool:
    shifts = [action for action in solution.actions if isinstance(action, Shift)]
    if unit.is_wizard or not shifts or state.units[PLAYER].shifted_on:
        return False
    after = state.terrain.after_shift(shifts[0].letter, shifts[0].direction)
    return after.block_at(unit.at) is not None


def rating_of(state: State, solution: Solution, themes: tuple[str, ...]) -> int | None:
    """It grows with the line's length, the openings to choose from, and the levels that miss it.

    None if one of those levels does better, since the solution is then not the best.
    """
    rating = _BASE + _PER_ACTION * len(solution.actions) + _PER_THEME * len(themes)
    rating += round(_PER_DOUBLING_OF_CHOICES * log2(1 + len(first_steps(state))))
    for player, more in _FOR_FOOLING.items():
        shortfall = 1 - players_chance(state, player) / solution.chance
        if round(shortfall, 2) < 0:
            return None
        rating += round(more * shortfall)
    return round(rating, -1)
