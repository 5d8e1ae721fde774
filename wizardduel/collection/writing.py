"""The tidy table: what is exported, and what records and links hold."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from wizardduel.collection.cells import as_text, written_row
from wizardduel.collection.drawers import OwnDrawer
from wizardduel.collection.headers import COLUMNS
from wizardduel.collection.names import EMPTY


def table_of(drawers: Iterable[OwnDrawer], *, every_column: bool) -> str:
    rows = list(_rows(drawers))
    used = {"drawer", "name"}.union(*rows)
    columns = [column for column in COLUMNS if every_column or column in used]
    lines = (written_row([row.get(column, "") for column in columns]) for row in rows)
    return "\n".join((written_row(columns), *lines, ""))


def _rows(drawers: Iterable[OwnDrawer]) -> Iterator[dict[str, str]]:
    """The filled cells of each row. A kind's figures are given once, where it first appears."""
    described = set()
    for drawer in drawers:
        label = as_text(drawer.name)
        if not drawer.miniatures:
            yield {"drawer": label, "name": EMPTY}
        for miniature in drawer.miniatures:
            row = {"drawer": label, "name": as_text(miniature.name)}
            if miniature.count > 1:
                row["count"] = str(miniature.count)
            if miniature.design and miniature.name not in described:
                described.add(miniature.name)
                row |= miniature.design.cells
            yield row
