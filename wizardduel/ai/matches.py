"""Games between computer players, and what a run of them adds up to."""

from __future__ import annotations

from collections.abc import Sequence
from statistics import median

from wizardduel.ai.players import PLAYERS, decide
from wizardduel.base.rng import Rng
from wizardduel.base.value import Value
from wizardduel.game.game import Game
from wizardduel.model.state import DRAW
from wizardduel.model.units import SIDES, other_side

MAX_ROUNDS = 200


class Match(Value):
    """Game `number` of a run. Each board is played twice, with the seats swapped.

    The pair share their dice, since the dice decide which side gets which wizard, start and turn.
    """

    number: int
    players: tuple[str, ...]
    seed: str
    classic: bool

    def player_on(self, side: int) -> int:
        """Which of the run's two players has this side."""
        return (side - 1 + self.number) % 2

    def play(self) -> Game:
        board, dice = (f"{self.seed} {what} {self.number // 2}" for what in ("board", "dice"))
        game = Game.new(board, dice, classic=self.classic)
        players = {side: PLAYERS[self.players[self.player_on(side)]] for side in SIDES}
        rngs = {side: Rng.from_seed(dice, f"game {self.number} side {side}") for side in SIDES}
        while game.state.winner is None and game.state.round <= MAX_ROUNDS:
            side = game.state.decider
            game.play(decide(players[side], game.state, rngs[side]))
        return game


class Outcome(Value):
    """`winner` is 0 or 1 for one of the run's players, "draw", or None if unfinished."""

    winner: int | str | None
    first_player_won: bool
    rounds: int
    decisions: int

    @classmethod
    def of(cls, match: Match, game: Game) -> Outcome:
        state = game.state
        went_first = state.turn if state.clock % 2 else other_side(state.turn)
        winner = match.player_on(state.winner) if isinstance(state.winner, int) else state.winner
        rounds = min(state.round, MAX_ROUNDS)
        return cls(winner, state.winner == went_first, rounds, len(game.history) - 1)


class Totals(Value):
    games: int
    wins: tuple[int, int]
    draws: int
    unfinished: int
    first_player_wins: int
    median_rounds: float
    decisions: int

    @classmethod
    def of(cls, outcomes: Sequence[Outcome]) -> Totals:
        winners = [outcome.winner for outcome in outcomes]
        return cls(
            games=len(outcomes),
            wins=(winners.count(0), winners.count(1)),
            draws=winners.count(DRAW),
            unfinished=winners.count(None),
            first_player_wins=sum(outcome.first_player_won for outcome in outcomes),
            median_rounds=median(outcome.rounds for outcome in outcomes) if outcomes else 0,
            decisions=sum(outcome.decisions for outcome in outcomes),
        )
