"""Whether games saved by an earlier version of the code still stand."""

from __future__ import annotations

from collections.abc import Iterator

from wizardduel.game.records import read_record
from wizardduel.model.actions import IllegalAction
from wizardduel.simulation.folders import Folder, OtherRunError, Saved, code_digest
from wizardduel.simulation.matches import Match
from wizardduel.simulation.outcomes import Scorer


def check_rules(folder: Folder, number: int) -> Iterator[Saved]:
    """Replay a game move by move, and give it back scored by the present code."""
    saved, match = folder.read(number), Match(folder.run, number)
    game = match.opening()
    scorer = Scorer(game, match.sides)
    try:
        record = read_record(saved.record)
        for _, action in record.actions:
            scorer.play(action)
        stands = scorer.is_over and (game.setup, game.checksum()) == (record.setup, record.checksum)
    except (IllegalAction, ValueError):
        stands = False
    if not stands:
        raise OtherRunError(folder.file(number), "the rules have changed, and it no longer replays")
    outcome = scorer.outcome([conduct.thinking_ns for conduct in saved.outcome.players])
    yield Saved(number, saved.record, outcome, code_digest())


def check_players(folder: Folder, number: int) -> Iterator[Saved]:
    """Have the players play a saved game again: a record replays whoever made its moves."""
    (saved,) = check_rules(folder, number)
    game, _ = Match(folder.run, number).play()
    if game.notation() != [action for _, action in read_record(saved.record).actions]:
        raise OtherRunError(folder.file(number), "the players have changed, and now play otherwise")
    yield saved
