"""Decides what each column of a list is for, from its heading and the cells under it."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import NamedTuple

from wizardduel.collection.designs import Catalogue
from wizardduel.collection.figures import plain_text, read_count
from wizardduel.collection.importing.armour import direction_in, gives_both
from wizardduel.collection.importing.grid import Grid
from wizardduel.collection.importing.headings import (
    NUMBERED_ROLES,
    Meaning,
    meaning_of,
    misspelt_meaning_of,
)
from wizardduel.collection.importing.rolls import DICE, RANGE
from wizardduel.collection.names import quoted
from wizardduel.collection.reading import is_blank
from wizardduel.collection.sheets import Row, fault_in_row

_MORE_BLANKS = {"?", "na", "nan", "null"}
_CELLS_SAMPLED, _LENGTH_SAMPLED = 200, 2_000
# Few monsters attack this often, so a column mostly of such numbers holds bonuses.
_MANY_ATTACKS = 4
_LOWEST_USUAL_THAC0 = 15
# Strong monsters have a THAC0 and a bonus of much the same size.
_LOWEST_THAC0, _HIGH_BONUS = 5, 10


class Column(NamedTuple):
    place: int
    heading: str
    role: str
    attack: int = 0

    def cell(self, row: Row) -> str:
        """Its cell in this row, or nothing if that is blank on purpose."""
        cell = row.cell(self.place)
        if self.role in ("drawer", "name"):
            return cell
        role = "damage" if self.role == "attacks" else self.role
        return "" if is_blank(role, cell) or cell.lower() in _MORE_BLANKS else cell


class Columns:
    """`used` are in the list's order. `unused` are the headings that mean nothing here."""

    def __init__(self, grid: Grid, catalogue: Catalogue) -> None:
        self._grid, self._catalogue = grid, catalogue
        self._chosen: dict[tuple[str, int], Column] = {}
        meanings = {
            place: meaning
            for place, heading in enumerate(grid.headings)
            if (meaning := meaning_of(heading) or misspelt_meaning_of(heading))
        }
        self._has_drawers = any(meaning.role == "drawer" for meaning in meanings.values())
        for place in sorted(meanings, key=lambda place: meanings[place].rank):
            self._consider(place, meanings[place])
        for column in self.used:
            if column.role == "attacks" and self._holds_bonuses(column):
                self._recast(column, "to hit")

    @property
    def used(self) -> list[Column]:
        return sorted(self._chosen.values())

    @property
    def unused(self) -> list[str]:
        places = {column.place for column in self._chosen.values()}
        return [h for place, h in enumerate(self._grid.headings) if h and place not in places]

    def get(self, role: str, attack: int = 0) -> Column | None:
        return self._chosen.get((role, attack))

    def cells(self, column: Column) -> list[str]:
        """Those that are filled."""
        return [cell for row in self._grid.rows if (cell := column.cell(row))]

    def gives_both_armours(self) -> bool:
        """In one cell, or in columns such as `AC` and `AAC`."""
        column = self.get("ac")
        headings = [h for h in self._grid.headings if (m := meaning_of(h)) and m.role == "ac"]
        if headings[1:] and any(direction_in(heading) for heading in headings):
            return True
        return column is not None and gives_both(self.cells(column))

    def find_thac0(self) -> None:
        """Beside descending armour, a `To hit` of 19 or 17 is the roll that is needed."""
        if (column := self.get("to hit") or self.get("to hit", 1)) and not self.get("thac0"):
            cells = [plain_text(cell[:_LENGTH_SAMPLED]) for cell in self.cells(column)]
            numbers = [int(found[0]) for cell in cells if (found := re.match(r"\d\d?", cell))]
            if not numbers or any(cell.startswith("+") for cell in cells):
                return
            if max(numbers) >= _LOWEST_USUAL_THAC0:
                self._recast(column, "thac0")
            elif max(numbers) >= _HIGH_BONUS and min(numbers) >= _LOWEST_THAC0:
                advice = "call it THAC0, or put + before its numbers"
                cause = f"{quoted(column.heading)} may hold THAC0 or bonuses; {advice}"
                raise fault_in_row(self._grid.header_row, cause)

    def _recast(self, column: Column, role: str) -> None:
        del self._chosen[column.role, column.attack]
        self._chosen[role, column.attack] = column._replace(role=role)

    def _consider(self, place: int, meaning: Meaning) -> None:
        column = Column(place, self._grid.headings[place], meaning.role, meaning.attack)
        if not self._fits(column, meaning.is_sure):
            return
        first = self._chosen.setdefault((column.role, column.attack), column)
        if first == column or first.heading.lower() != column.heading.lower():
            return
        if column.role not in NUMBERED_ROLES:
            cause = f"two columns are both for the {column.role}: {quoted(column.heading)}"
            raise fault_in_row(self._grid.header_row, cause)
        # `Attack, Damage, Attack, Damage` are a first attack and a second.
        last = max(attack for role, attack in self._chosen if role == column.role)
        self._chosen[column.role, max(last, 1) + 1] = column._replace(attack=max(last, 1) + 1)

    def _fits(self, column: Column, is_sure: bool) -> bool:
        cells = [plain_text(cell[:_LENGTH_SAMPLED]) for cell in self.cells(column)[:_CELLS_SAMPLED]]
        if column.role == "count":
            if any(re.search(f"{DICE}|{RANGE}", cell) for cell in cells):
                return False  # It says how many appear, not how many are owned.
            is_index = len(cells) > 2 and cells == [str(n + 1) for n in range(len(cells))]
            return is_sure or (not is_index and all(_can_read(read_count, c) for c in cells))
        if column.role in ("icon", "powers"):
            # Other games' lists have pictures and powers of their own.
            known = sum(_can_read(lambda c: self._catalogue.read(column.role, c), c) for c in cells)
            return self._has_drawers or 2 * known >= len(cells)
        if is_sure:
            return True
        sign = rf"{DICE}|^\d\d?$" if column.role == "attacks" else r"^(?:AC )?[-+]?\d|" + DICE
        return 2 * sum(bool(re.search(sign, cell)) for cell in cells) > len(cells)

    def _holds_bonuses(self, column: Column) -> bool:
        """`Atk` may be how often a monster attacks, or how well. A spreadsheet drops each `+`."""
        cells = [plain_text(cell) for cell in self.cells(column)]
        if not cells or self.get("to hit", column.attack) or self.get("thac0"):
            return False
        if not all(re.fullmatch(r"[-+]? ?\d\d?", cell) for cell in cells):
            return False
        if any(cell[0] in "+-" for cell in cells):
            return True
        is_singular = column.heading.lower().strip(" .123456789") in ("attack", "atk", "att")
        return is_singular and 2 * sum(int(cell) >= _MANY_ATTACKS for cell in cells) >= len(cells)


def _can_read(read: Callable[[str], object], cell: str) -> bool:
    try:
        read(cell)
    except ValueError:
        return False
    return True
