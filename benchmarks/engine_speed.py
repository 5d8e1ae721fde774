"""Random-play decisions a second, beside python-chess's random plies a second.

Run it as `python -m benchmarks.engine_speed`. The two take turns, so that both meet the same load.
Add `--pyodide` to run both in the page's own Python, under Node.
"""

from __future__ import annotations

import argparse
import cProfile
import itertools
import platform
import pstats
import random
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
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


def compare(rounds: int, seconds: float) -> None:
    duels = Duels()
    duel, baseline = duels.decisions(), chess_plies()
    pairs = [(rate(duel, seconds), rate(baseline, seconds)) for _ in range(rounds)]
    ratios = [ours / theirs for ours, theirs in pairs]
    share = duels.seconds_on_boards / (rounds * seconds)
    print(f"{platform.python_implementation()} {platform.python_version()}, {platform.machine()}")
    print(f"Wizard Duel:  {median(ours for ours, _ in pairs):8,.0f} decisions a second")
    print(f"python-chess: {median(theirs for _, theirs in pairs):8,.0f} plies a second")
    print(f"Ratio:        {median(ratios):8.3f} ({min(ratios):.3f} to {max(ratios):.3f})")
    print(f"New boards:   {share:8.0%} of Wizard Duel's time")
    print(f"Without them: {median(ratios) / (1 - share):8.3f}")


def profile(seconds: float) -> None:
    with cProfile.Profile() as profiler:
        rate(Duels().decisions(), seconds)
    pstats.Stats(profiler).strip_dirs().sort_stats("cumulative").print_stats(50)


def rerun_in_pyodide(module: str, options: list[str]) -> int:
    # The builder is imported here because Pyodide, which also reads this file, has no use for it.
    from wizardduel.site.node import npm_packages
    from wizardduel.site.sources import Sources

    here = Path(__file__).parent
    folders = npm_packages(Sources.find()) / "pyodide", here.parent, Path(chess.__file__).parent
    command = ["node", here / "in_pyodide.mjs", *folders, module, *options]
    return subprocess.run(list(map(str, command)), check=False).returncode


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=7)
    parser.add_argument("--seconds", type=float, default=1.5, help="for each side of each round")
    parser.add_argument("--pyodide", action="store_true", help="run in Pyodide, under Node")
    parser.add_argument("--profile", action="store_true", help="show where the engine's time goes")
    arguments = parser.parse_args()
    if arguments.pyodide and sys.platform != "emscripten":
        sys.exit(rerun_in_pyodide("benchmarks.engine_speed", sys.argv[1:]))
    if arguments.profile:
        profile(arguments.rounds * arguments.seconds)
    else:
        compare(arguments.rounds, arguments.seconds)


if __name__ == "__main__":
    main()
