"""A climb as a URL's fragment: `tower=moss%20stair&difficulty=2`, perhaps with a `seal`."""

from __future__ import annotations

import re
from collections.abc import Iterator
from hashlib import sha256

from wizardduel.base.value import Value
from wizardduel.game.checking import whole_number
from wizardduel.game.fragments import (
    MOST_LAYERS,
    TRAILING_PUNCTUATION,
    bare_word,
    has_broken_character,
    number_in,
    percent_encoded,
    read_fields,
)
from wizardduel.tower.climbs import climb_seed
from wizardduel.tower.floors import MAX_DIFFICULTY

_SEAL_DIGITS = 6
_BURIED_OPTION = r"(?:&|%(?:25)?26)(?:difficulty|seal)(?:=|%(?:25)?3[Dd])"
_ALTERED = "this link to a climb is cut off or altered"


class TowerLink(Value):
    """All that a climb begins from."""

    seed: str
    difficulty: int = 1

    def fragment(self) -> str:
        """The seal comes last, and so takes any punctuation that a sentence leaves on the link."""
        harder = f"&difficulty={self.difficulty}" if self.difficulty > 1 else ""
        return f"tower={percent_encoded(self.seed)}{harder}&seal={self._seal()}"

    @classmethod
    def from_fields(cls, fields: dict[str, str]) -> TowerLink:
        """A `ValueError` names the cause. Keys that are not ours, such as trackers, are ignored."""
        if bare_word(fields.get("link-format", "1")) != "1":
            raise ValueError("this link to a climb needs a newer release of Wizard Duel")
        for reading in _readings(fields):
            seed = reading.get("tower", "")
            if has_broken_character(seed):
                break
            if "seal" in reading:
                link = cls._checked(seed, reading)
                if link._seal() == bare_word(reading["seal"]):
                    return link
            elif not re.search(_BURIED_OPTION, seed):
                return cls._checked(seed.rstrip(TRAILING_PUNCTUATION) or seed, reading)
        raise ValueError(f"{_ALTERED}. If you edited it on purpose, remove its seal")

    @classmethod
    def _checked(cls, seed: str, fields: dict[str, str]) -> TowerLink:
        difficulty = number_in(bare_word(fields.get("difficulty", "1")))
        return cls(climb_seed(seed), whole_number("the difficulty", difficulty, 1, MAX_DIFFICULTY))

    def _seal(self) -> str:
        return sha256(f"{self.seed}\n{self.difficulty}".encode()).hexdigest()[:_SEAL_DIGITS]


def _readings(fields: dict[str, str]) -> Iterator[dict[str, str]]:
    """A messenger may have encoded the seed again, and the fields after it too."""
    for _ in range(MOST_LAYERS + 1):
        yield fields
        fields = fields | read_fields(f"tower={fields.get('tower', '')}")
