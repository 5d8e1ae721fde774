"""Random-play decisions a second, beside python-chess's random plies a second.

Run it as `python -m benchmarks.engine_speed`. The two take turns, so that both meet the same load.
"""

from __future__ import annotations

import argparse
import itertools
import platform
import random
import time
from collections.abc import Iterator
from statistics import median

import chess

from wizardduel import Game
from wizardduel.ai.players import random_action
from wizardduel.base.rng import Rng


class Duels:
    """Each decision lists the legal actions and plays one. Making new boards counts too."""

    seconds_on_boards = 0.0

    def decisions(self) -> Iterator[None]:
        rng = Rng.from_seed("benchmark", "player")
        for number in itertools.count():
            started = time.process_time()
            game = Game.new(f"benchmark {number}", str(number))
            self.seconds_on_boards += time.process_time() - started
            while actions := game.legal_actions():
                game.play(random_action(actions, rng))
                yield


def chess_plies() -> Iterator[None]:
    rng = random.Random(0)
    while True:
        board = chess.Board()
        while board.ply() < 200 and (moves := list(board.legal_moves)):
            board.push(rng.choice(moves))
            yield


def rate(work: Iterator[None], seconds: float) -> float:
    started, done = time.process_time(), 0
    while (elapsed := time.process_time() - started) < seconds:
        done += sum(1 for _ in itertools.islice(work, 100))
    return done / elapsed


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=7)
    parser.add_argument("--seconds", type=float, default=1.5, help="for each side of each round")
    arguments = parser.parse_args()
    duels = Duels()
    duel, baseline = duels.decisions(), chess_plies()
    pairs = [
        (rate(duel, arguments.seconds), rate(baseline, arguments.seconds))
        for _ in range(arguments.rounds)
    ]
    print(f"{platform.python_implementation()} {platform.python_version()}, {platform.machine()}")
    print(f"Wizard Duel:  {median(ours for ours, _ in pairs):8,.0f} decisions a second")
    print(f"python-chess: {median(theirs for _, theirs in pairs):8,.0f} plies a second")
    print(f"Ratio:        {median(ours / theirs for ours, theirs in pairs):8.2f}")
    share = duels.seconds_on_boards / (arguments.rounds * arguments.seconds)
    print(f"New boards:   {share:8.0%} of Wizard Duel's time")


if __name__ == "__main__":
    main()
