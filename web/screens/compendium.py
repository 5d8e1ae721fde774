"""The compendium dialog."""

from __future__ import annotations

from web import dom
from web.markup import join
from web.play.offers import Offer
from web.play.panels import offer_buttons
from web.words.compendium import SECTIONS, articles, results, search
from wizardduel.abilities.wording import counted
from wizardduel.content import EDITIONS, LATEST_EDITION

_EVERYTHING = "All"


class CompendiumDialog:
    def __init__(self) -> None:
        self._articles = articles(EDITIONS[LATEST_EDITION])
        self._section = _EVERYTHING
        dom.listen(dom.by_id("compendium-query"), "input", lambda event: self._show())
        dom.on_command("compendium-sections", self._pick)

    def open(self) -> None:
        self._show()
        dom.open_dialog("compendium")

    def _pick(self, section: str) -> None:
        self._section = section
        self._show()

    def _show(self) -> None:
        section = None if self._section == _EVERYTHING else self._section
        found = search(self._articles, dom.by_id("compendium-query").value, section)
        names = (_EVERYTHING, *SECTIONS)
        tabs = [Offer(name, name, is_pressed=name == self._section) for name in names]
        dom.fill("compendium-sections", join(offer_buttons(tabs)))
        dom.fill("compendium-results", results(found))
        dom.by_id("compendium-results").scrollTop = 0
        dom.by_id("compendium-count").textContent = counted(len(found), "article")
