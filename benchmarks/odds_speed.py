"""How long `game.odds` takes, for each action that rolls dice in games between computer players.

Run it as `python -m benchmarks.odds_speed`. Add `--pyodide` to time it in the page's own Python,
under Node, where the goal is one frame at the 95th percentile. The baseline is playing the action.
"""

from __future__ import annotations

import sys
from collections.abc import Iterator

from benchmarks.analysis_timing import games_to_time, print_percentiles, processor_ms
from wizardduel import Game
from wizardduel.ai.players import PLAYERS, decide
from wizardduel.analysis.odds import predict
from wizardduel.base.rng import Rng
from wizardduel.model.actions import Action
from wizardduel.model.state import State
from wizardduel.rules import core


def rolled_actions(games: int) -> Iterator[tuple[State, Action]]:
    for number in range(games):
        game, rng = Game.new(f"odds {number}", str(number)), Rng.from_seed(str(number), "player")
        while game.state.winner is None:
            before, action = game.state, decide(PLAYERS["apprentice"], game.state, rng)
            game.play(action)
            if game.state.rng != before.rng:
                yield before, action


def main() -> None:
    odds, plays = [], []
    for state, action in rolled_actions(games_to_time("benchmarks.odds_speed", __doc__, 30)):
        started = processor_ms()
        predict(state, action)
        predicted = processor_ms()
        core.apply(state, action)
        odds.append(predicted - started)
        plays.append(processor_ms() - predicted)
    print(f"{len(odds)} actions on {sys.platform}: odds cost {sum(odds) / sum(plays):.0f} plays")
    print_percentiles(odds)


if __name__ == "__main__":
    main()
