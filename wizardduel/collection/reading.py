"""From the rows of a stored table to drawers of miniatures.

Saves, records and links depend on every choice made here. Leniency belongs in `importing`.
"""

from __future__ import annotations

from wizardduel.collection.designs import DESIGN_COLUMNS, Catalogue
from wizardduel.collection.drawers import Miniature, OwnDrawer
from wizardduel.collection.figures import read_count
from wizardduel.collection.limits import MAX_COPIES, MAX_DRAWERS, MAX_KINDS
from wizardduel.collection.names import EMPTY, checked_name, folded, quoted
from wizardduel.collection.sheets import Sheet, fault_in_row

# What people put in a cell to say that it is blank on purpose.
_BLANKS = {"-", "--", "\u2013", "\u2014", "n/a", "none", "default"}
TOTALS = {"total", "totals", "subtotal", "sum", "grand total"}


def is_blank(column: str, cell: str) -> bool:
    """A damage of `none` is more likely 0 than the default."""
    return cell.lower() in _BLANKS and (column, cell.lower()) != ("damage", "none")


class _KindSoFar:
    """Several rows may name one kind. Any of them may give a figure, but they must agree."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.given: dict[str, object] = {}
        self._rows: dict[str, int] = {}

    def note(self, row: int, given: dict[str, object]) -> None:
        for column, value in given.items():
            if self.given.get(column, value) != value:
                raise ValueError(
                    f"{quoted(self.name)} differs from row {self._rows[column]} in its {column}; "
                    "make the two agree, or rename one"
                )
        self.given |= given
        self._rows = dict.fromkeys(given, row) | self._rows

    def miniature(self, catalogue: Catalogue) -> Miniature:
        design = catalogue.design(self.name, self.given)
        return Miniature(self.name if design else folded(self.name), design)


class _DrawerSoFar:
    def __init__(self, name: str, row: int) -> None:
        self.name, self.row = name, row
        self.counts: dict[str, int] = {}
        self.may_be_empty = False


class DrawerReader:
    """Takes the cells of one row after another, and gathers them into drawers."""

    def __init__(self, catalogue: Catalogue) -> None:
        self._catalogue = catalogue
        self._kinds: dict[str, _KindSoFar] = {}
        self._drawers: dict[str, _DrawerSoFar] = {}
        self._open: _DrawerSoFar | None = None
        self._last_row = 0
        self._omits_drawers = False

    def take(self, row: int, cells: dict[str, str]) -> None:
        drawer, name = cells.pop("drawer", ""), cells.pop("name", "")
        if not (drawer and name) and (drawer or name).lower().rstrip(": ") in TOTALS:
            return
        cells = {column: cell for column, cell in cells.items() if not is_blank(column, cell)}
        stands_apart, self._last_row = row > self._last_row + 1, row
        # Merged cells are saved with their text in the first row alone.
        if drawer:
            self._open = self._drawer(row, checked_name("drawer", drawer))
        if self._open is None:
            raise ValueError("the drawer is blank, and no row above names one")
        if stands_apart and not (drawer or cells) and self._open.counts:
            self._refuse_a_note(name)
        self._omits_drawers |= not drawer
        if name.lower() == EMPTY and not cells:
            self._open.may_be_empty = True
        elif name or cells:
            self._add(row, self._open, checked_name("miniature", name), cells)

    def _refuse_a_note(self, name: str) -> None:
        """Words alone under a blank row, in a table whose other rows all name their drawer."""
        if name and not self._omits_drawers and folded(name) not in self._catalogue.kinds:
            raise ValueError(
                f"{quoted(name)} may be a note or a miniature; give its drawer, or delete the row"
            )

    def _drawer(self, row: int, name: str) -> _DrawerSoFar:
        drawer = self._drawers.setdefault(folded(name), _DrawerSoFar(name, row))
        if len(self._drawers) > MAX_DRAWERS:
            raise ValueError(f"a collection may have at most {MAX_DRAWERS} drawers")
        return drawer

    def _add(self, row: int, drawer: _DrawerSoFar, name: str, cells: dict[str, str]) -> None:
        """A row that is refused adds nothing."""
        key = folded(name)
        if key not in self._kinds and len(self._kinds) == MAX_KINDS:
            raise ValueError(f"a collection may have at most {MAX_KINDS:,} kinds")
        count = drawer.counts.get(key, 0) + (read_count(cells["count"]) if "count" in cells else 1)
        if count > MAX_COPIES:
            raise ValueError(f"a drawer may hold at most {MAX_COPIES:,} copies of a kind")
        given = {c: self._catalogue.read(c, cells[c]) for c in DESIGN_COLUMNS if c in cells}
        self._kinds.setdefault(key, _KindSoFar(name)).note(row, given)
        drawer.counts[key] = count

    def refuse_bare_drawers(self) -> None:
        for drawer in self._drawers.values():
            if not (drawer.counts or drawer.may_be_empty):
                raise fault_in_row(
                    drawer.row,
                    f"the drawer {quoted(drawer.name)} has no miniature's name beside it; "
                    f"give one, write {EMPTY}, or delete the row",
                )

    def drawers(self) -> tuple[OwnDrawer, ...]:
        made = {key: kind.miniature(self._catalogue) for key, kind in self._kinds.items()}
        return tuple(
            OwnDrawer(
                drawer.name,
                tuple(Miniature(made[k].name, made[k].design, n) for k, n in drawer.counts.items()),
            )
            for drawer in self._drawers.values()
            if drawer.counts or drawer.may_be_empty
        )


def read_drawers(sheet: Sheet, catalogue: Catalogue) -> tuple[OwnDrawer, ...]:
    reader = DrawerReader(catalogue)
    for row, cells in sheet.rows():
        try:
            reader.take(row, cells)
        except ValueError as error:
            raise fault_in_row(row, error) from None
    reader.refuse_bare_drawers()
    if drawers := reader.drawers():
        return drawers
    raise ValueError("the table has no miniatures under its header")
