"""A stored table's columns, and their headings. To add a heading would change old games."""

from __future__ import annotations

import re
from difflib import get_close_matches

from wizardduel.collection.limits import MAX_CELL_LENGTH, MAX_COLUMNS
from wizardduel.collection.names import quoted, tidied

# The best of these that a table has heads its names. Beside it, the others are only notes.
_NAME_HEADINGS = (
    {"name", "names", "kindname", "miniaturename"},
    {"miniature", "miniatures"},
    {"kind", "monster", "creature"},
)
# Each column, and its other headings. Only the letters of a heading count.
_HEADINGS = {
    "drawer": ("drawers", "drawername"),
    "name": tuple(set().union(*_NAME_HEADINGS)),
    "count": ("copies", "quantity", "qty"),
    "hit dice": ("hitdie", "hd"),
    "ac": ("armourclass", "armorclass"),
    "to hit": ("tohitbonus", "hitbonus", "attackbonus"),
    "damage": ("dmg", "damagedice"),
    "icon": (),
    "powers": ("power",),
}
COLUMNS = tuple(_HEADINGS)
_COLUMN_FOR = {
    heading: column
    for column, others in _HEADINGS.items()
    for heading in (column.replace(" ", ""), *others)
}
# A heading like one of these may be meant for the column, and to pass it over would lose figures.
_DOUBTFUL = {
    "hitdice": "hit dice",
    "armour": "ac",
    "armourclass": "ac",
    "tohit": "to hit",
    "damage": "damage",
    "attacks": "damage",
    "powers": "powers",
}


def _letters(heading: str) -> str:
    """Without any remark in brackets."""
    return "".join(filter(str.isalpha, re.split(r"[(\[]", heading)[0].lower()))


def columns_among(cells: list[str]) -> set[str]:
    return {_COLUMN_FOR[word] for word in map(_letters, cells[:MAX_COLUMNS]) if word in _COLUMN_FOR}


class Header:
    """`places` says where each column is. `unused` are the headings that mean nothing."""

    def __init__(self, cells: list[str]) -> None:
        if len(cells) > MAX_COLUMNS:
            raise ValueError(f"a table may have at most {MAX_COLUMNS} columns")
        self.width = len(cells)
        self.places: dict[str, int] = {}
        self.unused: list[str] = []
        headings, words = list(map(tidied, cells)), list(map(_letters, cells))
        outranked = [rank for rank in _NAME_HEADINGS if rank & {*words}][1:]
        for place, (heading, word) in enumerate(zip(headings, words, strict=True)):
            if word in _COLUMN_FOR and not any(word in rank for rank in outranked):
                first = self.places.setdefault(_COLUMN_FOR[word], place)
                if first != place:
                    raise ValueError(
                        f"two columns are both for the {_COLUMN_FOR[word]}: "
                        f"{quoted(headings[first])} and {quoted(heading)}"
                    )
            elif heading:
                self.unused.append(heading[:MAX_CELL_LENGTH])
        self._refuse_doubtful()
        self._spellings = {place: headings[place].lower() for place in self.places.values()}

    def _refuse_doubtful(self) -> None:
        absent = [word for word, column in _DOUBTFUL.items() if column not in self.places]
        for heading in self.unused:
            if alike := get_close_matches(_letters(heading), absent, n=1, cutoff=0.8):
                raise ValueError(
                    f"there is no column called {quoted(heading)}; did you mean "
                    f"{_DOUBTFUL[alike[0]]}? If not, give it a heading less like that"
                )

    def is_repeated_in(self, cells: list[str]) -> bool:
        """As it is where two tables were joined."""
        spellings = [" ".join(cell.lower().split()) for cell in cells]
        if not all(spelling in spellings for spelling in self._spellings.values()):
            return False
        if any(spellings.index(spelling) != place for place, spelling in self._spellings.items()):
            raise ValueError("this second header has its columns in other places than the first")
        return True
