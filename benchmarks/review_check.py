"""Check the review itself: `python -m benchmarks.review_check`.

An archmage plays an adept, but for one turn, which is played at random. That turn should be among
the archmage's three costliest. And over many games, luck should average to nothing.
"""

from __future__ import annotations

import argparse
from collections.abc import Iterator
from statistics import fmean, stdev
from typing import NamedTuple

from wizardduel.ai.players import PLAYERS, decide
from wizardduel.base.odds import CERTAIN
from wizardduel.base.rng import Rng
from wizardduel.review.reviewing import costliest, review
from wizardduel.simulation.estimates import Share
from wizardduel.simulation.matches import Match, Run
from wizardduel.simulation.reports import percent, percent_range
from wizardduel.simulation.workers import spread, usable_cores

_LAST_PLANTED_ROUND = 8


class Finding(NamedTuple):
    """`is_caught` is None if the duel ended before the poor turn. Luck is the mover's."""

    is_caught: bool | None
    lucks: list[float]


def check(match: Match) -> Iterator[Finding]:
    game, rng = match.opening(), Rng.from_seed(f"{match.run.seed} {match.number}", "planting")
    side, planted_round = match.sides[0], rng.die(_LAST_PLANTED_ROUND)
    while (state := game.state).winner is None:
        level = match.run.players[match.sides.index(state.decider)]
        if (state.round, state.turn, state.question) == (planted_round, side, None):
            level = "random"
        game.play(decide(PLAYERS[level], state, rng))
    turns = [turn for turn in review(game) if turn]
    planted = [turn for turn in turns if (turn.round, turn.side) == (planted_round, side)]
    is_caught = planted[0] in costliest(turns, side) if planted else None
    yield Finding(is_caught, [turn.luck / CERTAIN for turn in turns])


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.review_check", description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", default="held out")
    arguments, findings = parser.parse_args(), list[Finding]()
    run = Run(("archmage", "adept"), arguments.seed)
    spread(check, [Match(run, n) for n in range(arguments.games)], usable_cores(), findings.append)
    planted = [found.is_caught for found in findings if found.is_caught is not None]
    caught = Share(sum(planted), len(planted))
    print(f"planted turns caught: {percent(caught)} of {caught.of} ({percent_range(caught)})")
    lucks = [100 * luck for found in findings for luck in found.lucks]
    margin = 1.96 * stdev(lucks) / len(lucks) ** 0.5
    print(
        f"mean luck of {len(lucks):,} turns: {fmean(lucks):+.2f} points, give or take {margin:.2f}"
    )


if __name__ == "__main__":
    main()
