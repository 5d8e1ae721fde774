"""Translates one row of a list into the cells of a tidy table."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from wizardduel.collection import figures
from wizardduel.collection.designs import Catalogue
from wizardduel.collection.importing import armour
from wizardduel.collection.importing.attack_phrases import Phrase
from wizardduel.collection.importing.attacks import Attacks
from wizardduel.collection.importing.hit_points import read_size
from wizardduel.collection.limits import MAX_CELL_LENGTH
from wizardduel.collection.names import quoted
from wizardduel.model.ruleset import Kind


class TidyRow:
    """`given` has the row's filled cells, by role and by the number of their attack.

    Every cell is tried, so `faults` has all that is wrong with the row.
    """

    def __init__(
        self,
        given: Mapping[tuple[str, int], str],
        model: Kind,
        direction: str,
        catalogue: Catalogue,
    ) -> None:
        self._given, self._model = given, model
        self.cells: dict[str, str] = {}
        self.notes: list[str] = []
        self.faults = [
            f"the {role} has more than {MAX_CELL_LENGTH} characters"
            for (role, _), cell in given.items()
            if len(cell) > MAX_CELL_LENGTH and role not in ("attacks", "damage")
        ]
        if self.faults:
            return
        self._attack: Phrase | None = None
        translations: dict[str, Callable[[], object]] = {
            "count": lambda: self._cell("count") and figures.read_count(self._cell("count")),
            "hit dice": self._hit_dice,
            "ac": lambda: self._cell("ac") and armour.read_ac(self._cell("ac"), direction),
            "damage": self._damage,
            "to hit": self._to_hit,
            "icon": lambda: self._cell("icon"),
            "powers": lambda: self._cell("powers"),
        }
        for column, translate in translations.items():
            try:
                if cell := str(translate()):
                    if column != "count":
                        catalogue.read(column, cell)  # This holds it to the limits.
                    self.cells[column] = cell
            except ValueError as error:
                self.faults.append(str(error))

    def _cell(self, role: str) -> str:
        return self._given.get((role, 0), "")

    def _hit_dice(self) -> str:
        bonus = figures.read_hp_bonus(self._cell("hp bonus") or "0")
        dice = read_size(self._cell("hit dice"), self._cell("hp"), bonus, self._model)
        return figures.hit_dice_text(dice) if dice else ""

    def _damage(self) -> str:
        attacks = Attacks(self._given)
        self._attack = attacks.first_with_bonus
        text = figures.attacks_text(attacks.blows(self._model) or ())
        if len(text) > MAX_CELL_LENGTH:
            raise ValueError(f"the attacks have more than {MAX_CELL_LENGTH} characters")
        self.notes += attacks.notes
        return text

    def _to_hit(self) -> int | str:
        """A kind has one bonus, so that of its first attack serves for all."""
        for role in ("to hit", "thac0"):
            if keys := sorted(key for key in self._given if key[0] == role):
                return armour.read_to_hit(self._given[keys[0]], is_thac0=role == "thac0")
        if self._attack is None or self._attack.to_hit is None:
            return self._cell("base attack") and armour.read_to_hit(self._cell("base attack"))
        if self._attack.may_be_magic:
            raise ValueError(
                f"the plus in {quoted(self._attack.text)} may be the weapon's magic; "
                "give the bonus to hit after its name"
            )
        return self._attack.to_hit
