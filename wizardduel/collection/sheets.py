"""A stored table's text: finding its header, and the rows under that."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from wizardduel.collection.cells import cut_row, read_cell
from wizardduel.collection.headers import Header, columns_among
from wizardduel.collection.limits import MAX_CELL_LENGTH, MAX_FILE_LENGTH, MAX_ROWS, MAX_TITLE_ROWS
from wizardduel.collection.names import SPREADSHEET_ERROR, quoted, tidied

DELIMITERS = ",;\t|"
# A comment, but not a drawer such as `#2`; or the fence around a table copied from a chat.
REMARK = re.compile(rf"\s*((?!{SPREADSHEET_ERROR})#(?! ?\d)|```)")
# Rows of bare delimiters, and the line that Markdown draws under a header.
BLANK_LINES = re.compile(r"(?:[ ,;\t|]*+\n|(?=[ :-]*+\|)[ |:-]*+\n)++")
FILLED_LINE = re.compile(r'^[^\n]*?[^\s,;|"][^\n]*', re.MULTILINE)
_QUOTED_CELL = re.compile(r'(?<![^\n,;\t|])"(?:[^"]++|"")*+"')


def fault_in_row(number: int, cause: object) -> ValueError:
    return ValueError(f"row {number}: {cause}")


def plain_lines(text: str) -> str:
    """With no byte-order mark and one sort of line ending. Text past the limit is refused."""
    if len(text) > MAX_FILE_LENGTH:
        raise ValueError(f"a table may have at most {MAX_FILE_LENGTH:,} characters")
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def row_at(text: str, start: int) -> int:
    """The number of the row that begins at this offset."""
    return _QUOTED_CELL.sub("", text[:start]).count("\n") + 1


class Row(NamedTuple):
    """Numbered as a spreadsheet shows it. With a `fault`, it could not be cut into cells."""

    number: int
    cells: list[str]
    fault: str = ""

    def cell(self, place: int) -> str:
        return self.cells[place] if place < len(self.cells) else ""


def possible_headers(text: str) -> Iterator[tuple[int, str, list[str]]]:
    """The offset, the delimiter and the cells of each early line, as cut by each delimiter."""
    for line in islice(FILLED_LINE.finditer(text), MAX_TITLE_ROWS + 1):
        for delimiter in DELIMITERS:
            try:
                cells, _ = cut_row(text, line.start(), delimiter)
            except ValueError:
                continue  # A title may have a quotation mark of its own.
            yield line.start(), delimiter, cells


def rows_from(text: str, start: int, delimiter: str, header_row: int) -> Iterator[Row]:
    """Each row that is not blank, from the offset at which the header ends."""
    number = header_row
    while start < len(text):
        if blank := BLANK_LINES.match(text, start):
            start, number = blank.end(), number + blank[0].count("\n")
            continue
        number += 1
        try:
            cells, start = cut_row(text, start, delimiter)
        except ValueError as error:
            yield Row(number, [], str(error))
            start = text.find("\n", start) + 1 or len(text)
        else:
            yield Row(number, cells)


def under_no_heading(cell: str, delimiter: str) -> str:
    return (
        f"{quoted(cell)} is under no heading; give its column one, "
        f"or put quotation marks around a cell with {delimiter!r} in it"
    )


class Sheet:
    """Rows are numbered as a spreadsheet shows them, so a line break in a cell begins none."""

    def __init__(self, text: str) -> None:
        self._text = plain_lines(text)
        start, self._delimiter = self._find_header()
        self._header_row = row_at(self._text, start)
        headings, self._body = cut_row(self._text, start, self._delimiter)
        try:
            self.header = Header(headings)
        except ValueError as error:
            raise fault_in_row(self._header_row, error) from None

    def _find_header(self) -> tuple[int, str]:
        """Where the header begins, and the delimiter that makes it one."""
        lack = None
        for start, delimiter, cells in possible_headers(self._text):
            found = columns_among(cells)
            missing = [column for column in ("drawer", "name") if column not in found]
            if not missing:
                return start, delimiter
            if found and len(cells) > 1 and not lack:
                cause = f"the header has no {missing[0]} column"
                lack = fault_in_row(row_at(self._text, start), cause)
        raise lack or fault_in_row(1, "there is no header with the columns drawer and name")

    def rows(self) -> Iterator[tuple[int, dict[str, str]]]:
        """The number and the filled cells of each row that has any."""
        rows, filled = rows_from(self._text, self._body, self._delimiter, self._header_row), 0
        for number, cells, fault in rows:
            if fault:
                raise fault_in_row(number, fault)
            try:
                row = self._by_column(cells)
            except ValueError as error:
                raise fault_in_row(number, error) from None
            if row:
                filled += 1
                if filled > MAX_ROWS:
                    raise fault_in_row(number, f"a table may have at most {MAX_ROWS:,} rows")
                yield number, row

    def _by_column(self, cells: list[str]) -> dict[str, str]:
        if (len(cells) == 1 and REMARK.match(cells[0])) or self.header.is_repeated_in(cells):
            return {}
        if spare := next(filter(None, map(tidied, cells[self.header.width :])), None):
            raise ValueError(under_no_heading(spare, self._delimiter))
        row = {}
        for column, place in self.header.places.items():
            if place < len(cells) and (cell := read_cell(cells[place])):
                if len(cell) > MAX_CELL_LENGTH:
                    raise ValueError(f"the {column} has more than {MAX_CELL_LENGTH} characters")
                row[column] = cell
        return row
