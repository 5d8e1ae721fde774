"""Finding right-to-left words, which would draw the numbers beside them into their own order."""

from __future__ import annotations

import re

# Hebrew, Arabic and the other scripts that run this way, and the mark that acts as one of them.
_LETTER = (
    "[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]"
)
# What a name may have between such letters. A stop with a space after it ends a sentence.
_WITHIN = "(?:[ 0-9'\"_\u2019\u200c\u200d-]|[.](?! ))"
_RUN = f"({_LETTER}(?:{_WITHIN}{{0,8}}{_LETTER})*[0-9]*)"
# Controls that would set the direction of all that follows them.
_OVERRIDES = dict.fromkeys((*range(0x202A, 0x202F), *range(0x2066, 0x206A)))


def direction_runs(text: str) -> list[str]:
    """The text in parts, of which the second, the fourth and so on run from right to left."""
    return [text] if text.isascii() else re.split(_RUN, text.translate(_OVERRIDES))


def isolated(text: str) -> str:
    """For showing where markup cannot go, as in a tooltip. It adds unseen marks: never save it."""
    parts = enumerate(direction_runs(text))
    return "".join(f"\u2067{part}\u2069" if place % 2 else part for place, part in parts)
