"""Random games for as long as you like, with the invariants checked after every action.

Run it as `python -m benchmarks.soak --minutes 20`. The games cover every edition and board
option, Classic, quick starts, rolled wizards, house rules and home-made collections. Each failure
is printed with the options that play it again.
"""

from __future__ import annotations

import argparse
import time
import traceback
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count, islice
from multiprocessing import Pool
from pathlib import Path

import pytest

from tests.game.random_games import EVERYTHING, check_copies, deal_any, play_out, turned_up
from wizardduel.base.value import Value
from wizardduel.content import EDITIONS

GAMES_PER_JOB = 16
# When `pytest.raises` sees nothing raised, its complaint is not an `Exception`.
FAULTS = (Exception, pytest.fail.Exception)


class Trial(Value):
    """One game. A failed one has a traceback, and a record unless it could not even be dealt."""

    seed: str
    edition: int = 0
    decisions: int = 0
    turned_up: frozenset[tuple[str, str]] = frozenset()
    failure: str | None = None
    record: str | None = None


def try_game(seed: str) -> Trial:
    try:
        game = deal_any(seed)
    except FAULTS:
        return Trial(seed, failure=traceback.format_exc())
    failure = record = None
    try:
        play_out(game, seed)
        check_copies(game)
    except FAULTS:
        failure, record = traceback.format_exc(), game.record()
    seen = frozenset(turned_up(game))
    return Trial(seed, game.setup.edition, len(game.history) - 1, seen, failure, record)


def trials(seeds: Iterator[str], jobs: int) -> Iterator[Trial]:
    if jobs == 1:
        yield from map(try_game, seeds)
        return
    with Pool(jobs) as pool:
        # A pool would read an endless supply of seeds to its end.
        while batch := list(islice(seeds, jobs * GAMES_PER_JOB)):
            yield from pool.imap(try_game, batch)


def report_failure(trial: Trial, number: int, folder: Path) -> None:
    print(f'Seed "{trial.seed}" failed. Add --first {number} --games 1 to play it again.')
    if trial.record:
        folder.mkdir(parents=True, exist_ok=True)
        file = folder / f"game-{number:05}.txt"
        file.write_text(trial.record, encoding="utf-8")
        print(f"Its record, up to the failure, is {file}")
    print(trial.failure, flush=True)


def parse(words: Sequence[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=20)
    parser.add_argument("--games", type=int, help="stop after this many, if time is left")
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--seed", default="soak")
    parser.add_argument("--first", type=int, default=0, help="the number of the first game")
    parser.add_argument("--failures", type=Path, default=Path("test-results/soak"))
    return parser.parse_args(words)


def main(words: Sequence[str] | None = None) -> int:
    arguments = parse(words)
    numbers = islice(count(arguments.first), arguments.games)
    seeds = (f"{arguments.seed} {number}" for number in numbers)
    deadline = time.monotonic() + 60 * arguments.minutes
    missing, games, decisions, failures = set(EVERYTHING), Counter[int](), 0, 0
    for number, trial in enumerate(trials(seeds, arguments.jobs), arguments.first):
        games[trial.edition] += 1
        decisions += trial.decisions
        missing -= trial.turned_up
        if trial.failure:
            failures += 1
            report_failure(trial, number, arguments.failures)
        if time.monotonic() > deadline:
            break
    absent = ", ".join(f"{name} ({sort})" for sort, name in sorted(missing))
    print(f"Games: {games.total():,}")
    for edition in EDITIONS:
        print(f"In edition {edition}: {games[edition]:,}")
    print(f"Decisions: {decisions:,}")
    print(f"Never turned up: {absent or 'nothing'}")
    print(f"Failures: {failures:,}")
    return 1 if failures else 0


if __name__ == "__main__":
    raise SystemExit(main())
