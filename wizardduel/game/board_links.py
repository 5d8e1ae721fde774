"""A board as a URL's fragment: `board=moss%20tower&size=large`."""

from __future__ import annotations

from hashlib import sha256

from wizardduel.base.rng import normal_seed
from wizardduel.base.value import Value
from wizardduel.game.checking import one_of
from wizardduel.game.fragments import TRAILING_PUNCTUATION, percent_encoded
from wizardduel.game.setup import BoardOptions

_SEAL_DIGITS = 4
_YES, _NO = ("1", "true", "yes", "on"), ("0", "false", "no", "off")


class BoardLink(Value):
    """Without `dice`, everyone who opens the link rolls afresh."""

    board: BoardOptions
    dice: str | None = None
    classic: bool = False

    def fragment(self) -> str:
        """Options that are at their defaults are left out."""
        board, usual = self.board, BoardOptions("")
        options = {
            "size": board.size if board.size != usual.size else None,
            "path-width": board.path_width if board.path_width != usual.path_width else None,
            "hazards": board.hazards if board.hazards != usual.hazards else None,
            "classic": 1 if self.classic else None,
            "dice": self.dice,
        }
        given = [(key, str(value)) for key, value in options.items() if value is not None]
        # The seal comes before the options, so that a link which loses them is noticed.
        fields = [("board", board.seed), ("check", _seal(board.seed, given)), *given]
        if self.dice is not None:
            fields.append(("end", "1"))
        return "&".join(f"{key}={percent_encoded(value)}" for key, value in fields)

    @classmethod
    def from_fields(cls, fields: dict[str, str]) -> BoardLink:
        """Read the fields of a fragment. Keys that are not ours, such as trackers, are ignored."""
        fields = {
            key: value if key in ("board", "dice") else value.rstrip(TRAILING_PUNCTUATION).lower()
            for key, value in fields.items()
        }
        if "check" in fields:
            _check_seal(fields)
        usual = BoardOptions("")
        board = BoardOptions.checked(
            fields["board"],
            fields.get("size", usual.size),
            _number(fields.get("path-width", str(usual.path_width))),
            _number(fields.get("hazards", str(usual.hazards))),
        )
        classic = one_of("classic", fields.get("classic", "0"), _YES + _NO) in _YES
        return cls(board, normal_seed(fields["dice"]) if "dice" in fields else None, classic)


def _number(text: str) -> int | str:
    return int(text) if text.isascii() and text.isdigit() and len(text) < 9 else text


def _seal(seed: str, options: list[tuple[str, str]]) -> str:
    """How many options the link was made with, then a hash of them and of the seed."""
    text = "\n".join([normal_seed(seed), *(f"{key}={normal_seed(v)}" for key, v in options)])
    return f"{len(options)}{sha256(text.encode()).hexdigest()[:_SEAL_DIGITS]}"


def _check_seal(fields: dict[str, str]) -> None:
    seal, keys = fields["check"], list(fields)
    count = _number(seal[:1])
    after = keys[keys.index("check") + 1 :]
    if isinstance(count, str) or len(seal) <= _SEAL_DIGITS or len(after) < count:
        raise ValueError("this board link is cut off. Ask for it again")
    if seal != _seal(fields["board"], [(key, fields[key]) for key in after[:count]]):
        raise ValueError(
            "this board link is cut off or altered. If you edited it on purpose, "
            f'remove "&check={seal[: _SEAL_DIGITS + 1]}"'
        )
