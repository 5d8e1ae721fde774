"""Go over a game: the chance to win at each turn, its luck, and its errors."""

from __future__ import annotations

import argparse
import json
import sys
from collections.abc import Iterator, Sequence

from wizardduel.cli.files import read_file
from wizardduel.cli.replay import add_file, outcome
from wizardduel.game.game import Game
from wizardduel.game.game_files import game_in
from wizardduel.model.units import SIDES
from wizardduel.review.reviewing import ReviewedTurn, costliest, review, turn_spans
from wizardduel.review.totals import how_decided, points, totals_of

_ROW = "{:>5}  {:>6}  {:>6}  {:>5}  {:>9}  {:>5}"
_KEY = (
    "The chance is player 1's to win, as the turn began.",
    "The rest is in points (hundredths) of the mover's chance.",
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_file(parser)
    parser.add_argument("--json", action="store_true", help="print every turn as JSON")


def run(arguments: argparse.Namespace) -> int:
    game = read_file(arguments.file, game_in)
    turns = _reviewed(game)
    if arguments.json:
        print(json.dumps({"turns": [turn.to_json() for turn in turns]}))
    else:
        print(*_report(game, turns), sep="\n")
    return 0


def _reviewed(game: Game) -> list[ReviewedTurn]:
    count, turns = len(turn_spans(game)), []
    try:
        for turn in filter(None, review(game)):
            turns.append(turn)
            _show_progress(f"Reviewed {len(turns)} of {count} turns")
    finally:
        _show_progress("")
    return turns


def _show_progress(text: str) -> None:
    if sys.stderr.isatty():
        print(f"\r{text:40}\r", end="", file=sys.stderr, flush=True)


def _report(game: Game, turns: Sequence[ReviewedTurn]) -> Iterator[str]:
    yield outcome(game)
    if not turns:
        yield "No turn has been played, so there is nothing to review."
        return
    yield from (how_decided(turns, game.state), "")
    yield _ROW.format("round", "player", "chance", "luck", "decisions", "error")
    for turn in turns:
        luck, decisions = (f"{points(part):+}" for part in (turn.luck, turn.decisions))
        chance, error = f"{points(turn.win_chance)}%", points(turn.mistake.error)
        yield _ROW.format(turn.round, turn.side, chance, luck, decisions, error or "").rstrip()
    yield from ("", *_KEY)
    for side in SIDES:
        yield from ("", *_side_report(game, turns, side))


def _side_report(game: Game, turns: Sequence[ReviewedTurn], side: int) -> Iterator[str]:
    totals, name = totals_of(turns, side), game.state.names[side - 1]
    yield f"Player {side}, {name}: luck {points(totals.luck):+}, error {points(totals.error)}"
    for turn in costliest(turns, side):
        played = (step.action for step in game.history[turn.start + 1 : turn.end + 1])
        yield f"  Round {turn.round} cost {points(turn.mistake.error)}. {turn.mistake.why}"
        yield f"    played: {'; '.join(map(str, played))}"
        yield f"    better: {'; '.join(map(str, turn.mistake.better))}"
