"""How long Danger takes as the page shows it: all squares shaded, and the chance to die on one.

Run it as `python -m benchmarks.danger_speed`. Add `--pyodide` to time it in the page's own Python,
under Node, where the goal is six frames at the 95th percentile. The baseline is ending the turn.
"""

from __future__ import annotations

import sys
from collections.abc import Iterator

from benchmarks.analysis_timing import games_to_time, print_percentiles, processor_ms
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
    dangers, ends = [], []
    for state, piece in pieces_as_turns_end(games_to_time("benchmarks.danger_speed", __doc__, 20)):
        started = processor_ms()
        danger = Danger(state, piece)
        danger.shading()
        danger.dies(piece.at)
        shown = processor_ms()
        core.apply(state, End())
        dangers.append(shown - started)
        ends.append(processor_ms() - shown)
    print(
        f"{len(dangers)} positions on {sys.platform}: {sum(dangers) / sum(ends):.0f} ends of turn"
    )
    print_percentiles(dangers)


if __name__ == "__main__":
    main()
