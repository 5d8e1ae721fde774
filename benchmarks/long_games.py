"""Time and memory for each decision, through duels of ten times the usual length.

Run it as `python -m benchmarks.long_games`. The players are random, and the wizards cannot die.
"""

from __future__ import annotations

import argparse
import time
import tracemalloc
from collections import Counter
from collections.abc import Callable

from wizardduel import Game
from wizardduel.ai.players import random_action
from wizardduel.base.rng import Rng
from wizardduel.model.units import SIDES

USUAL_ROUNDS = 15
STRETCHES = 10
UNDYING = 1_000_000


def play(number: int, classic: bool, meter: Callable[[], int]) -> list[Counter[str]]:
    """For each stretch of a duel's usual length, its totals and how far the meter moved."""
    game = Game.new(f"long {number}", str(number), classic=classic)
    rng = Rng.from_seed(str(number), "player")
    for side in SIDES:
        game.state.units[side].hp = game.state.units[side].max_hp = UNDYING
    stretches = []
    for stretch in range(1, STRETCHES + 1):
        totals: Counter[str] = Counter()
        before = meter()
        while game.state.round <= stretch * USUAL_ROUNDS and (actions := game.legal_actions()):
            game.play(random_action(actions, rng))
            totals["decisions"] += 1
            totals["creatures"] += len(game.state.units)
            totals["items"] += len(game.state.items)
        totals["meter"] = meter() - before
        stretches.append(totals)
    return stretches


def averages(games: int, classic: bool, meter: Callable[[], int]) -> list[dict[str, float]]:
    """Each total for one decision, in each stretch."""
    sums: list[Counter[str]] = [Counter() for _ in range(STRETCHES)]
    for number in range(games):
        for total, stretch in zip(sums, play(number, classic, meter), strict=True):
            total.update(stretch)
    return [{name: total[name] / total["decisions"] for name in total} for total in sums]


def report(games: int, classic: bool) -> None:
    timed = averages(games, classic, time.process_time_ns)
    # Tracing slows everything down, so memory has a run of its own.
    tracemalloc.start()
    traced = averages(games, classic, lambda: tracemalloc.get_traced_memory()[0])
    tracemalloc.stop()
    print("Classic" if classic else "With fog and new markers")
    print("   rounds  microseconds  bytes kept  creatures  floor items")
    for stretch, (timing, memory) in enumerate(zip(timed, traced, strict=True)):
        rounds = f"{stretch * USUAL_ROUNDS + 1}-{(stretch + 1) * USUAL_ROUNDS}"
        print(
            f"{rounds:>9}{timing['meter'] / 1000:14.0f}{memory['meter']:12.0f}"
            f"{timing['creatures']:11.1f}{timing['items']:13.1f}"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20, help="for each set of rules")
    games = parser.parse_args().games
    if games < 1:
        parser.error("--games must be at least 1")
    for classic in (True, False):
        report(games, classic)


if __name__ == "__main__":
    main()
