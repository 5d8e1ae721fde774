"""A board as a URL's fragment: `board=moss%20tower&size=large`, or `check=…&board=…`."""

from __future__ import annotations

import re
from hashlib import sha256
from itertools import combinations

from wizardduel.base.rng import normal_seed
from wizardduel.base.value import Value
from wizardduel.game.checking import one_of, whole_number
from wizardduel.game.fragments import (
    MOST_LAYERS,
    bare_word,
    has_broken_character,
    number_in,
    percent_decoded,
    percent_encoded,
    read_fields,
)
from wizardduel.game.setup import HOUSE_RULES, BoardOptions, house_rules
from wizardduel.model.ruleset import NO_HOUSE_RULES, HouseRules

_SEEDS = ("board", "dice")
_OPTIONS = ("size", "path-width", "hazards", "classic", *HOUSE_RULES, "dice")
_YES, _NO = ("1", "true", "yes", "on"), ("0", "false", "no", "off")
_HASH_DIGITS = 6
_BURIED_SEAL = rf"check(?:=|%(?:25)?3[Dd])\d[0-9a-f]{{{_HASH_DIGITS}}}"
_CUT_OFF = "this board link is cut off. Ask for it again, and copy all of it"


class BoardLink(Value):
    """Without `dice`, everyone who opens the link rolls afresh."""

    board: BoardOptions
    dice: str | None = None
    classic: bool = False
    house: HouseRules = NO_HOUSE_RULES

    def fragment(self) -> str:
        """Options that are at their defaults are left out."""
        board, usual = self.board, BoardOptions("")
        options = {
            "size": board.size if board.size != usual.size else None,
            "path-width": board.path_width if board.path_width != usual.path_width else None,
            "hazards": board.hazards if board.hazards != usual.hazards else None,
            "classic": 1 if self.classic else None,
            **dict.fromkeys(self.house.names(), 1),
            "dice": self.dice,
        }
        given = [(key, str(value)) for key, value in options.items() if value is not None]
        # The seal comes first, so that a link is never taken for a typed one, wherever it is cut.
        fields = [("check", _seal(board.seed, given)), ("board", board.seed), *given]
        if fields[-1][0] in _SEEDS:
            # A seed may end in punctuation of its own, so a sentence's must land elsewhere.
            fields.append(("end", "1"))
        return "&".join(f"{key}={percent_encoded(value)}" for key, value in fields)

    @classmethod
    def from_fields(cls, fields: dict[str, str]) -> BoardLink:
        """Read the fields of a fragment. Keys that are not ours, such as trackers, are ignored."""
        fields = {
            key: value if key in _SEEDS else bare_word(value)
            for key, value in _with_seal_dug_out(fields).items()
        }
        if "board" not in fields:
            raise ValueError("this link names no board: it may be cut off or altered")
        if fields.get("link-format", "1") != "1":
            raise ValueError("this board link needs a newer release of Wizard Duel")
        if "check" in fields:
            fields = _as_sealed(fields)
        elif any("check".startswith(key) and not value for key, value in fields.items()):
            raise ValueError(_CUT_OFF)
        if any(has_broken_character(fields.get(key, "")) for key in _SEEDS):
            raise ValueError("this board link is cut off or altered in the middle of a character")
        usual = BoardOptions("")
        board = BoardOptions.checked(
            fields["board"],
            fields.get("size", usual.size),
            number_in(fields.get("path-width", str(usual.path_width))),
            number_in(fields.get("hazards", str(usual.hazards))),
        )
        dice = normal_seed(fields["dice"]) if "dice" in fields else None
        house = house_rules([name for name in HOUSE_RULES if _is_on(fields, name)])
        return cls(board, dice, _is_on(fields, "classic"), house)


def is_board_link(fields: dict[str, str]) -> bool:
    return "board" in fields or "check" in fields


def daily_board(year: int, month: int, day: int) -> BoardLink:
    """The board that everyone shares on a date. Pass the date in UTC."""
    whole_number("the year", year, 1, 9999)
    is_leap = year % 4 == 0 and (year % 100 != 0 or year % 400 == 0)
    days = (31, 28 + is_leap, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)
    whole_number("the day", day, 1, days[whole_number("the month", month, 1, 12) - 1])
    return BoardLink(BoardOptions(f"daily {year:04}-{month:02}-{day:02}"))


def _is_on(fields: dict[str, str], switch: str) -> bool:
    return one_of(switch, fields.get(switch, "0"), _YES + _NO) in _YES


def _seal(seed: str, options: list[tuple[str, str]]) -> str:
    """How many options the link was made with, then a hash of them and of the seed."""
    text = "\n".join([normal_seed(seed), *(f"{key}={normal_seed(v)}" for key, v in options)])
    return f"{len(options)}{sha256(text.encode()).hexdigest()[:_HASH_DIGITS]}"


def _with_seal_dug_out(fields: dict[str, str]) -> dict[str, str]:
    """Where the & signs were encoded, the whole link has been read as its first field."""
    if "check" in fields and "board" not in fields:
        first = "check"
    elif "check" not in fields and re.search(_BURIED_SEAL, fields.get("board", "")):
        first = "board"
    else:
        return fields
    for _ in range(MOST_LAYERS):
        fields = fields | read_fields(f"{first}={fields[first]}")
        if "check" in fields and "board" in fields:
            return fields
    raise ValueError("this board link is cut off or altered. Ask for it again")


def _as_sealed(fields: dict[str, str]) -> dict[str, str]:
    """The fields, with the seeds decoded as many more times as makes the seal match."""
    seal, present = fields["check"], [key for key in _OPTIONS if key in fields]
    count = number_in(seal[:1])
    if len(seal) <= _HASH_DIGITS or (isinstance(count, int) and len(present) < count):
        raise ValueError(_CUT_OFF)
    for _ in range(MOST_LAYERS + 1):
        # Any options may be the sealed ones, since a player is free to add others.
        for sealed in combinations(present, count if isinstance(count, int) else 0):
            if seal == _seal(fields["board"], [(key, fields[key]) for key in sealed]):
                return fields
        fields = fields | {key: percent_decoded(fields[key]) for key in _SEEDS if key in fields}
    as_typed = percent_encoded(seal[: _HASH_DIGITS + 1].encode(errors="replace").decode())
    raise ValueError(
        "this board link is cut off or altered. If you edited it on purpose, "
        f'remove "check={as_typed}"'
    )
