"""The cells of one row of a table: cutting them apart, and writing them safely.

The `csv` module would change or refuse a stored cell such as `"Big" Jim`, and quotes no semicolon.
"""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import cache

from wizardduel.collection.names import quoted, tidied

# Where semicolons part the cells, a spreadsheet begins one at each, whatever our quotation marks.
_CELL_START = "(^|;)"
_FORMULA_AHEAD = "(?=['\" ]*[-=+@\uff0d\uff1d\uff0b\uff20])"
_FORMULA = re.compile(_CELL_START + _FORMULA_AHEAD)
_GUARDED_FORMULA = re.compile(f"{_CELL_START}'{_FORMULA_AHEAD}")


def as_text(name: str) -> str:
    """With the apostrophe that stops a spreadsheet from taking a name for a formula."""
    return _FORMULA.sub(r"\1'", name)


def read_cell(cell: str) -> str:
    return _GUARDED_FORMULA.sub(r"\1", tidied(cell)) if "'" in cell else tidied(cell)


def written_row(cells: Iterable[str]) -> str:
    return ",".join(
        '"' + cell.replace('"', '""') + '"' if re.search('[",;]', cell) else cell for cell in cells
    )


@cache
def _cell_pattern(delimiter: str) -> re.Pattern[str]:
    """As CSV has it, but a cell such as `"Big" Jim`, which is how cells are pasted, is plain."""
    mark = re.escape(delimiter)
    return re.compile(rf'(?: *+"((?:[^"]++|"")*+)" *+|([^{mark}\n]*+))({mark}|\n|\Z)')


def cut_row(text: str, start: int, delimiter: str) -> tuple[list[str], int]:
    """The cells of the row that begins here, to its last filled one, and where the next begins."""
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
    while len(cells) > 1 and not cells[-1].strip():
        cells.pop()
    return cells, start
