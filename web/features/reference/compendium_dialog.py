"""The dialog in which the compendium is searched, and its shelf is browsed."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache

from web.browser import dom
from web.browser.buttons import Button, button_group
from web.features.reference.compendium import EVERYTHING, TABS, Compendium
from web.features.reference.earlier_duels import read_earlier_duels
from web.features.reference.rulebook_dialog import rulebook_of
from web.features.reference.shelf import EVERY_ONE, Shelf
from web.storage.met import Met
from web.storage.own_collection import collection_in_use
from web.storage.save_store import Store
from web.text.articles import CREATURES
from web.text.names import title
from wizardduel.base.caching import by_identity
from wizardduel.content import LATEST_EDITION
from wizardduel.game.game import Game
from wizardduel.game.setup import ruleset_for
from wizardduel.model.ruleset import Ruleset

_DAMAGED = (
    "A list of the miniatures that you have met is damaged, or from a newer release. "
    "It is kept as it is, but some marks may be missing."
)


@by_identity(most=2)
def _compendium_of(ruleset: Ruleset) -> Compendium:
    _, rulebook = rulebook_of(ruleset.edition)
    return Compendium(ruleset, rulebook)


class CompendiumDialog:
    """Searches as the player types. With nothing typed, the creatures stand on the shelf."""

    _compendium: Compendium

    def __init__(self, store: Store) -> None:
        self._store = store
        self._tab, self._filter = EVERYTHING, EVERY_ONE
        self._met: set[str] = set()
        self._warning = ""
        self._reading: Iterator[None] = iter(())
        dom.on("compendium-query", "input", self._show_from_the_top)
        dom.on_submit("compendium-search", self._go_to_results)
        dom.on_command("compendium-sections", self._pick)
        dom.on_command("compendium-results", self._press)
        dom.on("miniature", "close", self._show)

    def open(self, game: Game | None, unstored: set[str], *, is_shelf: bool = False) -> None:
        """It has the open duel's kinds, or else those that a new duel would have.

        `unstored` are kinds that have been met, but that storage has refused.
        """
        if game:
            self._compendium = _compendium_of(game.state.ruleset)
        else:
            own = collection_in_use(self._store)
            self._compendium = _compendium_of(ruleset_for(LATEST_EDITION, False, collection=own))
        met, box = Met(self._store), dom.by_id("compendium-query")
        self._met, self._warning = met.kinds | unstored, _DAMAGED * bool(met.unreadable)
        if is_shelf:
            box.value = ""
        self._pick(CREATURES if is_shelf else EVERYTHING)
        dom.open_dialog("compendium")
        # The last search stays in view until the first letter of the next replaces it.
        self._go_to_results() if is_shelf else box.select()
        dom.in_slices(self._compendium.prepare())
        self._reading = read_earlier_duels(self._store, self._met)
        dom.in_slices(self._mark_as_found(self._reading))

    def _mark_as_found(self, reading: Iterator[None]) -> Iterator[None]:
        """It stops when the dialog closes, and the next opening takes up what is left."""
        count = len(self._met)
        for _ in reading:
            if reading is not self._reading or not dom.by_id("compendium").open:
                return
            # Under an open card, it would replace the button that the focus goes back to.
            if count != len(self._met) and not dom.by_id("miniature").open:
                count = len(self._met)
                self._show()
            yield

    def _pick(self, tab: str) -> None:
        self._tab = tab
        self._show_from_the_top()

    def _press(self, command: str) -> None:
        verb, _, name = command.partition(" ")
        if verb == "filter":
            self._filter = name
            self._show()
        else:
            dom.fill("miniature-card", self._compendium.creatures[name].markup)
            dom.fill("miniature-standing", self._shelf().standing(name))
            dom.by_id("miniature").setAttribute("aria-label", title(name))
            dom.by_id("miniature").showModal()

    def _go_to_results(self) -> None:
        """Enter also puts a phone's keyboard away."""
        dom.by_id("compendium-results").focus()

    def _shelf(self) -> Shelf:
        return Shelf(self._compendium.ruleset, self._met)

    def _show_from_the_top(self) -> None:
        self._show()
        dom.by_id("compendium-results").scrollTop = 0

    def _show(self) -> None:
        results = self._compendium.search(dom.by_id("compendium-query").value, self._tab)
        tabs = [Button(name, name, is_pressed=name == self._tab) for name in TABS]
        dom.fill("compendium-sections", button_group(tabs))
        if results.query.is_blank and self._tab in (EVERYTHING, CREATURES):
            shelf = self._shelf()
            shelves = shelf.markup(self._filter, self._warning)
            dom.fill("compendium-results", shelves, results.beside_the_shelf())
            dom.fill("compendium-count", shelf.summary())
        else:
            dom.fill("compendium-results", results.markup())
            dom.fill("compendium-count", results.summary())


@cache
def compendium_for(store: Store) -> CompendiumDialog:
    return CompendiumDialog(store)
