"""Finding a puzzle in a game."""

from __future__ import annotations

from base64 import b32encode
from collections.abc import Collection, Iterator
from hashlib import sha256
from itertools import count

from tools.puzzles.describing import rating_of, themes_of
from tools.puzzles.positions import restated, scenario_of
from tools.puzzles.solving import Solution, solve
from tools.puzzles.strikes import utmost
from tools.puzzles.stripping import squares_used, stripped
from wizardduel.analysis.enumeration import TooManyOutcomes
from wizardduel.base import grid
from wizardduel.base.odds import CERTAIN
from wizardduel.game.game import Game
from wizardduel.game.records import Record, read_record
from wizardduel.model.state import State
from wizardduel.model.units import NOBODY
from wizardduel.puzzles import proofs
from wizardduel.puzzles.catalogue import THEMES, MinedPuzzle

# Both lie well inside what a proof demands, so that no puzzle is a close call.
LEAST, MOST = proofs.LEAST_FOR_THE_SOLUTION + 0.06, proofs.MOST_FOR_THE_OBVIOUS - 0.06
_MOST_FOR_A_PLAIN_LINE = 0.4
_LONGEST_SIDE = 17
# Most positions turn on one shift and nothing else, which would soon be dull.
_LONE_SHIFTS_KEPT_ONE_IN = 5


def puzzle_in(record: str, wanted: Collection[str] = THEMES) -> MinedPuzzle | None:
    """The game's first with any of the `wanted` themes. Later ones would be much like it."""
    parsed = read_record(record)
    if len(parsed.actions) % _LONE_SHIFTS_KEPT_ONE_IN:
        wanted = [theme for theme in wanted if theme != "shift"]
    for state in _turn_starts(parsed):
        if utmost(state) >= LEAST * CERTAIN and (puzzle := puzzle_at(state, wanted)):
            return puzzle
    return None


def _turn_starts(record: Record) -> Iterator[State]:
    """In each, the mover's wizard has back any spell that it has cast."""
    game, clock = Game(record.setup), 0
    spells = {unit.id: unit.spells for unit in game.state.units.values()}
    for _, action in record.actions:
        if game.state.clock > clock and not game.state.question:
            state, clock = game.state.fork(), game.state.clock
            state.units[state.turn].spells = spells[state.turn]
            yield state
        game.play(action)


def puzzle_at(state: State, wanted: Collection[str] = THEMES) -> MinedPuzzle | None:
    pieces = grid.mask_of(unit.at for unit in state.units.values() if unit.side != NOBODY)
    if pieces & state.terrain.hazardous:
        return None  # A scenario would put a keeper there.
    try:
        solution = solve(state := restated(state), LEAST)
        if not (solution and _needs_a_trick(solution)):
            return None
        if set(wanted).isdisjoint(themes_of(state, solution)):
            return None
        puzzle = _described(*stripped(state, solution, LEAST))
    except TooManyOutcomes:
        return None
    # Stripping may take a theme away.
    return None if not puzzle or set(wanted).isdisjoint(puzzle.themes) else puzzle


def _needs_a_trick(solution: Solution) -> bool:
    return solution.chance >= LEAST and solution.plain_chance <= _MOST_FOR_A_PLAIN_LINE


def _described(state: State, solution: Solution) -> MinedPuzzle | None:
    is_too_big = max(state.terrain.width, state.terrain.height) > _LONGEST_SIDE
    if is_too_big or proofs.players_chance(state, proofs.OBVIOUS_PLAYER) > MOST:
        return None
    if _walks_into_harm(state, solution):
        return None
    themes = themes_of(state, solution)
    if not (themes and (rating := rating_of(state, solution, themes))):
        return None
    name = b32encode(sha256(scenario_of(state).encode()).digest()).decode()[:5].lower()
    line = tuple(map(str, solution.actions))
    # With these dice, a program that plays the solution out sees it win.
    scenarios = (scenario_of(state, str(dice)) for dice in count(1))
    scenario = next(text for text in scenarios if _wins(text, line))
    return MinedPuzzle(name, rating, themes, round(solution.chance, 4), line, scenario)


def _walks_into_harm(state: State, solution: Solution) -> bool:
    """The page would send such a move round the harm, or ask first."""
    return bool(squares_used(state, solution) & state.terrain.hazardous)


def _wins(scenario: str, line: tuple[str, ...]) -> bool:
    game = Game.from_scenario(scenario)
    for action in line:
        if game.state.winner is not None:
            return False
        game.play(action)
    return game.state.winner == 1
