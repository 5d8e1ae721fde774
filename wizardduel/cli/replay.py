"""Check a game move by move, and print the outcome."""

from __future__ import annotations

import argparse
import json
from pathlib import Path

from wizardduel.cli.files import read_file
from wizardduel.game.game import Game
from wizardduel.game.game_files import game_in
from wizardduel.model.state import DRAW


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_file(parser)
    parser.add_argument("--json", action="store_true", help="print the final position as JSON")


def add_file(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", metavar="FILE", type=Path, help="a record, an exported save, a scenario or a link"
    )


def run(arguments: argparse.Namespace) -> int:
    game = read_file(arguments.file, game_in)
    print(json.dumps(game.to_json()) if arguments.json else outcome(game))
    return 0


def outcome(game: Game) -> str:
    state = game.state
    if state.winner is None:
        return f"Unfinished in round {state.round}: player {state.decider} to play."
    if state.winner == DRAW:
        return f"A draw in round {state.round}."
    return f"Player {state.winner} wins in round {state.round}."
