"""One search of a ruleset's creatures, spells and items, and of its rulebook."""

from __future__ import annotations

from collections.abc import Iterator

from web.browser.markup import Markup, join, tag
from web.features.reference.passages import Passage, passages
from web.text.articles import CREATURES, RULES, SECTIONS, Article, articles
from web.text.names import title
from web.text.search import Query
from wizardduel.base.value import Value
from wizardduel.base.wording import counted
from wizardduel.model.ruleset import Ruleset

EVERYTHING = "All"
TABS = (EVERYTHING, *SECTIONS)
# A list can hold all that is built in. A search shows less, to keep up with the typing.
_MOST_LISTED, _MOST_FOUND = 300, 60


class Results(Value):
    """What a search found, best first. `elsewhere` counts what it found under other tabs."""

    query: Query
    found: list[Article | Passage]
    elsewhere: int

    def summary(self) -> str:
        if not self.found:
            return "Nothing here matches that." if self.elsewhere else "Nothing matches that."
        count = counted(len(self.found), "result")
        return count if self.query.is_blank else f"{count}, {title(self.found[0].name)} first"

    def beside_the_shelf(self) -> Markup | None:
        """The cards of all but the creatures."""
        rest = [entry for entry in self.found if _tab_of(entry) != CREATURES]
        return self.but(found=rest).markup() if rest else None

    def markup(self) -> Markup:
        if not self.found:
            others = f"{EVERYTHING} has {counted(self.elsewhere, 'result')}."
            return tag("p", self.summary(), " ", others if self.elsewhere else "Try fewer words.")
        most = _MOST_LISTED if self.query.is_blank else _MOST_FOUND
        shown = [
            entry.shown(self.query) if isinstance(entry, Passage) else entry.markup
            for entry in self.found[:most]
        ]
        if more := len(self.found) - len(shown):
            advice = "search" if self.query.is_blank else "add a word"
            shown.append(tag("p.note", f"And {more:,} more: {advice} to find them."))
        return join(shown)


class Compendium:
    def __init__(self, ruleset: Ruleset, rulebook: str) -> None:
        # These have articles, which say the same as their passages.
        repeated = {*ruleset.conditions, *ruleset.patches}
        rules = (passage for passage in passages(rulebook) if passage.slug not in repeated)
        written = articles(ruleset)
        self.ruleset = ruleset
        self.creatures = {each.name: each for each in written if each.section == CREATURES}
        self._entries: list[Article | Passage] = [*written, *rules]

    def prepare(self) -> Iterator[None]:
        """Read the entries one at a time, so that the first search need not read them all."""
        query = Query("a")
        for entry in self._entries:
            query.score(entry.words)
            yield

    def search(self, text: str, tab: str = EVERYTHING) -> Results:
        """A section of the rulebook is found once, at its best passage."""
        query = Query(text)
        best: dict[object, Article | Passage] = {}
        for entry in query.best_first(self._entries, lambda entry: entry.words):
            best.setdefault(entry.slug if isinstance(entry, Passage) else id(entry), entry)
        found = [entry for entry in best.values() if tab in (EVERYTHING, _tab_of(entry))]
        return Results(query, found, len(best) - len(found))


def _tab_of(entry: Article | Passage) -> str:
    return RULES if isinstance(entry, Passage) else entry.section
