"""Climbs of the Tower by a computer player, and their totals."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import partial

from wizardduel.ai.players import PLAYERS, decide
from wizardduel.base.rng import Rng
from wizardduel.game.game import Game
from wizardduel.simulation.estimates import Lengths, Share
from wizardduel.simulation.progress import Progress
from wizardduel.simulation.workers import spread
from wizardduel.tower.climbs import MINION, OVER, Climb, FloorResult, Offer, Reward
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
class PickWins:
    """Duels won by the climbs that were offered one rival or reward, as they took it or not."""

    taken: Share = field(default_factory=Share)
    passed_over: Share = field(default_factory=Share)

    def add(self, results: Iterable[FloorResult], *, was_taken: bool) -> None:
        for result in results:
            (self.taken if was_taken else self.passed_over).add(result.is_won)


@dataclass
class ClimbTotals:
    """A rival is judged by that floor's duel, and a reward by all of the later ones."""

    runs: int = 0
    floors: Counter[int] = field(default_factory=Counter)
    rivals: dict[str, PickWins] = field(default_factory=lambda: defaultdict(PickWins))
    rewards: dict[str, PickWins] = field(default_factory=lambda: defaultdict(PickWins))
    duel_rounds: Lengths = field(default_factory=Lengths)
    whole_climb_rounds: Lengths = field(default_factory=Lengths)

    @property
    def cleared(self) -> list[int]:
        """For each floor, how many climbs won it."""
        return [self.floors[number] for number in range(len(FLOORS))]

    def add(self, climb: list[Climb]) -> None:
        """From all of one climb's `stages`."""
        results = climb[-1].results
        self.runs += 1
        self.floors.update(range(climb[-1].cleared))
        for result in results:
            self.duel_rounds.add(result.rounds)
        if len(results) == len(FLOORS):
            self.whole_climb_rounds.add(sum(result.rounds for result in results))
        for stage in climb:
            later = results[stage.cleared :]
            for offer in stage.offers:
                self.rivals[offer.rival].add(later[:1], was_taken=offer.rival == later[0].rival)
            for reward in stage.rewards:
                was_taken = reward == results[stage.cleared - 1].reward
                self.rewards[reward_name(reward)].add(later, was_taken=was_taken)


def play_climbs(
    totals: ClimbTotals, player: str, seeds: list[str], difficulty: int, jobs: int
) -> None:
    """Each is added to `totals` as it ends, so that an interrupted run still has some."""

    def receive(climb: list[Climb]) -> None:
        totals.add(climb)
        progress.advance()

    with Progress("climbs", len(seeds)) as progress:
        spread(partial(_whole_climb, player, difficulty), seeds, jobs, receive)


def _whole_climb(player: str, difficulty: int, seed: str) -> Iterator[list[Climb]]:
    yield list(stages(Climb.begin(seed, difficulty), player))
