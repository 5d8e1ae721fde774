"""Cuts a list's text into its headings and its rows, however it was saved."""

from __future__ import annotations

from itertools import islice
from typing import NamedTuple

from wizardduel.collection.cells import cut_row, read_cell
from wizardduel.collection.importing.headings import meaning_of
from wizardduel.collection.limits import MAX_CELL_LENGTH, MAX_COLUMNS, MAX_ROWS, MAX_TITLE_ROWS
from wizardduel.collection.names import quoted, tidied
from wizardduel.collection.sheets import (
    BLANK_LINES,
    DELIMITERS,
    FILLED_LINE,
    REMARK,
    fault_in_row,
    plain_lines,
    row_at,
)


class Row(NamedTuple):
    """Numbered as a spreadsheet shows it. With a `fault`, it could not be cut into cells."""

    number: int
    cells: list[str]
    fault: str = ""

    def cell(self, place: int) -> str:
        return self.cells[place] if place < len(self.cells) else ""


class Grid:
    """`rows` leaves out blank rows, comments and repeats of the header."""

    def __init__(self, text: str) -> None:
        self._text = plain_lines(text)
        start, self._delimiter = self._find_header()
        self.header_row = row_at(self._text, start)
        cells, body = cut_row(self._text, start, self._delimiter)
        if len(cells) > MAX_COLUMNS:
            raise fault_in_row(self.header_row, f"a table may have at most {MAX_COLUMNS} columns")
        self.headings = [tidied(cell)[:MAX_CELL_LENGTH] for cell in cells]
        self._spellings = [heading.lower() for heading in self.headings]
        self._known = {h.lower() for h in self.headings if meaning_of(h)}
        self.rows = self._rows(body)

    def _find_header(self) -> tuple[int, str]:
        """Where the line with most headings begins, and the delimiter that gives it them."""
        best, most, nameless = None, 0, None
        for line in islice(FILLED_LINE.finditer(self._text), MAX_TITLE_ROWS + 1):
            for delimiter in DELIMITERS:
                try:
                    cells, _ = cut_row(self._text, line.start(), delimiter)
                except ValueError:
                    continue  # A title may have a quotation mark of its own.
                meanings = (meaning_of(cell[:MAX_CELL_LENGTH]) for cell in cells[:MAX_COLUMNS])
                roles = {meaning.role for meaning in meanings if meaning}
                if len(roles) > most and "name" in roles:
                    best, most = (line.start(), delimiter), len(roles)
                elif len(roles) > 1 and "name" not in roles and nameless is None:
                    nameless = line.start()
        if best and (most > 1 or nameless is None):
            return best
        row = 1 if nameless is None else row_at(self._text, nameless)
        raise fault_in_row(row, "there is no header with a column called name")

    def _rows(self, start: int) -> list[Row]:
        rows: list[Row] = []
        number = self.header_row
        while start < len(self._text):
            if blank := BLANK_LINES.match(self._text, start):
                start, number = blank.end(), number + blank[0].count("\n")
                continue
            number += 1
            try:
                cells, start = cut_row(self._text, start, self._delimiter)
            except ValueError as error:
                rows.append(Row(number, [], str(error)))
                start = self._text.find("\n", start) + 1 or len(self._text)
            else:
                if row := self._row(number, [read_cell(cell) for cell in cells]):
                    rows.append(row)
            if len(rows) > MAX_ROWS:
                raise fault_in_row(number, f"a table may have at most {MAX_ROWS:,} rows")
        return rows

    def _row(self, number: int, cells: list[str]) -> Row | None:
        if not any(cells) or (len(cells) == 1 and REMARK.match(cells[0])):
            return None
        spellings = [cell.lower() for cell in cells]
        if self._known.issubset(spellings):
            if any(spellings.index(each) != self._spellings.index(each) for each in self._known):
                cause = "this second header has its columns in other places than the first"
                raise fault_in_row(number, cause)
            return None
        if spare := next(filter(None, cells[len(self.headings) :]), None):
            cause = (
                f"{quoted(spare)} is under no heading; give its column one, "
                f"or put quotation marks around a cell with {self._delimiter!r} in it"
            )
            return Row(number, [], cause)
        return Row(number, cells)
