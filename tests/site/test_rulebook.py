import re
from collections import Counter

import pytest

from tests.site.archives import archive
from tests.support.positions import RULES, cover, friend, marker, position
from web.text.articles import articles
from web.text.cards import creature_details, creature_heading, floor_card
from web.text.terms import spellings
from wizardduel.content import EDITIONS
from wizardduel.site.errors import BuildError
from wizardduel.site.rulebook import rulebook_html, rulebooks
from wizardduel.site.sources import Sources


@pytest.fixture(scope="module")
def page(site):
    return (site["index.html"] + archive(site, "reference")["rulebook.html"]).decode()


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
    assert all(patch.describe() in html for patch in RULES.patches.values())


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


def test_an_earlier_edition_keeps_its_rulebook_in_a_file_of_its_own(sources, packages):
    """Edition 2 changes only a monster, 3 the text, and 4 only a monster again."""
    kept = sources.engine / "content" / "rulebooks" / "2.md"
    kept.parent.mkdir(parents=True)
    kept.write_text("## Fog\n\nFrom round 25.")
    sources.rulebook.write_text("## Fog\n\nFrom round 16.")
    books = rulebooks(sources, {n: RULES.but(edition=n) for n in (1, 2, 3, 4)}, packages)
    assert "round 16" in books.pop("rulebook.html")
    assert list(books) == ["rulebook-1.html", "rulebook-2.html"]
    assert all("round 25" in book for book in books.values())


@pytest.mark.parametrize("edition", EDITIONS)
def test_each_editions_rulebook_has_its_figures(edition):
    text = " ".join(Sources.find().rulebook_of(edition).read_text("utf-8").split())
    figures = EDITIONS[edition].figures
    first_marker = figures.new_markers_from_round
    phrases = [
        f"**Walk** | up to {figures.walk} |",
        f"**Run** | up to {figures.run} |",
        f"has {figures.wizard_hp} [hit points]",
        f"up to {figures.minion_limit} minions",
        f"carries {figures.pack_size} things",
        f"up to {figures.gold} gold",
        f"works on {figures.save_target} or more",
        f"attacks on it get {figures.helpless_bonus:+}",
        f"finder takes {figures.trap_damage} damage",
        f"deals them {figures.deadly_damage} damage",
        f"From round {figures.fog_from_round}, fog",
        f"in it takes {figures.fog_damage} damage",
        f"From round {figures.fog_from_round} it closes",
    ]
    if figures.announces_markers:
        phrases += [f"From round {first_marker}, the side", f"than {figures.new_markers_below} are"]
    else:
        phrases.append(f"In rounds {first_marker}, ")
    if figures.second_find_from_gap is not None:
        phrases.append(f"you are {figures.second_find_from_gap} or more behind")
    assert [phrase for phrase in phrases if phrase not in text] == []
