"""A kind as its form stands, read by the same rules as a row of a table."""

from __future__ import annotations

import re
from collections.abc import Mapping

from wizardduel.collection.designs import DESIGN_COLUMNS, Catalogue, Design
from wizardduel.collection.drawers import Miniature
from wizardduel.collection.figures import plain_text, read_count
from wizardduel.collection.limits import MAX_CELL_LENGTH
from wizardduel.collection.names import checked_name, folded, tidied
from wizardduel.model.ruleset import Kind
from wizardduel.model.units import spoken

_UNNAMED = "New kind"
_COUNTED_ATTACK = r"(?:^|[;,/&]| and) ?(?:\d+|two|three|four|five|six|seven|eight) [^\W\d]{2}"


def cells_of(catalogue: Catalogue, miniature: Miniature) -> dict[str, str]:
    """What the form shows when this miniature is opened."""
    kind = catalogue.kind(miniature.name, miniature.design)
    stats = {} if kind.vocation else (miniature.design or Design.of(kind)).cells
    name = miniature.name if miniature.design else spoken(miniature.name)
    return {"name": name, "count": str(miniature.count), **stats}


def _refuse_a_misreading(column: str, cell: str) -> None:
    """A stored table takes `5-12` for 5d8-12 and `2 claws` for 2 points, which nobody means."""
    text = plain_text(cell).lower()
    span = re.fullmatch(r"(\d{1,9}) ?- ?(\d{1,9})(?: ?hd)?", text)
    if column == "hit dice" and span and int(span[2]) > int(span[1]):
        raise ValueError("the hit dice are a range; choose one size")
    if column == "damage" and re.search(_COUNTED_ATTACK, text):
        raise ValueError("write a number of attacks before their roll, as in claw 2x1d4")


class KindDraft:
    """The kind that the form's cells describe, and their faults.

    A cell with a fault counts as blank, so that there is always a card to show.
    """

    def __init__(self, catalogue: Catalogue, cells: Mapping[str, str]) -> None:
        self.faults: dict[str, str] = {}
        self._catalogue = catalogue
        name, count, given = _UNNAMED, 1, {}
        for column in ("name", "count", *DESIGN_COLUMNS):
            cell = tidied(cells.get(column, ""))
            try:
                if column == "name":
                    name = checked_name("kind", cell)
                elif cell and column == "count":
                    count = read_count(cell)
                elif cell:
                    _refuse_a_misreading(column, cell)
                    given[column] = catalogue.read(column, cell)
            except ValueError as error:
                self.faults[column] = str(error)
        design = catalogue.design(name, given)
        if design and len(design.cells.get("damage", "")) > MAX_CELL_LENGTH:
            self.faults["damage"] = f"the attacks have more than {MAX_CELL_LENGTH} characters"
        self.miniature = Miniature(name if design else folded(name), design, count)

    def kind(self) -> Kind:
        return self._catalogue.kind(self.miniature.name, self.miniature.design)

    def blanks(self) -> dict[str, str]:
        """What each cell would come to if it were left blank."""
        return {"count": "1", **Design.of(self._catalogue.model_for(self.miniature.name)).cells}
