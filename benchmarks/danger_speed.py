"""How long Danger takes as the page shows it: all squares shaded, and the chance to die on one.

Run it as `python -m benchmarks.danger_speed`. Add `--pyodide` to time it in the page's own Python,
under Node, where the goal is six frames at the 95th percentile. The baseline is ending the turn.
"""

from __future__ import annotations

import argparse
import sys
from collections.abc import Iterator

from benchmarks.engine_speed import rerun_in_pyodide
from benchmarks.odds_speed import FRAME_MS, processor_time
from wizardduel import Game
from wizardduel.ai.players import PLAYERS, decide
from wizardduel.analysis.danger import Danger
from wizardduel.base.rng import Rng
from wizardduel.model.actions import End
from wizardduel.model.state import State
from wizardduel.model.units import Unit
from wizardduel.rules import core


def pieces_as_turns_end(games: int) -> Iterator[tuple[State, Unit]]:
    """The wizard or one of its minions, by turns."""
    for number in range(games):
        game, rng = Game.new(f"danger {number}", str(number)), Rng.from_seed(str(number), "player")
        while (state := game.state).winner is None:
            action = decide(PLAYERS["apprentice"], state, rng)
            if isinstance(action, End):
                own = state.side_units(state.turn)
                yield state, own[-1] if state.round % 2 else state.units[state.turn]
            game.play(action)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--pyodide", action="store_true", help="run in Pyodide, under Node")
    arguments = parser.parse_args()
    if arguments.pyodide and sys.platform != "emscripten":
        sys.exit(rerun_in_pyodide("benchmarks.danger_speed", sys.argv[1:]))
    dangers, ends = [], []
    for state, piece in pieces_as_turns_end(arguments.games):
        started = processor_time()
        danger = Danger(state, piece)
        danger.shading()
        danger.dies(piece.at)
        shown = processor_time()
        core.apply(state, End())
        dangers.append(1000 * (shown - started))
        ends.append(1000 * (processor_time() - shown))
    dangers.sort()
    print(
        f"{len(dangers)} positions on {sys.platform}: {sum(dangers) / sum(ends):.0f} ends of turn"
    )
    for name, share in (("median", 0.5), ("95th percentile", 0.95), ("slowest", 1)):
        taken = dangers[round(share * (len(dangers) - 1))]
        print(f"{name:>16}: {taken:6.1f} ms, {taken / FRAME_MS:.2f} frames")


if __name__ == "__main__":
    main()
