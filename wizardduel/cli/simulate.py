"""Play computer players against each other, with the seats swapped on each board."""

from __future__ import annotations

import argparse
import json
import time
from pathlib import Path

from wizardduel.ai.players import PLAYERS
from wizardduel.game.checking import shown, whole_number
from wizardduel.game.setup import HOUSE_RULES
from wizardduel.simulation import reports
from wizardduel.simulation.interrupts import Interruptible
from wizardduel.simulation.matches import Run
from wizardduel.simulation.simulations import Simulation
from wizardduel.simulation.workers import MAX_JOBS, peak_memory_mb, usable_cores

MAX_GAMES = 1_000_000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--games", type=int, required=True, metavar="N", help="two to a board")
    parser.add_argument(
        "--players", required=True, metavar="A,B", help=f"two of: {', '.join(PLAYERS)}"
    )
    parser.add_argument("--seed", default="0", metavar="S", help="fixes every board and roll")
    parser.add_argument(
        "--jobs", type=int, default=usable_cores(), metavar="N", help="default: all cores"
    )
    parser.add_argument("--classic", action="store_true", help="turn the pace rules off")
    parser.add_argument(
        "--house-rules", default="", metavar="A,B", help=f"any of: {', '.join(HOUSE_RULES)}"
    )
    parser.add_argument(
        "--records", type=Path, metavar="DIR", help="keep each game here, and resume from here"
    )
    parser.add_argument("--json", action="store_true", help="print the totals as JSON")


def _run_of(arguments: argparse.Namespace) -> Run:
    match arguments.players.split(","):
        case [a, b]:
            house = [name for name in arguments.house_rules.split(",") if name.strip()]
            return Run.checked(a, b, arguments.seed, classic=arguments.classic, house_rules=house)
    raise ValueError(
        f"--players takes two names, such as random,random, not {shown(arguments.players)}"
    )


def run(arguments: argparse.Namespace) -> int:
    games = whole_number("--games", arguments.games, 1, MAX_GAMES)
    jobs = whole_number("--jobs", arguments.jobs, 1, MAX_JOBS)
    simulation = Simulation(_run_of(arguments), games, arguments.records)
    started = time.perf_counter()
    with Interruptible() as stop:
        simulation.play(jobs)
    seconds = time.perf_counter() - started
    if arguments.json:
        print(json.dumps(reports.as_json(simulation, seconds, peak_memory_mb())))
    else:
        print(reports.as_text(simulation, seconds))
    return stop.status
