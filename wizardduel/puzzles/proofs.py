"""What makes a position a puzzle, worked out over every fall of the dice."""

from __future__ import annotations

from collections.abc import Iterable

from wizardduel.ai.players import PLAYERS, decide
from wizardduel.analysis.line_odds import LineOdds
from wizardduel.base.rng import Rng
from wizardduel.base.value import Value
from wizardduel.game.game import Game
from wizardduel.game.notation import parse_action
from wizardduel.model.state import State
from wizardduel.puzzles.catalogue import MinedPuzzle

LEAST_FOR_THE_SOLUTION, MOST_FOR_THE_OBVIOUS = 0.6, 0.25
OBVIOUS_PLAYER = "apprentice"
_ROUNDING = 0.0001


class Proof(Value):
    """The chances of the solution and of the obvious turn, and any `faults` in words."""

    chance: float
    obvious_chance: float
    faults: tuple[str, ...]


def prove(puzzle: MinedPuzzle) -> Proof:
    state = Game.from_scenario(puzzle.scenario).state
    line, obvious = odds_of(state, puzzle.solution), players_chance(state, OBVIOUS_PLAYER)
    faults = {
        "its solution is not always legal": not line.is_sure,
        f"its solution wins only {line.chance:.0%}": line.chance < LEAST_FOR_THE_SOLUTION,
        f"its chance is not {puzzle.chance}": abs(line.chance - puzzle.chance) > _ROUNDING,
        f"the {OBVIOUS_PLAYER} wins {obvious:.0%}": obvious > MOST_FOR_THE_OBVIOUS,
    }
    return Proof(line.chance, obvious, tuple(fault for fault, is_so in faults.items() if is_so))


def odds_of(state: State, line: Iterable[str]) -> LineOdds:
    return LineOdds.start(state).after(*map(parse_action, line))


def players_chance(state: State, player: str) -> float:
    """That a computer player wins before its turn is over. It sees each roll before it goes on."""
    rng, chance = Rng.from_seed("any", "player"), 0.0
    waiting = [LineOdds.start(state)]
    while waiting:
        parts = waiting.pop().split_by(lambda now: decide(PLAYERS[player], now, rng))
        lines = [part.after(action) for action, part in parts.items()]
        chance += sum(line.chance for line in lines)
        waiting += lines
    return chance
