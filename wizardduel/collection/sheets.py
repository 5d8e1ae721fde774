"""A stored table's text: finding its header, and the rows under that."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import islice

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
        for line in islice(FILLED_LINE.finditer(self._text), MAX_TITLE_ROWS + 1):
            for delimiter in DELIMITERS:
                try:
                    cells, _ = cut_row(self._text, line.start(), delimiter)
                except ValueError:
                    continue  # A title may have a quotation mark of its own.
                found = columns_among(cells)
                missing = [column for column in ("drawer", "name") if column not in found]
                if not missing:
                    return line.start(), delimiter
                if found and len(cells) > 1 and not lack:
                    cause = f"the header has no {missing[0]} column"
                    lack = fault_in_row(row_at(self._text, line.start()), cause)
        raise lack or fault_in_row(1, "there is no header with the columns drawer and name")

    def rows(self) -> Iterator[tuple[int, dict[str, str]]]:
        """The number and the filled cells of each row that has any."""
        start, number, filled = self._body, self._header_row, 0
        while start < len(self._text):
            if blank := BLANK_LINES.match(self._text, start):
                start, number = blank.end(), number + blank[0].count("\n")
                continue
            number += 1
            try:
                cells, start = cut_row(self._text, start, self._delimiter)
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
            raise ValueError(
                f"{quoted(spare)} is under no heading; give its column one, "
                f"or put quotation marks around a cell with {self._delimiter!r} in it"
            )
        row = {}
        for column, place in self.header.places.items():
            if place < len(cells) and (cell := read_cell(cells[place])):
                if len(cell) > MAX_CELL_LENGTH:
                    raise ValueError(f"the {column} has more than {MAX_CELL_LENGTH} characters")
                row[column] = cell
        return row
