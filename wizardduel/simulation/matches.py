"""Which board, dice and seats each game of a run has, and playing it."""

from __future__ import annotations

import time
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count

from wizardduel.ai.players import PLAYERS, decide
from wizardduel.base.rng import Rng, normal_seed
from wizardduel.game import setup
from wizardduel.game.checking import known_name
from wizardduel.game.game import Game
from wizardduel.model.units import SIDES
from wizardduel.simulation.outcomes import Outcome, Scorer

MAX_RUN_SEED_LENGTH = 900


@dataclass(frozen=True)
class Run:
    """All that fixes an endless series of games. The two players are numbered 0 and 1."""

    players: tuple[str, ...]
    seed: str = "0"
    classic: bool = False
    house_rules: tuple[str, ...] = ()

    @classmethod
    def checked(
        cls,
        a: str,
        b: str,
        seed: str = "0",
        *,
        classic: bool = False,
        house_rules: Sequence[str] = (),
    ) -> Run:
        players = tuple(known_name("a player", name, PLAYERS) for name in (a, b))
        seed = normal_seed(seed)
        if len(seed) > MAX_RUN_SEED_LENGTH:
            raise ValueError(f"a run's seed may have at most {MAX_RUN_SEED_LENGTH} characters")
        return cls(players, seed, classic, tuple(setup.house_rules(house_rules).names()))


@dataclass(frozen=True)
class Match:
    """Game `number` of a run, from 0. Each board is played twice, with the seats swapped."""

    run: Run
    number: int

    @property
    def board(self) -> int:
        return self.number // 2

    @property
    def sides(self) -> tuple[int, ...]:
        """The side of each player."""
        return SIDES[::-1] if self.number % 2 else SIDES

    def opening(self) -> Game:
        """A quick start with fresh dice.

        The roll-off decides who goes first, so this takes the first dice seed of a series that
        gives it to the same side in both games on a board, and so once to each player.
        """
        seed = self.run.seed
        seeds = (f"{seed} dice {self.number}.{attempt}" for attempt in count())
        board = f"{seed} board {self.board}"
        classic, house = self.run.classic, self.run.house_rules
        games = (Game.new(board, dice, classic=classic, house_rules=house) for dice in seeds)
        return next(game for game in games if game.state.turn == SIDES[self.board % 2])

    def play(self) -> tuple[Game, Outcome]:
        game = self.opening()
        scorer = Scorer(game, self.sides)
        rngs = [Rng.from_seed(game.state.dice_seed, f"player {side}") for side in self.sides]
        thinking_ns = [0, 0]
        while not scorer.is_over:
            player = self.sides.index(game.state.decider)
            began = time.process_time_ns()
            action = decide(PLAYERS[self.run.players[player]], game.state, rngs[player])
            thinking_ns[player] += time.process_time_ns() - began
            scorer.play(action)
        return game, scorer.outcome(thinking_ns)
