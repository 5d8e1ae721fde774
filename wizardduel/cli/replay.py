"""Check a game move by move, and print the outcome."""

from __future__ import annotations

import argparse
import json
from pathlib import Path

from wizardduel.cli.files import read_file
from wizardduel.game.game_files import game_in


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", metavar="FILE", type=Path, help="a record, an exported save, a scenario or a link"
    )
    parser.add_argument("--json", action="store_true", help="print the final position as JSON")


def run(arguments: argparse.Namespace) -> int:
    position = read_file(arguments.file, game_in).to_json()
    if arguments.json:
        print(json.dumps(position))
    elif position["winner"] is None:
        print(f"Unfinished in round {position['round']}: player {position['decider']} to play.")
    elif position["winner"] == "draw":
        print(f"A draw in round {position['round']}.")
    else:
        print(f"Player {position['winner']} wins in round {position['round']}.")
    return 0
