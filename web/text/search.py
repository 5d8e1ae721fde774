"""Matching what a player types to names and text, however either is spelled."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from functools import cache, lru_cache, partial
from itertools import pairwise
from typing import TypeVar
from unicodedata import category, normalize

Thing = TypeVar("Thing")

# Apostrophes are dropped. These letters have no accent that could be.
_PLAIN_LETTERS = str.maketrans(
    dict.fromkeys("'’‘`\u00b4\u02bc", "") | {"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d"}
)
_AMERICAN = (
    (r"(?<=\w{3})our", "or"),
    (r"(?<=\w{3})([iy])s(?=e|ing)", r"\1z"),
    (r"(?<=sab)re|(?<=[bt])re(?=s?$)", "er"),
    (r"(?<=f)ence", "ense"),
    (r"(?<=\w{3}el)l(?=e|ing)", ""),
    (r"jewelery", "jewelry"),
    (r"grey", "gray"),
    (r"ochre", "ocher"),
    (r"mould", "mold"),
)
# Each ending, and what may take its place in the word that it came from.
_ENDINGS = {
    "s": ("",),
    "es": ("",),
    "ies": ("y",),
    "ves": ("f", "fe", "ff"),
    "ing": ("", "e"),
    "ed": ("", "e"),
    "men": ("man",),
    "pi": ("pus",),
    "ae": ("a",),
    "dice": ("die",),
    "mice": ("mouse",),
    "feet": ("foot",),
    "teeth": ("tooth",),
    "geese": ("goose",),
}
_SHORTEST_STEM = 3
# A question may have these, though its answer does not.
_FILLER = {"a", "an", "the", "of", "to", "in", "is", "are", "do", "does", "i", "my", "how", "what"}
# How well one word matches another, and how much more that counts in each place.
_INSIDE, _BEGUN, _WHOLE = 1, 2, 3
_IN_ALIAS, _IN_NAME, _ALL_OF_NAME = 4, 16, 1000


def plain_words(text: str) -> list[str]:
    """In small letters, without accents, apostrophes or hyphens."""
    text = text.casefold().translate(_PLAIN_LETTERS)
    if not text.isascii():
        text = "".join(c for c in normalize("NFKD", text) if not category(c).startswith("M"))
    return re.findall(r"[^\W_]+|[\u2600-\u27bf\U0001f000-\U0001faff]", text.casefold())


@lru_cache(maxsize=16384)
def _forms(word: str) -> frozenset[str]:
    """The word, its American spelling, and whatever either might be the plural or a tense of."""
    american = word
    for british, replacement in _AMERICAN:
        american = re.sub(british, replacement, american)
    stems = (
        spelling.removesuffix(ending) + other
        for spelling in {word, american}
        for ending, others in _ENDINGS.items()
        if spelling.endswith(ending)
        for other in others
    )
    return frozenset((word, american, *(stem for stem in stems if len(stem) >= _SHORTEST_STEM)))


def _likeness(typed: str, word: str) -> int:
    asked, known = _forms(typed), _forms(word)
    if asked & known:
        return _WHOLE
    if any(form.startswith(typed) for form in known):
        return _BEGUN
    # As "wolves" is in "werewolf". Some scripts have short words, and no spaces between them.
    is_telling = len(typed) >= _SHORTEST_STEM or not typed.isascii()
    is_inside = typed in word or any(word.endswith(form) for form in asked)
    return _INSIDE if is_telling and is_inside else 0


class Findable:
    """The words of something that can be searched for."""

    def __init__(self, name: str, text: str = "", aliases: Iterable[str] = ()) -> None:
        self.names = [plain_words(each) for each in (name, *aliases)]
        own, *others = self.names
        # People write "hellhound" for "hell hound".
        self.joined = {"".join(own), *map("".join, pairwise(own))} - {*own}
        self.alias_words = {word for alias in others for word in alias}
        self.text_words = set(plain_words(text))


@lru_cache(maxsize=16384)
def by_name_alone(name: str) -> Findable:
    return Findable(name)


class Query:
    """What a player typed. Its words may come in any order, and any may be half typed."""

    def __init__(self, text: str) -> None:
        self.is_blank = not text.strip()
        self._likeness = {word: cache(partial(_likeness, word)) for word in plain_words(text)}
        self._needed = self._likeness.keys() - _FILLER or self._likeness.keys()

    def score(self, entry: Findable) -> int:
        """Higher for a better match, and 0 for none."""
        total = 0
        for typed, likeness in self._likeness.items():
            best = max(
                _IN_NAME * max(map(likeness, entry.names[0]), default=0),
                _IN_NAME * _best_from_the_start(likeness, entry.joined),
                _IN_ALIAS * _best_from_the_start(likeness, entry.alias_words),
                _best_from_the_start(likeness, entry.text_words),
            )
            if typed in self._needed:
                if not best:
                    return 0
                total += best
        return total and total + _ALL_OF_NAME * max(map(self._coverage, entry.names))

    def _coverage(self, name: list[str]) -> int:
        """How well the query and this name match, taking the worst word of either."""
        asked = self._likeness
        if _forms("".join(asked)) & _forms("".join(name)):
            return _WHOLE - _INSIDE
        covered = [max(likeness(word) for likeness in asked.values()) for word in name]
        used = [max(map(asked[typed], name), default=0) for typed in self._needed]
        return max(min(covered + used) - _INSIDE, 0)

    def finds(self, word: str) -> bool:
        """Whether this word of a text is one that was asked for."""
        words = plain_words(word)
        return any(_best_from_the_start(self._likeness[typed], words) for typed in self._needed)

    def best_first(
        self, things: Iterable[Thing], words: Callable[[Thing], Findable]
    ) -> list[Thing]:
        """The things that match. Equals keep their order, and a blank query keeps everything."""
        if self.is_blank:
            return list(things)
        scored = [(score, thing) for thing in things if (score := self.score(words(thing)))]
        return [thing for _, thing in sorted(scored, key=lambda pair: -pair[0])]


def _best_from_the_start(likeness: Callable[[str], int], words: Iterable[str]) -> int:
    best = max(map(likeness, words), default=0)
    return best if best > _INSIDE else 0
