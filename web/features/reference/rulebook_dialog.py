"""The rulebook dialog."""

from __future__ import annotations

from web.browser import bundles, dom
from web.browser.markup import Markup
from web.features.reference.passages import PASSAGE_TAGS
from web.text.terms import term_link


def rulebook_of(edition: int | None) -> tuple[str, Markup]:
    """Its heading and its text. An edition has a rulebook of its own only if that differs."""
    if earlier := bundles.read("reference", f"rulebook-{edition}.html"):
        return f"Rulebook, edition {edition}", Markup(earlier)
    return "Rulebook", Markup(bundles.read("reference", "rulebook.html") or "")


def open_rulebook(edition: int | None, term: str | None = None, passage: int = 0) -> None:
    """Open it over any other dialog, so that closing it returns the reader there."""
    heading, book = rulebook_of(edition)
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
        _go_to(section, passage)
    else:
        text.scrollTop = 0
    _mark_chapter(section.closest(".chapter") if section else text.firstElementChild)


def _go_to(section: dom.Element, passage: int) -> None:
    """A section's first passage is shown with its heading."""
    place, start = section, section.firstElementChild
    if passage > 1:
        place = start = section.querySelectorAll(", ".join(PASSAGE_TAGS)).item(passage - 1)
        start.tabIndex = -1
    place.classList.add("marked")
    start.focus(dom.options(preventScroll=True))
    place.scrollIntoView()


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
