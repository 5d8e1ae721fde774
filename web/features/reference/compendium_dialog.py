"""The compendium dialog."""

from __future__ import annotations

from functools import cache

from web.browser import dom
from web.browser.buttons import Button, button_group
from web.storage.own_collection import collection_in_use
from web.storage.save_store import Store
from web.text.articles import SECTIONS, Article, articles, results, search
from wizardduel.base.caching import by_identity
from wizardduel.base.wording import counted
from wizardduel.content import LATEST_EDITION
from wizardduel.game.game import Game
from wizardduel.game.setup import ruleset_for

_EVERYTHING = "All"


_articles = by_identity(most=2)(articles)


class CompendiumDialog:
    """Searches and shows the articles of a ruleset."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._articles: list[Article] = []
        self._section = _EVERYTHING
        dom.on("compendium-query", "input", self._show)
        dom.on_command("compendium-sections", self._pick)

    def open(self, game: Game | None) -> None:
        """It has the open duel's kinds, or else those that a new duel would have."""
        if game:
            self._articles = _articles(game.state.ruleset)
        else:
            own = collection_in_use(self._store)
            self._articles = _articles(ruleset_for(LATEST_EDITION, False, collection=own))
        self._show()
        dom.open_dialog("compendium")

    def _pick(self, section: str) -> None:
        self._section = section
        self._show()

    def _show(self) -> None:
        section = None if self._section == _EVERYTHING else self._section
        found = search(self._articles, dom.by_id("compendium-query").value, section)
        names = (_EVERYTHING, *SECTIONS)
        tabs = [Button(name, name, is_pressed=name == self._section) for name in names]
        dom.fill("compendium-sections", button_group(tabs))
        dom.fill("compendium-results", results(found))
        dom.by_id("compendium-results").scrollTop = 0
        dom.by_id("compendium-count").textContent = counted(len(found), "article")


@cache
def compendium_for(store: Store) -> CompendiumDialog:
    return CompendiumDialog(store)
