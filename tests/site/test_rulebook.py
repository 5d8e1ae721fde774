import re
from collections import Counter

import pytest

from tests.support.positions import cover, friend, marker, position
from web.words.cards import creature_details, creature_heading, floor_card
from web.words.compendium import articles
from web.words.descriptions import describe_patch
from web.words.terms import spellings
from wizardduel.content import EDITION_1 as RULES
from wizardduel.site.builder import build_game_site
from wizardduel.site.errors import BuildError
from wizardduel.site.rulebook import rulebook_html


@pytest.fixture(scope="module")
def page():
    return build_game_site()["index.html"].decode()


def every_card():
    for name in RULES.kinds.keys() - {"wizard"}:
        game = position("1c.m AAAA 2...", c=friend(name), m=marker("orc"))
        for unit in game.state.units.values():
            yield creature_heading(game.state, unit) + creature_details(game.state, unit)
    for patch in RULES.patches:
        cover(game, patch, "3,1")
    yield floor_card(game.state, 2)


def test_every_link_has_its_anchor_in_the_page(page):
    shown = "".join([page, *every_card(), *(article.markup for article in articles(RULES))])
    targets = {*re.findall(r'data-term="([^"]+)"', shown), *spellings().values(), "dice"}
    assert targets <= set(re.findall(r' id="rule-([^"]+)"', page))


def test_ids_are_unique(page):
    ids = Counter(re.findall(r' id="([^"]+)"', page))
    assert [name for name, count in ids.items() if count > 1] == []


def test_no_link_of_the_rulebook_would_change_the_address(sources, packages):
    links = re.findall("<a [^>]*>", rulebook_html(sources, RULES, packages))
    assert links
    for link in links:
        assert re.fullmatch(r'<a class="term" href="#rule-(.+)" data-term="\1">', link)


def test_conditions_and_patches_come_from_the_ruleset(sources, packages):
    bold = RULES.conditions["bold"].but(about="Laughs at <danger>.")
    html = rulebook_html(sources, RULES.but(conditions={"bold": bold}), packages)
    assert "Bold</h4>\n<p>Laughs at &lt;danger&gt;.</p>" in html
    assert "rule-asleep" not in html
    assert all(describe_patch(patch) in html for patch in RULES.patches.values())


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("## One\n\n[lost](#two)", "links to #two"),
        ("## One\n\n[away](playing.md)", r"links to playing\.md"),
        ("## One\n\n### One", "more than one heading for one"),
    ],
)
def test_a_mistake_in_the_rulebook_is_named(sources, packages, text, cause):
    sources.rulebook.write_text(text)
    with pytest.raises(BuildError, match=cause):
        rulebook_html(sources, RULES, packages)
