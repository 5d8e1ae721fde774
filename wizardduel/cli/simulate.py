"""Play computer players against each other, with the seats swapped on each board."""

from __future__ import annotations

import argparse
import json
import os
import signal
import sys
import time
from collections.abc import Iterator
from functools import partial
from multiprocessing import Pool
from pathlib import Path

from wizardduel.ai.matches import Match, Outcome, Totals
from wizardduel.ai.players import PLAYERS
from wizardduel.base.rng import normal_seed
from wizardduel.cli.statuses import INTERRUPTED
from wizardduel.game.checking import known_name, shown, whole_number

MAX_GAMES = 1_000_000
MAX_JOBS = 256
MAX_RUN_SEED_LENGTH = 900


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--games", type=int, required=True, metavar="N")
    parser.add_argument(
        "--players", required=True, metavar="A,B", help=f"two of: {', '.join(PLAYERS)}"
    )
    parser.add_argument("--seed", default="0", metavar="S", help="fixes every board and roll")
    parser.add_argument(
        "--jobs", type=int, default=os.cpu_count() or 1, metavar="N", help="default: all cores"
    )
    parser.add_argument("--classic", action="store_true", help="turn the pace rules off")
    parser.add_argument("--records", type=Path, metavar="DIR", help="keep each game's record here")
    parser.add_argument("--json", action="store_true", help="print the totals as JSON")


def _players(text: str) -> tuple[str, ...]:
    names = text.split(",")
    if len(names) != 2:
        raise ValueError(f"--players takes two names, such as random,random, not {shown(text)}")
    return tuple(known_name("a player", name, PLAYERS) for name in names)


def _play(records: Path | None, match: Match) -> Outcome:
    game = match.play()
    if records:
        (records / f"game-{match.number + 1:05}.txt").write_text(game.record(), encoding="utf-8")
    return Outcome.of(match, game)


def _outcomes(matches: Iterator[Match], records: Path | None, jobs: int) -> Iterator[Outcome]:
    play = partial(_play, records)
    if jobs == 1:
        yield from map(play, matches)
        return
    # Only this process hears Ctrl-C, so that it can report the games that have finished.
    with Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.imap(play, matches)


def run(arguments: argparse.Namespace) -> int:
    games = whole_number("--games", arguments.games, 1, MAX_GAMES)
    jobs = min(games, whole_number("--jobs", arguments.jobs, 1, MAX_JOBS))
    players, seed = _players(arguments.players), normal_seed(arguments.seed)
    if len(seed) > MAX_RUN_SEED_LENGTH:
        raise ValueError(f"--seed may have at most {MAX_RUN_SEED_LENGTH} characters")
    if arguments.records:
        arguments.records.mkdir(parents=True, exist_ok=True)
    matches = (Match(number, players, seed, arguments.classic) for number in range(games))

    started, status = time.perf_counter(), 0
    outcomes: list[Outcome] = []
    try:
        for outcome in _outcomes(matches, arguments.records, jobs):
            outcomes.append(outcome)
            _show_progress(f"{len(outcomes):,} of {games:,} games")
    except KeyboardInterrupt:
        status = INTERRUPTED
    _show_progress("")
    _report(Totals.of(outcomes), players, time.perf_counter() - started, as_json=arguments.json)
    return status


def _show_progress(text: str) -> None:
    if sys.stderr.isatty():
        print(f"\r\x1b[K{text}", end="", file=sys.stderr, flush=True)


def _report(totals: Totals, players: tuple[str, ...], seconds: float, *, as_json: bool) -> None:
    if as_json:
        figures = dict(zip(totals.fields, totals.field_values(), strict=True))
        print(json.dumps({**figures, "seconds": round(seconds, 3)}))
        return
    print(f"Games: {totals.games:,} ({totals.decisions:,} decisions in {seconds:.1f} s)")
    for seat, name, wins in zip("AB", players, totals.wins, strict=True):
        print(f"Wins for {seat} ({name}): {wins:,}")
    print(f"Draws: {totals.draws:,}")
    print(f"Unfinished: {totals.unfinished:,}")
    print(f"Wins for whoever went first: {totals.first_player_wins:,}")
    print(f"Median length: {totals.median_rounds:g} rounds")
