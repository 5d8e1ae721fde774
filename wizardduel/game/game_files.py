"""The game in whatever a player exports or pastes: a record, a save, a scenario or a link."""

from __future__ import annotations

import json
import re
from typing import Any

from wizardduel.game.board_links import is_board_link
from wizardduel.game.checking import plain_text
from wizardduel.game.decoding import MAX_FILE_BYTES
from wizardduel.game.fragments import MAX_LINK_LENGTH, read_fields
from wizardduel.game.game import Game
from wizardduel.game.records import MAX_RECORD_LENGTH

SAVE_FORMAT = 1

_OFFERS = ("challenge", "tower", "daily", "puzzle", "lesson")
_KEYS = "|".join(("board", "check", "game", "scenario", *_OFFERS))
# A scenario may begin with `turn=2`, or with that in a comment.
_FRAGMENT = rf"#(?:{_KEYS})=|#?(?:game|turn)=[\w-]{{2}}"
_OUR_ADDRESS = rf"://[^\s#]{{1,2000}}#(?:{_KEYS}|turn)="


def game_in(text: str) -> Game:
    """Replay it and check it. A `ValueError` names the cause."""
    if len(text) > MAX_FILE_BYTES:
        raise ValueError(f"it has over {MAX_FILE_BYTES:,} characters")
    if is_save(text):
        if '"wizard-duel veterans"' in text:
            raise ValueError("it is a file of veterans, which House rules will import")
        return Game.from_record(save_fields(text)["record"])
    if is_link(text):
        return _linked_game(text)
    if _first_line(text).startswith("wizard-duel"):
        return Game.from_record(text)
    if _looks_like_a_file(text):
        return Game.from_scenario(text)
    plain_text("record", text, MAX_RECORD_LENGTH)
    raise ValueError("it is not a link, a record or a scenario")


def is_link(text: str) -> bool:
    """A whole address, perhaps within a message, or just its fragment."""
    if re.match(_FRAGMENT, text.removeprefix("\ufeff").lstrip()):
        return True
    if not _looks_like_a_file(text):
        return "#" in text.partition("://")[2]
    # A chat's `[12:03] Ada:`, or a saved shortcut, begins as a scenario might.
    lines = (line for line in text[:MAX_LINK_LENGTH].splitlines() if line.lstrip()[:1] != "#")
    is_game = _first_line(text).startswith(("{", "wizard-duel"))
    return not is_game and any(re.search(_OUR_ADDRESS, line) for line in lines)


def is_save(text: str) -> bool:
    """Whether it is JSON, as a save is in the browser's storage."""
    return _first_line(text).startswith("{")


def save_fields(text: str) -> dict[str, Any]:
    """All that a save holds. Only its `format` and its `record` are checked."""
    try:
        fields = json.loads(plain_text("save", text, len(text)))
    except (ValueError, RecursionError):
        fields = None
    if not isinstance(fields, dict) or type(fields.get("format")) is not int:
        raise ValueError("the save is not in one piece")
    if fields["format"] > SAVE_FORMAT:
        raise ValueError("it was saved by a newer release of Wizard Duel")
    if not isinstance(fields.get("record"), str):
        raise ValueError("the save has lost its record")
    return fields


def _linked_game(text: str) -> Game:
    # The page starts sooner without the codec.
    from wizardduel.game.links import read_game_link
    from wizardduel.game.links.scenario_links import read_scenario_link

    fields = read_fields(text.removeprefix("\ufeff"))
    if "scenario" in fields:
        return Game.from_scenario(read_scenario_link(fields))
    if is_board_link(fields) or fields.keys() & _OFFERS:
        raise ValueError("this link offers a new duel, and holds no game to replay")
    return read_game_link(fields).game


def _first_line(text: str) -> str:
    lines = (line.strip() for line in text.removeprefix("\ufeff").splitlines())
    return next((line for line in lines if line and not line.startswith(("#", "```"))), "").lower()


def _looks_like_a_file(text: str) -> bool:
    first = _first_line(text)
    return first.startswith(("{", "[", "wizard-duel record")) or "=" in first.partition("://")[0]
