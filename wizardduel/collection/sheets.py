"""A spreadsheet's text, however it was saved: finding its header, and cutting it into cells."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from functools import cache
from itertools import islice

from wizardduel.collection.limits import (
    MAX_CELL_LENGTH,
    MAX_COLUMNS,
    MAX_FILE_LENGTH,
    MAX_ROWS,
    MAX_TITLE_ROWS,
)
from wizardduel.collection.names import quoted, tidied

# Each column, and its other headings. Only the letters of a heading count.
_HEADINGS = {
    "drawer": "drawers drawername",
    "name": "names kind kindname miniature miniatures miniaturename",
    "count": "copies quantity qty",
    "hit dice": "hitdie hd",
    "ac": "armourclass armorclass",
    "to hit": "tohitbonus attackbonus",
    "damage": "dmg damagedice",
    "icon": "",
    "powers": "power",
}
COLUMNS = tuple(_HEADINGS)
_COLUMN_FOR = {
    heading: column
    for column, others in _HEADINGS.items()
    for heading in (column.replace(" ", ""), *others.split())
}
# Shorter headings are too like other words for a slip to be told from one.
_OFTEN_MISSPELT = ("hitdice", "tohit", "damage", "powers")

_DELIMITERS = ",;\t|"
_FORMULA_SIGNS = tuple("=+-@\uff1d\uff0b\uff0d\uff20")
# A comment, or the fence around a table that was copied from a chat.
_REMARK = re.compile(r"\s*(#|```)")
_FILLED_LINE = re.compile(r'^[^\n]*?[^\s,;|"][^\n]*', re.MULTILINE)


def _is_like_a_formula(text: str) -> bool:
    return text.lstrip("'").startswith(_FORMULA_SIGNS)


def as_text(name: str) -> str:
    """With the apostrophe that stops a spreadsheet from taking a name for a formula."""
    return f"'{name}" if _is_like_a_formula(name) else name


def written_row(cells: Iterable[str]) -> str:
    return ",".join(
        '"' + cell.replace('"', '""') + '"' if re.search('[",;]', cell) else cell for cell in cells
    )


def _read_cell(cell: str) -> str:
    cell = tidied(cell)
    return cell[1:] if cell.startswith("'") and _is_like_a_formula(cell) else cell


@cache
def _cell_pattern(delimiter: str) -> re.Pattern[str]:
    """As CSV has it, but a cell such as `"Big" Jim`, which is how cells are pasted, is plain."""
    mark = re.escape(delimiter)
    return re.compile(rf'(?: *+"((?:[^"]++|"")*+)" *+|([^{mark}\n]*+))({mark}|\n|\Z)')


def _cut_row(text: str, start: int, delimiter: str) -> tuple[list[str], int]:
    """The cells of the row that begins here, and where the next row does."""
    end = text.find("\n", start)
    line = text[start:] if end < 0 else text[start:end]
    if '"' not in line:
        return line.rstrip(f"{delimiter} ").split(delimiter), start + len(line) + 1
    cells = []
    for match in _cell_pattern(delimiter).finditer(text, start):
        inside, plain, ending = match.groups()
        if inside is None and plain.lstrip().startswith('"') and plain.count('"') % 2:
            raise ValueError(f"the quotation mark in {quoted(plain)} is never closed")
        cells.append(plain if inside is None else inside.replace('""', '"'))
        start = match.end()
        if ending != delimiter:
            break
    return cells, start


def _letters(heading: str) -> str:
    return "".join(filter(str.isalpha, heading.partition("(")[0].lower()))


def _column(heading: str) -> str | None:
    return _COLUMN_FOR.get(_letters(heading))


class Sheet:
    """Rows are numbered as a spreadsheet shows them. `unused` are headings that mean nothing."""

    def __init__(self, text: str) -> None:
        if len(text) > MAX_FILE_LENGTH:
            raise ValueError(f"a table may have at most {MAX_FILE_LENGTH:,} characters")
        self._text = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
        start, self._delimiter = self._find_header()
        self._header_row = self._text.count("\n", 0, start) + 1
        self._header, self._body = _cut_row(self._text, start, self._delimiter)
        self._places: dict[str, int] = {}
        self.unused: list[str] = []
        try:
            self._place_columns()
        except ValueError as error:
            raise ValueError(f"row {self._header_row}: {error}") from None

    def _find_header(self) -> tuple[int, str]:
        """Where the header begins, and the delimiter that makes it one."""
        lack = ""
        for line in islice(_FILLED_LINE.finditer(self._text), MAX_TITLE_ROWS + 1):
            for delimiter in _DELIMITERS:
                try:
                    cells, _ = _cut_row(self._text, line.start(), delimiter)
                except ValueError:
                    continue  # A title may have a quotation mark of its own.
                found = set(map(_column, cells[:MAX_COLUMNS])) - {None}
                missing = [column for column in ("drawer", "name") if column not in found]
                if not missing:
                    return line.start(), delimiter
                if found and len(cells) > 1 and not lack:
                    row = self._text.count("\n", 0, line.start()) + 1
                    lack = f"row {row}: the header has no {missing[0]} column"
        raise ValueError(lack or "row 1: there is no header with the columns drawer and name")

    def _place_columns(self) -> None:
        if len(self._header) > MAX_COLUMNS:
            raise ValueError(f"a table may have at most {MAX_COLUMNS} columns")
        for place, heading in enumerate(self._header):
            column = _column(heading)
            if column in self._places:
                raise ValueError(f"two columns are both for the {column}")
            if column:
                self._places[column] = place
            elif tidied(heading):
                self.unused.append(tidied(heading)[:MAX_CELL_LENGTH])
        absent = [word for word in _OFTEN_MISSPELT if _COLUMN_FOR[word] not in self._places]
        for heading in self.unused:
            for word in get_close_matches(_letters(heading), absent, 1, 0.8):
                raise ValueError(
                    f"there is no column called {quoted(heading)}; "
                    f"did you mean {_COLUMN_FOR[word]}?"
                )

    def rows(self) -> Iterator[tuple[int, dict[str, str]]]:
        """The number and the filled cells of each row that has any."""
        start, number, filled = self._body, self._header_row, 0
        while start < len(self._text):
            number += 1
            if self._text[start] == "\n":
                start += 1
                continue
            try:
                cells, start = _cut_row(self._text, start, self._delimiter)
                row = self._by_column(cells)
                filled += bool(row)
                if filled > MAX_ROWS:
                    raise ValueError(f"a table may have at most {MAX_ROWS:,} rows")
            except ValueError as error:
                raise ValueError(f"row {number}: {error}") from None
            if row:
                yield number, row

    def _by_column(self, cells: list[str]) -> dict[str, str]:
        if cells == self._header or (len(cells) == 1 and _REMARK.match(cells[0])):
            return {}
        if spare := next(filter(None, map(tidied, cells[len(self._header) :])), None):
            raise ValueError(
                f"{quoted(spare)} is under no heading; "
                f"a cell with {self._delimiter!r} in it needs quotation marks"
            )
        row = {}
        for column, place in self._places.items():
            if place < len(cells) and (cell := _read_cell(cells[place])):
                if len(cell) > MAX_CELL_LENGTH:
                    raise ValueError(f"the {column} has more than {MAX_CELL_LENGTH} characters")
                row[column] = cell
        return row
