"""The rulebook dialog."""

from __future__ import annotations

from web.browser import bundles, dom
from web.browser.markup import Markup
from web.text.terms import term_link


def open_rulebook(edition: int | None, term: str | None = None) -> None:
    """`edition` is the open duel's. It has a rulebook of its own only if that differs."""
    if earlier := bundles.read("reference", f"rulebook-{edition}.html"):
        _show(f"Rulebook, edition {edition}", Markup(earlier), term)
    elif latest := bundles.read("reference", "rulebook.html"):
        _show("Rulebook", Markup(latest), term)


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
        if f"rule-{link.dataset.term}" == chapter.id:
            link.setAttribute("aria-current", "true")
            link.scrollIntoView(dom.options(block="nearest", inline="center"))
        else:
            link.removeAttribute("aria-current")
