"""How long game links are, and how fast they open: `python -m benchmarks.links`.

The baseline is opening the same game from its record.
"""

from __future__ import annotations

import argparse
import timeit
from collections.abc import Callable
from contextlib import suppress
from statistics import median

from tests.game.links.lengths import SAMPLES, armies
from wizardduel import Game
from wizardduel.game.fragments import read_fields
from wizardduel.game.links import game_fragment, read_game_link


def print_lengths(seeds: int) -> None:
    print("| 20 rounds of | median actions | shortest | median | longest |\n|---|---|---|---|---|")
    for name, sample in SAMPLES.items():
        actions, lengths = zip(*(sample(str(seed)) for seed in range(seeds)), strict=True)
        figures = (median(actions), min(lengths), median(lengths), max(lengths))
        print(f"| {name} |", " | ".join(f"{figure:,.0f}" for figure in figures), "|")


def print_times() -> None:
    game = armies("0", 7)
    record, fragment = game.record(), game_fragment(game)

    def refuse() -> None:
        with suppress(ValueError):
            read_game_link(read_fields(fragment[:-10]))

    baseline = milliseconds(lambda: Game.from_record(record))
    print(f"\nIts record opens a game of {len(game.actions)} actions in {baseline:.0f} ms.")
    for name, taken in {
        "Making its link": milliseconds(lambda: game_fragment(game)),
        "Opening it": milliseconds(lambda: read_game_link(read_fields(fragment))),
        "Refusing it when cut off": milliseconds(refuse),
    }.items():
        print(f"{name}: {taken:.1f} ms, {taken / baseline:.3f}×")


def milliseconds(work: Callable[[], object]) -> float:
    return 1000 * median(timeit.repeat(work, number=1, repeat=9))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=30)
    print_lengths(parser.parse_args().seeds)
    print_times()


if __name__ == "__main__":
    main()
