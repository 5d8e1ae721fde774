"""A game to a fragment, and back."""

from __future__ import annotations

from wizardduel.base.value import Value
from wizardduel.game.checking import one_of, shown
from wizardduel.game.game import Game, TooMuchWork
from wizardduel.game.links.body import FORMAT_VERSION, read_body, write_body
from wizardduel.game.links.envelope import Envelope
from wizardduel.game.links.limits import OverLimit
from wizardduel.game.links.receiving import open_link
from wizardduel.game.record_notes import duel_id_in, with_notes
from wizardduel.game.records import read_record, write_record
from wizardduel.model.actions import IllegalAction

_KEY_FOR_SIDE = {0: "game", 1: "turn", 2: "turn"}


class GameLink(Value):
    """`for_side` is the side that a turn was sent to, or 0 for a replay.

    `duel_id` tells apart duels that have the same setup. A link need not have one.
    """

    game: Game
    for_side: int
    duel_id: str = ""


def game_fragment(game: Game, for_side: int = 0, duel_id: str = "") -> str:
    """`game=…` to replay, or `turn=…` for side 1 or 2 to answer."""
    key = _KEY_FOR_SIDE[one_of("the side", for_side, _KEY_FOR_SIDE)]
    header = with_notes(write_record(game.setup, (), game.checksum()), duel=duel_id)
    if duel_id_in(header) != duel_id:
        raise ValueError("a duel's id is up to 32 small letters and digits")
    actions = [str(action) for action in game.actions]
    try:
        body = write_body(header, actions)
        return f"{key}={Envelope(FORMAT_VERSION, game.setup.edition, for_side, body).sealed()}"
    except OverLimit as excess:
        own = ", counting its own miniatures" if getattr(game.setup, "collection", None) else ""
        raise ValueError(
            f"this game is too long for a link: it needs {excess}{own}; export its record instead"
        ) from None


def read_game_link(fields: dict[str, str]) -> GameLink:
    """Check the link, then replay it. `fields` come from `fragments.read_fields`."""
    key = next((key for key in fields if key in _KEY_FOR_SIDE.values()), None)
    if key is None:
        raise ValueError("this link holds no game: it may be cut off or altered")
    sides = [side for side, its_key in _KEY_FOR_SIDE.items() if its_key == key]
    return open_link(fields[key], FORMAT_VERSION, sides, _replayed)


def _replayed(envelope: Envelope) -> GameLink:
    header, actions = read_body(envelope.body)
    record = read_record(header)
    if record.actions or record.checksum is None or record.setup.edition != envelope.edition:
        raise ValueError("its header is not that of a link")
    game = Game(record.setup)
    try:
        game.fast_forward(actions)
    except TooMuchWork:
        raise OverLimit(len(game.history) - 1, "actions in which so much happens") from None
    except IllegalAction as refusal:
        number, reason = len(game.history), str(refusal).removesuffix(".")
        action = shown(actions[number - 1])
        raise ValueError(f"action {number} ({action}) is refused. {reason}") from None
    if game.checksum() != record.checksum:
        raise ValueError("it ends in another position than the sender's")
    return GameLink(game, envelope.for_side, duel_id_in(header))
