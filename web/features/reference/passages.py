"""The rulebook, cut into passages that a search can find and open."""

from __future__ import annotations

import re
from collections.abc import Iterator

from web.browser.markup import Markup, join, lines_of, tag
from web.text.search import Findable, Query
from web.text.terms import spellings
from wizardduel.base.value import Value, derived

PASSAGE_TAGS = ("p", "li", "tr")
_SECTION = re.compile(r'id="rule-([^"]*)"><h\d[^>]*>(.*?)</h\d>(.*?)(?=</?section)', re.DOTALL)
# Only the opening tag is consumed, so that a passage inside another is counted too.
_PASSAGE = re.compile(rf"<({'|'.join(PASSAGE_TAGS)})>(?=(.*?)</\1>)", re.DOTALL)
# What players call a rule that the rulebook calls something else.
_ALSO_CALLED = {
    "the-end": ("win", "lose", "victory", "goal"),
    "natural-20": ("crit", "critical hit"),
    "save": ("saving throw",),
}


class Passage(Value):
    """A paragraph, list item or table row. `number` counts from 1 within its section."""

    slug: str
    name: str
    number: int
    text: str
    aliases: tuple[str, ...]

    @derived
    def words(self) -> Findable:
        return Findable(self.name, self.text, self.aliases)

    def shown(self, query: Query) -> Markup:
        """With the query's words marked, under a link that opens the rulebook here."""
        pieces = re.split(r"([\w’']+)", self.text)
        pieces[1::2] = [tag("mark", word) if query.finds(word) else word for word in pieces[1::2]]
        link = tag("a", self.name, href="#rulebook", data_term=self.slug, data_passage=self.number)
        titles = tag("div", tag("h3", link), tag("p", "Open in the rulebook"))
        return tag("article.passage", tag("header", titles), tag("p", join(pieces)))


def passages(rulebook: str) -> Iterator[Passage]:
    for slug, heading, body in _SECTION.findall(rulebook):
        terms = [words for words, entry in spellings().items() if entry == slug]
        terms += _ALSO_CALLED.get(slug, ())
        for number, (_, html) in enumerate(_PASSAGE.findall(body), 1):
            # What a passage puts in bold is what it explains.
            bold = map(_text, re.findall("<strong>(.*?)</strong>", html))
            aliases = (*bold, *(terms if number == 1 else ()))
            yield Passage(slug, _text(heading), number, _text(html), aliases)


def _text(html: str) -> str:
    cells = re.sub(r"</t[dh]>\s*(?=<t[dh])", " · ", html).replace("&#39;", "'")
    return " ".join(lines_of(Markup(f"<p>{cells}</p>")))
