"""A ruleset's creatures as miniatures on shelves, with a mark on those that have been met."""

from __future__ import annotations

from collections.abc import Collection

from web.browser.buttons import button
from web.browser.markup import Markup, join, tag
from web.text.figures import figure_of
from web.text.names import sentence, title
from web.text.tokens import token
from wizardduel.model.ruleset import Drawer, Kind, Ruleset
from wizardduel.model.units import WIZARD

EVERY_ONE, MET, NOT_MET = FILTERS = ("Every one", "Met", "Not met")
_MOST_SHOWN = 300
_ROUND_BASE = 1
_EMPTY = {
    MET: "None yet. A miniature is met once it is on the table in a duel that you play.",
    NOT_MET: "You have met every one.",
}


class Shelf:
    """`met` has the names of kinds, and may have some that this ruleset lacks."""

    def __init__(self, ruleset: Ruleset, met: Collection[str]) -> None:
        self._ruleset = ruleset
        self._met = ruleset.kinds.keys() & met

    def summary(self) -> str:
        return _count(len(self._met), len(self._ruleset.kinds))

    def drawers(self) -> list[Drawer]:
        """The ruleset's own, and then two for the kinds that are in none."""
        ruleset = self._ruleset
        housed = {name for drawer in ruleset.drawers for name in drawer.kinds}
        fixtures = [name for name in (WIZARD, *ruleset.keepers.values()) if name not in housed]
        housed.update(fixtures)
        return [
            *ruleset.drawers,
            Drawer("Wizards and keepers", tuple(fixtures)),
            Drawer("In no drawer", tuple(name for name in ruleset.kinds if name not in housed)),
        ]

    def markup(self, chosen: str = EVERY_ONE, note: str = "") -> Markup:
        """`chosen` is one of the `FILTERS`."""
        rows, room, more = [], _MOST_SHOWN, 0
        for drawer in self.drawers():
            names = [name for name in drawer.kinds if chosen in (EVERY_ONE, self._filter_of(name))]
            shown = names[:room]
            room, more = room - len(shown), more + len(names) - len(shown)
            if shown:
                rows.append(self._row(drawer, shown))
        filters = (button(name, f"filter {name}", is_on=name == chosen) for name in FILTERS)
        top = tag(
            "div.tally",
            tag("p", tag("b", self.summary())),
            tag("div.chips", filters, role="group", aria_label="Miniatures to show"),
        )
        return tag(
            "div.shelves",
            top,
            tag("p.problem", note),
            rows or tag("p.note", _EMPTY[chosen]),
            tag("p.note", f"And {more:,} more: search to find them.") if more else None,
        )

    def standing(self, name: str) -> str:
        """A line for the kind's card."""
        return "✓ You have met this one." if name in self._met else "You have not met this one yet."

    def _filter_of(self, name: str) -> str:
        return MET if name in self._met else NOT_MET

    def _row(self, drawer: Drawer, names: list[str]) -> Markup:
        count = _count(len(self._met.intersection(drawer.kinds)), len(drawer.kinds))
        figures = (tag("li", self._figure(self._ruleset.kinds[name])) for name in names)
        return join(tag("h3", sentence(drawer.name), " ", tag("small", count)), tag("ul", figures))

    def _figure(self, kind: Kind) -> Markup:
        return tag(
            "button.met" if kind.name in self._met else "button",
            token(kind, _ROUND_BASE),
            tag("span.plate", title(kind.name)),
            type="button",
            aria_label=f"{title(kind.name)}, {self._filter_of(kind.name).lower()}",
            data_bulk=figure_of(kind).bulk,
            data_command=f"card {kind.name}",
        )


def _count(met: int, total: int) -> str:
    return f"{met:,} of {total:,} met"
