"""The dialog in which the compendium is searched."""

from __future__ import annotations

from functools import cache

from web.browser import dom
from web.browser.buttons import Button, button_group
from web.features.reference.compendium import EVERYTHING, TABS, Compendium
from web.features.reference.rulebook_dialog import rulebook_of
from web.storage.own_collection import collection_in_use
from web.storage.save_store import Store
from wizardduel.base.caching import by_identity
from wizardduel.content import LATEST_EDITION
from wizardduel.game.game import Game
from wizardduel.game.setup import ruleset_for
from wizardduel.model.ruleset import Ruleset


@by_identity(most=2)
def _compendium_of(ruleset: Ruleset) -> Compendium:
    _, rulebook = rulebook_of(ruleset.edition)
    return Compendium(ruleset, rulebook)


class CompendiumDialog:
    """Searches as the player types."""

    _compendium: Compendium

    def __init__(self, store: Store) -> None:
        self._store = store
        self._tab = EVERYTHING
        dom.on("compendium-query", "input", self._show)
        dom.on_submit("compendium-search", self._go_to_results)
        dom.on_command("compendium-sections", self._pick)

    def open(self, game: Game | None) -> None:
        """It has the open duel's kinds, or else those that a new duel would have."""
        if game:
            self._compendium = _compendium_of(game.state.ruleset)
        else:
            own = collection_in_use(self._store)
            self._compendium = _compendium_of(ruleset_for(LATEST_EDITION, False, collection=own))
        self._pick(EVERYTHING)
        dom.open_dialog("compendium")
        # The last search stays in view until the first letter of the next replaces it.
        dom.by_id("compendium-query").select()
        dom.in_slices(self._compendium.prepare())

    def _pick(self, tab: str) -> None:
        self._tab = tab
        self._show()

    def _go_to_results(self) -> None:
        """Enter also puts a phone's keyboard away."""
        dom.by_id("compendium-results").focus()

    def _show(self) -> None:
        results = self._compendium.search(dom.by_id("compendium-query").value, self._tab)
        tabs = [Button(name, name, is_pressed=name == self._tab) for name in TABS]
        dom.fill("compendium-sections", button_group(tabs))
        dom.fill("compendium-results", results.markup())
        dom.by_id("compendium-results").scrollTop = 0
        dom.fill("compendium-count", results.summary())


@cache
def compendium_for(store: Store) -> CompendiumDialog:
    return CompendiumDialog(store)
