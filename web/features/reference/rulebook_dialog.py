"""The rulebook dialog. The latest edition's text is in the page, and an earlier one is fetched."""

from __future__ import annotations

from js import document
from pyodide.code import run_js

from web.browser import dom
from web.browser.markup import Markup
from web.text.terms import term_link

_FETCH_TEXT = "async (address) => { const r = await fetch(address); if (r.ok) return r.text(); }"
_LATEST = Markup(dom.by_id("rulebook-text").innerHTML)
_earlier: dict[int | None, Markup] = {}


def open_rulebook(edition: int | None, term: str | None = None) -> None:
    """`edition` is the open duel's. The page links to the rulebook of each one that differs."""
    link = document.querySelector(f'link[rel=rulebook][data-edition="{edition}"]')

    def fetched(has_answer: bool, html: str | None) -> None:
        if has_answer and html:
            _earlier[edition] = Markup(html)
            open_rulebook(edition, term)
        else:
            dom.alert("This duel’s rulebook did not download. Try again when online.")

    if not link:
        _show("Rulebook", _LATEST, term)
    elif edition in _earlier:
        _show(f"Rulebook, edition {edition}", _earlier[edition], term)
    else:
        dom.when_settled(run_js(_FETCH_TEXT)(link.href), fetched)


def _show(heading: str, book: Markup, term: str | None) -> None:
    """Open it over any other dialog, so that closing it returns the reader there."""
    dialog, text = dom.by_id("rulebook"), dom.by_id("rulebook-text")
    dom.by_id("rulebook-heading").textContent = heading
    dom.fill("rulebook-text", book)
    _list_chapters(text)
    if not dialog.open:
        dialog.showModal()
    if marked := text.querySelector(".marked"):
        marked.classList.remove("marked")
    section = dom.by_id(f"rule-{term}") if term else None
    if section:
        section.classList.add("marked")
        section.firstElementChild.focus(dom.options(preventScroll=True))
        section.scrollIntoView()
    else:
        text.scrollTop = 0
    _mark_chapter(section.closest(".chapter") if section else text.firstElementChild)


def _list_chapters(text: dom.Element) -> None:
    links = (
        term_link(chapter.id.removeprefix("rule-"), chapter.firstElementChild.textContent)
        for chapter in text.querySelectorAll(".chapter")
    )
    dom.fill("rulebook-contents", links)


def _mark_chapter(chapter: dom.Element) -> None:
    for link in dom.by_id("rulebook-contents").children:
        if link.getAttribute("href") == f"#{chapter.id}":
            link.setAttribute("aria-current", "true")
            link.scrollIntoView(dom.options(block="nearest", inline="center"))
        else:
            link.removeAttribute("aria-current")
