"""Turns docs/rulebook.md into the page's rulebook, with a section for each heading."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Mapping
from html import escape, unescape
from pathlib import Path

from wizardduel.model.ruleset import Ruleset
from wizardduel.model.units import spoken
from wizardduel.site.cache import cached
from wizardduel.site.errors import BuildError
from wizardduel.site.files import fingerprint
from wizardduel.site.node import run_node
from wizardduel.site.sources import BUILDER, Sources, read_text

_CONVERTER = BUILDER / "markdown.mjs"


def rulebooks(sources: Sources, editions: Mapping[int, Ruleset], packages: Path) -> dict[str, str]:
    """The latest rulebook, and each earlier one that differs from it, by file name."""
    books = {number: rulebook_html(sources, rules, packages) for number, rules in editions.items()}
    latest = books[max(books)]
    earlier = {f"rulebook-{number}.html": book for number, book in books.items() if book != latest}
    return {"rulebook.html": latest, **earlier}


def rulebook_html(sources: Sources, ruleset: Ruleset, packages: Path) -> str:
    markdown = _with_entries(read_text(sources.rulebook_of(ruleset.edition)), ruleset)
    return _with_term_links(_in_sections(_converted(markdown, packages / "marked")))


def _with_entries(markdown: str, ruleset: Ruleset) -> str:
    conditions = {held.name: held.about for held in ruleset.conditions.values()}
    patches = {patch.name: patch.describe() for patch in ruleset.patches.values()}
    for place, texts in (("conditions", conditions), ("patches", patches)):
        entries = (
            f"### {spoken(name).capitalize()}\n\n{escape(texts[name])}\n" for name in sorted(texts)
        )
        markdown = markdown.replace(f"<!-- build: {place} -->", "\n".join(entries))
    # The glossary explains this one word of the conditions.
    return re.sub(r"^Helpless\b", "[Helpless](#helpless)", markdown, flags=re.MULTILINE)


def _converted(markdown: str, marked: Path) -> str:
    def fill(folder: Path) -> None:
        (folder / "page.md").write_text(markdown, encoding="utf-8")
        module = marked / "lib" / "marked.esm.js"
        run_node(_CONVERTER, [str(module)], folder, "marked could not convert the rulebook")

    key = fingerprint(markdown, read_text(_CONVERTER), read_text(marked / "package.json"))
    return read_text(cached("rulebook", key, fill) / "page.html")


def _in_sections(html: str) -> str:
    """The dialog has its own title, so the file's is dropped and the other headings step down."""
    _, *chapters = html.split("<h2>")
    sections = []
    for chapter in chapters:
        opening, *entries = chapter.split("<h3>")
        inner = "".join(_section("entry", "h4", *entry.split("</h3>", 1)) for entry in entries)
        heading, text = opening.split("</h2>", 1)
        sections.append(_section("chapter", "h3", heading, text + inner))
    return "".join(sections)


def _section(kind: str, rank: str, heading: str, body: str) -> str:
    slug = re.sub(r"[^a-z0-9 -]", "", unescape(heading).lower()).replace(" ", "-")
    return (
        f'<section class="{kind}" id="rule-{slug}">'
        f'<{rank} tabindex="-1">{heading}</{rank}>{body}</section>'
    )


def _with_term_links(html: str) -> str:
    slugs = Counter(re.findall(r' id="rule-([^"]*)"', html))
    if repeated := [slug for slug, count in slugs.items() if count > 1]:
        raise BuildError(f"the rulebook has more than one heading for {', '.join(repeated)}")

    def term_link(link: re.Match[str]) -> str:
        slug = link[1].removeprefix("#")
        if slug not in slugs or slug == link[1]:
            raise BuildError(f"the rulebook links to {link[1]}, which is not one of its headings")
        return f'<a class="term" href="#rule-{slug}" data-term="{slug}"'

    return re.sub(r'<a href="([^"]*)"', term_link, html)
