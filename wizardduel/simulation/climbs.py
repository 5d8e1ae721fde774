"""Climbs of the Tower by a computer player, and their totals."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial

from wizardduel.ai.players import PLAYERS, decide
from wizardduel.base.rng import Rng
from wizardduel.game.game import Game
from wizardduel.simulation.estimates import Lengths, Share
from wizardduel.simulation.progress import Progress
from wizardduel.simulation.workers import spread
from wizardduel.tower.climbs import MINION, OVER, Climb, Offer, Reward
from wizardduel.tower.floors import FLOORS


def after_duel(climb: Climb, offer: Offer, player: str) -> Climb:
    """The climb once the player has fought this rival."""
    climb = climb.after_choosing(offer)
    game, rng = Game.from_record(climb.record), Rng.from_seed(climb.seed, "climber")
    players = [PLAYERS[name] for name in (player, climb.player)]
    while game.state.winner is None:
        game.play(decide(players[game.state.decider - 1], game.state, rng))
    return climb.with_duel(game)


def stages(climb: Climb, player: str) -> Iterator[Climb]:
    """The climb at each choice, and at its end. Choices are random, so that each is measured."""
    rng = Rng.from_seed(climb.seed, "picks")
    while climb.stage != OVER:
        yield climb
        if climb.offers:
            climb = after_duel(climb, rng.pick(climb.offers), player)
        else:
            climb = climb.after_taking(rng.pick(climb.rewards))
    yield climb


def reward_name(reward: Reward) -> str:
    """Minions are of too many kinds to count apart."""
    return MINION if reward.sort == MINION else reward.name


@dataclass
class ClimbTotals:
    """`rewards` has the duels that were fought right after taking each."""

    runs: int = 0
    floors: Counter[int] = field(default_factory=Counter)
    rivals: dict[str, Share] = field(default_factory=lambda: defaultdict(Share))
    rewards: dict[str, Share] = field(default_factory=lambda: defaultdict(Share))
    duel_rounds: Lengths = field(default_factory=Lengths)
    whole_climb_rounds: Lengths = field(default_factory=Lengths)

    @property
    def cleared(self) -> list[int]:
        """For each floor, how many climbs won it."""
        return [self.floors[number] for number in range(len(FLOORS))]

    def add(self, climb: Climb) -> None:
        self.runs += 1
        self.floors.update(range(climb.cleared))
        reward = None
        for result in climb.results:
            self.duel_rounds.add(result.rounds)
            self.rivals[result.rival].add(result.is_won)
            if reward:
                self.rewards[reward_name(reward)].add(result.is_won)
            reward = result.reward
        if len(climb.results) == len(FLOORS):
            self.whole_climb_rounds.add(sum(result.rounds for result in climb.results))


def play_climbs(
    totals: ClimbTotals, player: str, seeds: list[str], difficulty: int, jobs: int
) -> None:
    """Each is added to `totals` as it ends, so that an interrupted run still has some."""

    def receive(climb: Climb) -> None:
        totals.add(climb)
        progress.advance()

    with Progress("climbs", len(seeds)) as progress:
        spread(partial(_whole_climb, player, difficulty), seeds, jobs, receive)


def _whole_climb(player: str, difficulty: int, seed: str) -> Iterator[Climb]:
    *_, last = stages(Climb.begin(seed, difficulty), player)
    yield last
