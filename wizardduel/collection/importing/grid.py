"""Cuts a list's text into its headings and its rows, however it was saved."""

from __future__ import annotations

from wizardduel.collection.cells import cut_row, read_cell
from wizardduel.collection.importing.headings import meaning_of
from wizardduel.collection.limits import MAX_CELL_LENGTH, MAX_COLUMNS, MAX_ROWS
from wizardduel.collection.names import tidied
from wizardduel.collection.sheets import (
    REMARK,
    Row,
    fault_in_row,
    plain_lines,
    possible_headers,
    row_at,
    rows_from,
    under_no_heading,
)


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
        for start, delimiter, cells in possible_headers(self._text):
            meanings = (meaning_of(cell[:MAX_CELL_LENGTH]) for cell in cells[:MAX_COLUMNS])
            roles = {meaning.role for meaning in meanings if meaning}
            if len(roles) > most and "name" in roles:
                best, most = (start, delimiter), len(roles)
            elif len(roles) > 1 and "name" not in roles and nameless is None:
                nameless = start
        if best and (most > 1 or nameless is None):
            return best
        row = 1 if nameless is None else row_at(self._text, nameless)
        raise fault_in_row(row, "there is no header with a column called name")

    def _rows(self, start: int) -> list[Row]:
        rows: list[Row] = []
        for number, cells, fault in rows_from(self._text, start, self._delimiter, self.header_row):
            if fault:
                rows.append(Row(number, [], fault))
            elif row := self._row(number, [read_cell(cell) for cell in cells]):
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
            return Row(number, [], under_no_heading(spare, self._delimiter))
        return Row(number, cells)
