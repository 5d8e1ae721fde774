"""Finding a puzzle in a game."""

from __future__ import annotations

from base64 import b32encode
from collections.abc import Iterator
from hashlib import sha256
from itertools import count

from tools.puzzles.describing import rating_of, themes_of
from tools.puzzles.positions import restated, scenario_of
from tools.puzzles.solving import Solution, solve
from tools.puzzles.strikes import utmost
from tools.puzzles.stripping import stripped
from wizardduel.base.odds import CERTAIN
from wizardduel.game.game import Game
from wizardduel.game.records import read_record
from wizardduel.model.state import State
from wizardduel.puzzles import proofs
from wizardduel.puzzles.catalogue import MinedPuzzle

# Both lie well inside what a proof demands, so that no puzzle is a close call.
LEAST, MOST = proofs.LEAST_FOR_THE_SOLUTION + 0.06, proofs.MOST_FOR_THE_OBVIOUS - 0.06
_MOST_FOR_A_PLAIN_LINE = 0.4
_LONGEST_SIDE = 17
# Most positions turn on one shift and nothing else, which would soon be dull.
_COMMONEST, _COMMONEST_KEPT_ONE_IN = ("shift",), 5


def puzzle_in(record: str) -> MinedPuzzle | None:
    """The first in the game. Later ones would be much like it."""
    wants_the_commonest = sha256(record.encode()).digest()[0] % _COMMONEST_KEPT_ONE_IN == 0
    unwanted = () if wants_the_commonest else _COMMONEST
    for state in _turn_starts(record):
        if utmost(state) >= LEAST * CERTAIN and (puzzle := puzzle_at(state, unwanted)):
            return puzzle
    return None


def _turn_starts(record: str) -> Iterator[State]:
    parsed = read_record(record)
    game, clock = Game(parsed.setup), 0
    for _, action in parsed.actions:
        if game.state.clock > clock and not game.state.question:
            clock = game.state.clock
            yield game.state
        game.play(action)


def puzzle_at(state: State, unwanted: tuple[str, ...] = ()) -> MinedPuzzle | None:
    """None too if its themes are just the `unwanted`."""
    try:
        solution = solve(state := restated(state), LEAST)
        if (
            not solution
            or solution.chance < LEAST
            or solution.plain_chance > _MOST_FOR_A_PLAIN_LINE
        ):
            return None
        if themes_of(state, solution) == unwanted:
            return None
        return _described(*stripped(state, solution, LEAST))
    except ValueError:  # It has too many outcomes, or a minion where a keeper would come back.
        return None


def _described(state: State, solution: Solution) -> MinedPuzzle | None:
    is_too_big = max(state.terrain.width, state.terrain.height) > _LONGEST_SIDE
    if is_too_big or proofs.players_chance(state, proofs.OBVIOUS_PLAYER) > MOST:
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


def _wins(scenario: str, line: tuple[str, ...]) -> bool:
    game = Game.from_scenario(scenario)
    for action in line:
        if game.state.winner is not None:
            return False
        game.play(action)
    return game.state.winner == 1
