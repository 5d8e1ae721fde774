"""A player's drawers, and the kinds that they have made."""

from __future__ import annotations

import re
from functools import lru_cache
from hashlib import sha256

from wizardduel.base.value import Value, derived
from wizardduel.collection.designs import Catalogue, catalogue_of
from wizardduel.collection.drawers import Miniature, OwnDrawer
from wizardduel.collection.limits import MAX_DRAWERS, MAX_KINDS, MAX_ROWS, MAX_TIDY_LENGTH
from wizardduel.collection.reading import read_drawers
from wizardduel.collection.sheets import Sheet
from wizardduel.collection.writing import table_of
from wizardduel.model.ruleset import Drawer, Ruleset

# A table in format 1 needs no title. Any later format must begin with one like this.
_LATER_FORMAT = r"(?i)\W{0,9}wizard-duel collection (?!1\b)[1-9]"


class Collection(Value):
    """It is hashed, compared and shown by its text, so that a large one costs no more."""

    drawers: tuple[OwnDrawer, ...] = ()

    @classmethod
    def read(cls, text: str, ruleset: Ruleset) -> Collection:
        """From a stored table; `importing` reads players' lists. A `ValueError` names the row."""
        return _read(text, catalogue_of(ruleset))

    @classmethod
    def standard(cls, ruleset: Ruleset) -> Collection:
        return cls(
            tuple(OwnDrawer(d.name, tuple(map(Miniature, d.kinds))) for d in ruleset.drawers)
        )

    def text(self) -> str:
        """The tidy table, with only the columns that it needs."""
        return self._text

    def spreadsheet(self) -> str:
        """With every column to fill in, and the mark that tells Excel that it is UTF-8."""
        return "\ufeff" + table_of(self.drawers, every_column=True)

    @derived
    def _text(self) -> str:
        return table_of(self.drawers, every_column=False)

    @derived
    def kinds(self) -> dict[str, Miniature]:
        """One miniature of each kind, by name."""
        return {each.name: each for drawer in self.drawers for each in drawer.miniatures}

    def within_limits(self) -> Collection:
        rows = sum(len(drawer.miniatures) or 1 for drawer in self.drawers)
        for count, most, things in (
            (len(self.drawers), MAX_DRAWERS, "drawers"),
            (len(self.kinds), MAX_KINDS, "kinds"),
            (rows, MAX_ROWS, "rows"),
            (len(self.text()), MAX_TIDY_LENGTH, "characters in its tidy table"),
        ):
            if count > most:
                raise ValueError(f"a collection may have at most {most:,} {things}")
        return self

    @derived
    def for_play(self) -> Collection:
        """Without the counts and the empty drawers, which no game needs."""
        if not self.kinds:
            raise ValueError("every drawer of the collection is empty")
        lean = tuple(
            OwnDrawer(drawer.name, tuple(Miniature(m.name, m.design) for m in drawer.miniatures))
            for drawer in self.drawers
            if drawer.miniatures
        )
        return self if lean == self.drawers else Collection(lean)

    def applied_to(self, ruleset: Ruleset) -> Ruleset:
        """Its drawers replace the ruleset's. Every built-in kind stays, for whatever names it."""
        catalogue = catalogue_of(ruleset)
        kinds = {name: catalogue.kind(name, each.design) for name, each in self.kinds.items()}
        return ruleset.but(
            kinds={**ruleset.kinds, **{kind.name: kind for kind in kinds.values()}},
            drawers=tuple(
                Drawer(drawer.name, tuple(kinds[each.name].name for each in drawer.miniatures))
                for drawer in self.drawers
                if drawer.miniatures
            ),
        )

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Collection) and self._text == other._text

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(self._text)

    def __repr__(self) -> str:
        return f"Collection({sha256(self._text.encode()).hexdigest()})"


def refuse_a_later_format(text: str) -> None:
    if re.match(_LATER_FORMAT, text):
        raise ValueError("row 1: this table needs a newer release of Wizard Duel")


@lru_cache(maxsize=4)
def _read(text: str, catalogue: Catalogue) -> Collection:
    """Each save of a duel holds the same table, and is read far more often than it changes."""
    refuse_a_later_format(text)
    return Collection(read_drawers(Sheet(text), catalogue)).within_limits()
