"""The outside of a link, which shows whether it arrived whole.

Every format version keeps this layout. That is how a release tells a link from the future from
one whose version digit was damaged.
"""

from __future__ import annotations

from hashlib import sha256

from wizardduel.base.value import Value
from wizardduel.game.fragments import LONGEST_RUN
from wizardduel.game.links import base62
from wizardduel.game.links.limits import MAX_BODY_LENGTH, check_limit

ALTERED = "this link has been altered on its way. Ask for it again"
_CUT_OFF = "this link is cut off. Ask for it again, and copy all of it"

_VERSION, _EDITION, _SIDE = slice(0, 1), slice(1, 3), slice(3, 4)
_LABEL, _LENGTH, _CHECK = slice(0, 4), slice(4, 7), slice(7, 15)


class Envelope(Value):
    version: int
    edition: int
    for_side: int
    body: str

    def sealed(self) -> str:
        check_limit(len(self.body), MAX_BODY_LENGTH, "characters")
        numbers = ((self.version, _VERSION), (self.edition, _EDITION), (self.for_side, _SIDE))
        label = "".join(_digits(number, place) for number, place in numbers)
        text = label + _digits(len(self.body), _LENGTH) + _check(label, self.body) + self.body
        return "-".join(text[at : at + LONGEST_RUN] for at in range(0, len(text), LONGEST_RUN))

    @classmethod
    def opened(cls, text: str) -> Envelope:
        """Whatever is not a letter or digit is skipped, and so is anything after the body."""
        text = "".join(filter(frozenset(base62.DIGITS).__contains__, text))
        if len(text) < _CHECK.stop:
            raise ValueError(_CUT_OFF)
        length, rest = base62.to_number(text[_LENGTH]), text[_CHECK.stop :]
        check_limit(min(length, len(rest)), MAX_BODY_LENGTH, "characters")
        body = rest[:length]
        is_whole, is_intact = len(body) == length, _check(text[_LABEL], body) == text[_CHECK]
        if not (is_whole and is_intact):
            # The check leaves out the length, so a damaged length is not taken for a cut.
            raise ValueError(ALTERED if is_whole or is_intact else _CUT_OFF)
        version, edition, side = (base62.to_number(text[at]) for at in (_VERSION, _EDITION, _SIDE))
        return cls(version, edition, side, body)


def _digits(number: int, place: slice) -> str:
    return base62.from_number(number, place.stop - place.start)


def _check(label: str, body: str) -> str:
    return _digits(int.from_bytes(sha256((label + body).encode()).digest()), _CHECK)
