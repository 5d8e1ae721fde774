"""Measure the players' strength and the game's balance: `python -m benchmarks.balance DIR`.

It prints Markdown tables. Every game is kept in DIR, so the same command resumes a stopped run.
"""

from __future__ import annotations

import argparse
import sys
from pathlib import Path

from benchmarks.balance_tables import CLASSIC_MIRROR, MIRROR, tables
from wizardduel.base.rng import normal_seed
from wizardduel.cli.statuses import FAILED
from wizardduel.game.checking import known_name, whole_number
from wizardduel.simulation.interrupts import Interruptible
from wizardduel.simulation.matches import Run
from wizardduel.simulation.simulations import Simulation
from wizardduel.simulation.totals import Totals
from wizardduel.simulation.workers import MAX_JOBS, usable_cores

# Tune on other seeds, so that these boards stay unseen.
HELD_OUT = "held out"
MAX_SCALE = 100

# A row is named after its players. The slow ones come last.
BOARDS = {
    "novice-random": 200,
    "novice-apprentice": 200,
    "apprentice-random": 200,
    "adept-apprentice": 500,
    MIRROR: 1200,
    "adept-earthbound": 200,
    "adept-sandbagger": 200,
    "adept-hider": 40,
    "apprentice-hider": 40,
    CLASSIC_MIRROR: 120,
    "classic-adept-apprentice": 40,
    "archmage-apprentice": 200,
    "archmage-adept": 200,
}


def simulation_of(row: str, records: Path, seed: str = HELD_OUT, scale: float = 1) -> Simulation:
    *classic, a, b = row.split("-")
    run = Run((a, b), normal_seed(seed), bool(classic))
    return Simulation(run, 2 * max(1, round(BOARDS[row] * scale)), records / row)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.balance", description=__doc__)
    add = parser.add_argument
    add("records", type=Path, metavar="DIR", help="holds a folder of records for each row")
    add("--seed", default=HELD_OUT, metavar="S", help=f'default: "{HELD_OUT}"')
    add("--only", metavar="ROW,ROW", help=f"some of: {', '.join(BOARDS)}")
    add("--scale", type=float, default=1, metavar="X", help="multiplies each row's boards")
    add("--jobs", type=int, default=usable_cores(), metavar="N", help="default: all cores")
    add("--no-play", action="store_true", help="report on the records so far, and change nothing")
    add("--plots", type=Path, metavar="DIR", help="write spell-wins.svg and duel-lengths.svg here")
    return parser


def _simulations(arguments: argparse.Namespace) -> dict[str, Simulation]:
    if not 0 < arguments.scale <= MAX_SCALE:
        raise ValueError(f"--scale must be above 0, and at most {MAX_SCALE}")
    if arguments.no_play and not arguments.records.is_dir():
        raise ValueError(f"there is no folder {arguments.records}")
    asked = arguments.only.split(",") if arguments.only else BOARDS
    rows = [known_name("row", row, BOARDS) for row in asked]
    return {r: simulation_of(r, arguments.records, arguments.seed, arguments.scale) for r in rows}


def _measure(arguments: argparse.Namespace) -> int:
    simulations = _simulations(arguments)
    jobs = whole_number("--jobs", arguments.jobs, 1, MAX_JOBS)
    with Interruptible() as stop:
        for row, simulation in simulations.items():
            if not arguments.no_play:
                simulation.play(jobs)
            elif unchecked := simulation.read():
                print(f"{row}: the code has changed since {unchecked:,} games", file=sys.stderr)
            print(f"{row}: {simulation.totals.games:,} of {simulation.games:,}", file=sys.stderr)
    results = {row: each.totals for row, each in simulations.items() if each.totals.games}
    print(tables(results))
    if arguments.plots and not stop.status:
        _plot(results, arguments.plots)
    return stop.status


def _plot(results: dict[str, Totals], folder: Path) -> None:
    if MIRROR not in results:
        raise ValueError(f"the plots need games from the row {MIRROR}")
    # Only the plots need matplotlib.
    from benchmarks.balance_plots import write_plots

    write_plots(folder, results[MIRROR], results.get(CLASSIC_MIRROR))


def main(argv: list[str] | None = None) -> int:
    try:
        return _measure(_parser().parse_args(argv))
    except (ValueError, OSError) as error:
        print(f"balance: {error}", file=sys.stderr)
        return FAILED


if __name__ == "__main__":
    sys.exit(main())
