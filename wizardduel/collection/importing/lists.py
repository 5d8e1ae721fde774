"""Reads a whole list: the good rows as a collection, and what is to be said of the others."""

from __future__ import annotations

import re
from collections.abc import Iterable
from contextlib import suppress

from wizardduel.base.value import Value
from wizardduel.collection.collections import Collection, refuse_a_later_format
from wizardduel.collection.designs import Catalogue, catalogue_of
from wizardduel.collection.importing.armour import (
    ASCENDING,
    DESCENDING,
    direction_of,
    needs_direction,
)
from wizardduel.collection.importing.columns import Columns
from wizardduel.collection.importing.grid import Grid
from wizardduel.collection.importing.plurals import likeliest_among, singular_among
from wizardduel.collection.importing.rows import TidyRow
from wizardduel.collection.limits import MAX_DRAWERS, MAX_KINDS
from wizardduel.collection.names import EMPTY, checked_name, folded, quoted
from wizardduel.collection.reading import TOTALS, DrawerReader
from wizardduel.collection.sheets import Row, fault_in_row, plain_lines
from wizardduel.model.ruleset import Ruleset
from wizardduel.model.units import spoken

USUAL_DRAWER = "my monsters"

# Each suggestion compares a name with every built-in one, which is slow in the page.
_MOST_NAMES_CHECKED = 200
_COUNTED_NAME = re.compile(r"(\d+)(?: ?[x×])? (\D+)|(\D+) [x×] ?(\d+)|(\D+s) \((\d+)\)")


class Remark(Value):
    """A fault or a note, and every row that it is true of."""

    rows: tuple[int, ...]
    text: str

    def __str__(self) -> str:
        return f"{'rows' if self.rows[1:] else 'row'} {', '.join(map(str, self.rows))}: {self.text}"


class MonsterList(Value):
    """What was understood. `collection` has the rows with no fault.

    `armour` is the way that armour class was taken to run, or None if no cell depends on that.
    If `is_armour_unclear`, it was only assumed to be ascending, and the player should be asked.
    """

    collection: Collection
    faults: tuple[Remark, ...] = ()
    notes: tuple[Remark, ...] = ()
    columns: tuple[tuple[str, str], ...] = ()
    unused: tuple[str, ...] = ()
    armour: str | None = None
    is_armour_unclear: bool = False

    def whole(self) -> Collection:
        """The collection, or a `ValueError` that names every faulty row."""
        if self.faults:
            raise ValueError(". ".join(map(str, self.faults)))
        return self.collection


def read_list(text: str, ruleset: Ruleset, armour: str | None = None) -> MonsterList:
    """`armour` settles which way armour class runs. A `ValueError` refuses the list as a whole."""
    refuse_a_later_format(text)
    understood = _ListReader(Grid(text), catalogue_of(ruleset), armour).result()
    if armour != DESCENDING and (exported := _as_exported(text, ruleset)):
        return MonsterList(exported, columns=understood.columns, armour=understood.armour)
    if not (understood.collection.drawers or understood.faults):
        raise ValueError("the table has no miniatures under its header")
    understood.collection.within_limits()
    return understood


def _as_exported(text: str, ruleset: Ruleset) -> Collection | None:
    """A table that the game itself wrote means what it meant when it was stored."""
    lines = plain_lines(text)
    if lines.startswith("drawer,name"):
        with suppress(ValueError):
            stored = Collection.read(lines, ruleset)
            if lines in (stored.text(), plain_lines(stored.spreadsheet())):
                return stored
    return None


class _ListReader:
    def __init__(self, grid: Grid, catalogue: Catalogue, armour: str | None) -> None:
        self._grid, self._catalogue = grid, catalogue
        self._columns = Columns(grid, catalogue)
        self._armour, self._is_armour_unclear = self._direction(armour)
        if self._armour == DESCENDING or self._columns.gives_both_armours():
            self._columns.find_thac0()
        self._used = self._columns.used
        self._refuse_too_many()
        self._drawers = DrawerReader(catalogue)
        self._faults: list[tuple[int, str]] = []
        self._notes: list[tuple[int, str]] = []
        self._drawer = USUAL_DRAWER
        # The row of each drawer that has been named, until a miniature stands beside or under it.
        self._bare_drawers: dict[str, tuple[int, str]] = {}
        self._filled_drawers: set[str] = set()
        self._plain_names: dict[str, tuple[int, str]] = {}
        self._last_row = grid.header_row
        self._has_lone_names = False
        filled = [c for c in self._used if c.role not in ("drawer", "name")]
        self._full_rows = {row.number for row in grid.rows if any(c.cell(row) for c in filled)}
        self._last_full_row = max(self._full_rows, default=0)
        self._has_lower_case = any(
            name.cell(row) != name.cell(row).upper()
            for row in grid.rows
            if (name := self._columns.get("name"))
        )

    def _direction(self, chosen: str | None) -> tuple[str | None, bool]:
        columns = self._columns
        column = columns.get("ac")
        if column is None or not needs_direction(cells := columns.cells(column)):
            return None, False
        # Only the game's own table has icons, and only older books have THAC0.
        is_own = columns.get("icon") and columns.get("drawer")
        hint = DESCENDING if columns.get("thac0") else ASCENDING if is_own else None
        found = chosen or direction_of(column.heading, cells, hint)
        return found or ASCENDING, found is None

    def _refuse_too_many(self) -> None:
        for role, most, things in (
            ("name", MAX_KINDS, "kinds"),
            ("drawer", MAX_DRAWERS, "drawers"),
        ):
            seen = set()
            for row in self._grid.rows if (column := self._columns.get(role)) else ():
                if column and (cell := column.cell(row)) and not _is_total(cell) and cell != EMPTY:
                    seen.add(folded(cell))
                if len(seen) > most:
                    cause = f"a collection may have at most {most:,} {things}"
                    raise fault_in_row(row.number, cause)

    def result(self) -> MonsterList:
        for row in self._grid.rows:
            try:
                self._take(row)
            except ValueError as error:
                self._faults.append((row.number, str(error)))
            self._last_row = row.number
        for number, name in self._bare_drawers.values():
            advice = f"give one, write {EMPTY}, or delete the row"
            cause = f"the drawer {quoted(name)} has no miniature's name beside it; {advice}"
            self._faults.append((number, cause))
        collection = Collection(self._drawers.drawers())
        for number, name in list(self._plain_names.values())[:_MOST_NAMES_CHECKED]:
            if meant := likeliest_among(name, self._catalogue.kinds):
                hint = f"{quoted(name)} is a new monster; did you mean {spoken(meant)}?"
                self._notes.append((number, hint))
        return MonsterList(
            collection,
            _gathered(self._faults),
            _gathered(self._notes),
            tuple((column.heading, column.role) for column in self._used),
            tuple(self._columns.unused),
            self._armour,
            self._is_armour_unclear,
        )

    def _take(self, row: Row) -> None:
        if row.fault:
            raise ValueError(row.fault)
        given = {(c.role, c.attack): cell for c in self._used if (cell := c.cell(row))}
        drawer, name = given.pop(("drawer", 0), ""), given.pop(("name", 0), "")
        # An icon shows that the row is from the game's own table, where any name is a monster's.
        is_literal = ("icon", 0) in given
        if _is_total(name or drawer) and not is_literal:
            return
        if drawer:
            self._open_drawer(row.number, drawer)
        if not (name or given):
            return
        if self._may_head_a_section(row) and name.isupper() and self._has_lower_case:
            self._notes.append((row.number, "a heading in capitals is left out"))
            return
        self._filled_drawers.add(folded(self._drawer))
        self._bare_drawers.pop(folded(self._drawer), None)
        cells = {"name": name}
        if name.lower() != EMPTY or given:
            if not is_literal:
                name = self._without_count(name, given)
            cells["name"] = name = self._name(name, is_literal)
            self._refuse_a_note(row, name)
            model = self._catalogue.model_for(name)
            tidy = TidyRow(given, model, self._armour or ASCENDING, self._catalogue)
            self._faults += [(row.number, fault) for fault in tidy.faults]
            if tidy.faults:
                return
            self._notes += [(row.number, note) for note in tidy.notes]
            cells |= tidy.cells
            if cells.keys() <= {"name", "count"} and folded(name) not in self._catalogue.kinds:
                self._plain_names.setdefault(folded(name), (row.number, name))
        self._drawers.take(row.number, {"drawer": self._drawer, **cells})

    def _open_drawer(self, number: int, cell: str) -> None:
        """It stays open for the rows below, since merged cells are saved in their first row."""
        self._drawer = checked_name("drawer", cell)
        if folded(self._drawer) not in self._filled_drawers:
            self._bare_drawers.setdefault(folded(self._drawer), (number, self._drawer))

    def _name(self, cell: str, is_literal: bool) -> str:
        name = checked_name("miniature", cell)
        singular = None if is_literal else singular_among(name, self._catalogue.kinds)
        if singular is None:
            return name
        return spoken(singular).capitalize() if name[0].isupper() else singular

    def _without_count(self, name: str, given: dict[tuple[str, int], str]) -> str:
        """Moves the 3 of `3 orcs`, `orc x3` or `orcs (3)` into `given`."""
        if not (match := _COUNTED_NAME.fullmatch(name)):
            return name
        count, rest = sorted(filter(None, match.groups()), key=lambda part: not part.isdecimal())
        kinds = self._catalogue.kinds
        if folded(rest) in kinds or singular_among(rest, kinds):
            if given.setdefault(("count", 0), count) == count:
                return rest
        elif given or not rest.endswith("s"):
            return name
        raise ValueError(f"{quoted(name)} seems to hold a count; give it only in a Count column")

    def _may_head_a_section(self, row: Row) -> bool:
        """Words alone above rows with figures, in a table where most rows have some."""
        is_rare = 2 * len(self._full_rows) >= len(self._grid.rows)
        is_alone = sum(map(bool, row.cells)) == 1 and row.number not in self._full_rows
        return is_rare and is_alone and row.number < self._last_full_row

    def _refuse_a_note(self, row: Row, name: str) -> None:
        """Words alone, among or under rows that have more."""
        if sum(map(bool, row.cells)) > 1 or len(self._used) == 1:
            return
        stands_apart = row.number > self._last_row + 1 > self._grid.header_row + 1
        is_known = folded(name) in self._catalogue.kinds
        is_note = name.endswith(":") or (stands_apart and not self._has_lone_names)
        if not is_known and (is_note or self._may_head_a_section(row)):
            raise ValueError(
                f"{quoted(name)} may be a note, a heading or a miniature; "
                "fill in another of its cells, or delete the row"
            )
        self._has_lone_names = True


def _is_total(cell: str) -> bool:
    words = re.sub(r"[-:.\d(),]| (?:monsters|miniatures|minis|count)", "", cell.lower())
    return words.strip() in TOTALS


def _gathered(remarks: Iterable[tuple[int, str]]) -> tuple[Remark, ...]:
    """In the order of their first rows, with each text once."""
    rows: dict[str, dict[int, None]] = {}
    for number, text in sorted(remarks, key=lambda remark: remark[0]):
        rows.setdefault(text, {})[number] = None
    return tuple(Remark(tuple(numbers), text) for text, numbers in rows.items())
