"""Let a computer player climb the Tower, and count how far it gets."""

from __future__ import annotations

import argparse
import json

from wizardduel.ai.players import PLAYERS
from wizardduel.base.wording import counted
from wizardduel.game.checking import known_name, whole_number
from wizardduel.model.units import spoken
from wizardduel.simulation.climbs import ClimbTotals, PickWins, play_climbs
from wizardduel.simulation.estimates import Lengths, Share
from wizardduel.simulation.interrupts import Interruptible
from wizardduel.simulation.workers import MAX_JOBS, usable_cores
from wizardduel.tower.climbs import climb_seed
from wizardduel.tower.floors import MAX_DIFFICULTY

MAX_RUNS = 100_000
_COLUMN = 26


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--runs", type=int, required=True, metavar="N", help="how many climbs")
    add("--player", required=True, metavar="NAME", help=f"one of: {', '.join(PLAYERS)}")
    add("--seed", default="0", metavar="S", help='the climbs have the seeds "S 1", "S 2" and so on')
    add("--difficulty", type=int, default=1, metavar="N", help="2 and up are the harder towers")
    add("--jobs", type=int, default=usable_cores(), metavar="N", help="default: all cores")
    add("--json", action="store_true", help="print the totals as JSON")


def run(arguments: argparse.Namespace) -> int:
    runs = whole_number("--runs", arguments.runs, 1, MAX_RUNS)
    player = known_name("a player", arguments.player, PLAYERS)
    difficulty = whole_number("--difficulty", arguments.difficulty, 1, MAX_DIFFICULTY)
    jobs = whole_number("--jobs", arguments.jobs, 1, MAX_JOBS)
    seeds = [climb_seed(f"{arguments.seed.strip()} {number}") for number in range(1, runs + 1)]
    totals = ClimbTotals()
    with Interruptible() as stop:
        play_climbs(totals, player, seeds, difficulty, jobs)
    print(json.dumps(_as_json(totals)) if arguments.json else _as_text(totals, player))
    return stop.status


def _as_json(totals: ClimbTotals) -> dict[str, object]:
    def wins(picks: dict[str, PickWins]) -> dict[str, object]:
        return {
            name: {key: {"won": share.count, "of": share.of} for key, share in vars(pick).items()}
            for name, pick in sorted(picks.items())
        }

    return {
        "runs": totals.runs,
        "cleared": totals.cleared,
        "duel_rounds": _lengths(totals.duel_rounds),
        "whole_climb_rounds": _lengths(totals.whole_climb_rounds),
        "rivals": wins(totals.rivals),
        "rewards": wins(totals.rewards),
    }


def _lengths(lengths: Lengths) -> dict[str, float] | None:
    if not lengths.longest:
        return None
    return {"median": lengths.median, "p90": lengths.percentile(90), "longest": lengths.longest}


def _as_text(totals: ClimbTotals, player: str) -> str:
    lines = [f"{counted(totals.runs, 'climb')} by {player}, who picks at random.", ""]
    for number, count in enumerate(totals.cleared, 1):
        lines.append(_row(f"Cleared floor {number}", _told(Share(count, totals.runs))))
    lines.append("")
    for what, lengths in (
        ("A duel", totals.duel_rounds),
        ("A whole climb", totals.whole_climb_rounds),
    ):
        if figures := _lengths(lengths):
            told = "{median:g} rounds at the median, nine in ten within {p90}, at most {longest}"
            lines.append(f"{what}: {told.format(**figures)}.")
    for heading, picks in (("That duel won", totals.rivals), ("Later duels won", totals.rewards)):
        lines += ["", _row(heading, "if taken", "if passed over")] if picks else []
        for name, pick in sorted(picks.items()):
            lines.append(_row(f"  {spoken(name)}", _told(pick.taken), _told(pick.passed_over)))
    return "\n".join(lines)


def _row(*cells: str) -> str:
    return "".join(cell.ljust(_COLUMN) for cell in cells).rstrip()


def _told(share: Share) -> str:
    """With its 95% interval."""
    if share.value is None or share.interval is None:
        return "-"
    return "{:.0%} of {:,} ({:.0%}-{:.0%})".format(share.value, share.of, *share.interval)
