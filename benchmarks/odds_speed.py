"""How long `game.odds` takes, for each action that rolls dice in games between computer players.

Run it as `python -m benchmarks.odds_speed`. Add `--pyodide` to time it in the page's own Python,
under Node, where the goal is one frame at the 95th percentile. The baseline is playing the action.
"""

from __future__ import annotations

import argparse
import sys
import time
from collections.abc import Iterator
from importlib import import_module

from benchmarks.engine_speed import rerun_in_pyodide
from wizardduel import Game
from wizardduel.ai.players import PLAYERS, decide
from wizardduel.analysis.odds import predict
from wizardduel.base.rng import Rng
from wizardduel.model.actions import Action
from wizardduel.model.state import State
from wizardduel.rules import core

FRAME_MS = 1000 / 60


def processor_time() -> float:
    """In Pyodide `process_time` reads the clock, so Node is asked instead."""
    if sys.platform != "emscripten":
        return time.process_time()
    used = import_module("js").process.cpuUsage()
    return float(used.user + used.system) / 1e6


def rolled_actions(games: int) -> Iterator[tuple[State, Action]]:
    for number in range(games):
        game, rng = Game.new(f"odds {number}", str(number)), Rng.from_seed(str(number), "player")
        while game.state.winner is None:
            before, action = game.state, decide(PLAYERS["apprentice"], game.state, rng)
            game.play(action)
            if game.state.rng != before.rng:
                yield before, action


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=30)
    parser.add_argument("--pyodide", action="store_true", help="run in Pyodide, under Node")
    arguments = parser.parse_args()
    if arguments.pyodide and sys.platform != "emscripten":
        sys.exit(rerun_in_pyodide("benchmarks.odds_speed", sys.argv[1:]))
    odds, plays = [], []
    for state, action in rolled_actions(arguments.games):
        started = 1000 * processor_time()
        predict(state, action)
        predicted = 1000 * processor_time()
        core.apply(state, action)
        odds.append(predicted - started)
        plays.append(1000 * processor_time() - predicted)
    odds.sort()
    print(f"{len(odds)} actions on {sys.platform}: odds cost {sum(odds) / sum(plays):.0f} plays")
    for name, share in (("median", 0.5), ("95th percentile", 0.95), ("slowest", 1)):
        taken = odds[round(share * (len(odds) - 1))]
        print(f"{name:>16}: {taken:6.1f} ms, {taken / FRAME_MS:.2f} frames")


if __name__ == "__main__":
    main()
