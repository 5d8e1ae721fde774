"""Check a game's record move by move, and print the outcome."""

from __future__ import annotations

import argparse
import json
from pathlib import Path

from wizardduel import Game
from wizardduel.game.records import MAX_RECORD_LENGTH

# No character takes more than four bytes, and a byte order mark is one more character.
_MOST_BYTES = 4 * (MAX_RECORD_LENGTH + 1)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help="a record saved from a game")
    parser.add_argument("--json", action="store_true", help="print the final position as JSON")


def run(arguments: argparse.Namespace) -> int:
    try:
        position = Game.from_record(_read_record(arguments.file)).to_json()
    except ValueError as error:
        raise ValueError(f"{arguments.file}: {error}") from error
    if arguments.json:
        print(json.dumps(position))
    elif position["winner"] is None:
        print(f"Unfinished in round {position['round']}: player {position['decider']} to play.")
    elif position["winner"] == "draw":
        print(f"A draw in round {position['round']}.")
    else:
        print(f"Player {position['winner']} wins in round {position['round']}.")
    return 0


def _read_record(file: Path) -> str:
    """The file's text, in whichever form of Unicode an editor or a shell saved it."""
    with file.open("rb") as stream:
        data = stream.read(_MOST_BYTES + 1)
    if len(data) > _MOST_BYTES:
        raise ValueError(f"a record may have at most {MAX_RECORD_LENGTH:,} characters")
    encoding = json.detect_encoding(data)
    try:
        return data.decode(encoding).replace("\r\n", "\n")
    except UnicodeDecodeError as error:
        line = error.object[: error.start].decode(encoding, "ignore").count("\n") + 1
        raise ValueError(f"line {line} is not UTF-8 or UTF-16 text") from None
