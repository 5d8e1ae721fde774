"""The one search of creatures, spells, items and rules."""

import pytest

from tests.support.positions import RULES
from web.browser.markup import lines_of
from web.features.reference.compendium import Compendium
from web.features.reference.passages import passages
from web.text.search import Query, by_name_alone
from wizardduel.site.node import npm_packages
from wizardduel.site.rulebook import rulebook_html
from wizardduel.site.sources import Sources


@pytest.fixture(scope="module")
def rulebook():
    sources = Sources.find()
    return rulebook_html(sources, RULES, npm_packages(sources))


@pytest.fixture(scope="module")
def compendium(rulebook):
    return Compendium(RULES, rulebook)


def names(compendium, typed, *tab):
    return [entry.name for entry in compendium.search(typed, *tab).found]


@pytest.mark.parametrize(
    ("best", "typings"),
    [
        ("troll", "trolls|TROLL|trol| troll? |the troll|tröll"),
        ("wolf", "wolves|wolfs|wolf’s"),
        ("elf", "elves"),
        ("dwarf", "dwarves"),
        ("mummy", "mummies"),
        ("zombie", "zombies"),
        ("staff", "staves"),
        ("octopus", "octopi|octopuses"),
        ("torches", "torch"),
        ("troll-tooth", "troll teeth"),
        ("red-dragon", "Red-Dragon|dragon red|red dragons|dra re|red–dragon"),
        ("hell-hound", "hellhound|hellhounds"),
        ("longsword", "long sword"),
        ("grey-ooze", "gray ooze"),
        ("sabre-toothed-tiger", "saber tooth|sabertooth"),
        ("heavy-armour", "heavy armor|armou heav"),
        ("paralysed", "paralyzed|paralyz"),
        ("doppelganger", "Doppelgänger"),
        ("sleep", "sleep"),
        ("Fog", "fog|what is the fog"),
        ("Armour class", "AC|armor class"),
        ("Health", "hit points|hp"),
        ("The end", "how do I win|victory"),
        ("Natural 20", "crit|critical hits"),
        ("Save", "saving throws"),
        ("wine", "wine"),
        ("To hit", "to hit"),
        ("Teleport", "how do I teleport|teleporting"),
    ],
)
def test_the_best_match_comes_first_however_it_is_typed(compendium, best, typings):
    for typed in typings.split("|"):
        assert names(compendium, typed)[:1] == [best], typed


def test_everything_is_first_for_its_own_name_under_its_tab(compendium):
    tables = {"Creatures": RULES.kinds, "Spells": RULES.spells, "Items": RULES.items}
    for tab, table in tables.items():
        assert [name for name in table if names(compendium, name, tab)[0] != name] == []


def test_armor_finds_the_rule_and_the_things(compendium):
    armour = {"Armour class", "light-armour", "medium-armour", "heavy-armour"}
    assert set(names(compendium, "Armor")[:4]) == armour


@pytest.mark.parametrize("typed", ["doll’s house", "doll's house", "dolls house", "House doll"])
def test_a_drawer_finds_its_creatures(compendium, typed):
    (drawer,) = [each for each in RULES.drawers if "doll" in each.name]
    assert set(names(compendium, typed)) == set(drawer.kinds)


def test_a_name_is_found_inside_another_and_text_is_searched(compendium):
    assert {"dire-wolf", "werewolf", "call-wolf"} <= {*names(compendium, "wolves")}
    assert "pegasus" in names(compendium, "flying", "Creatures")
    assert set(names(compendium, "cigar box")) == {"skeleton", "goblin", "orc", "kobold", "ooze"}


def test_a_changed_rule_changes_what_is_found():
    kinds = {**RULES.kinds, "orc": RULES.kinds["orc"].but(ac=31)}
    assert names(Compendium(RULES.but(kinds=kinds), ""), "AC 31") == ["orc"]


def test_a_rule_shows_its_passage_and_links_to_it(compendium):
    results = compendium.search("wisps")
    assert results.summary() == "1 result, Our four pace rules first"
    assert 'data-term="our-four-pace-rules" data-passage="5"' in results.markup()
    assert "<mark>Wisps</mark> show where it will be next." in results.markup()
    assert compendium.search("initiative").found[0].text.startswith("Initiative. The players")


def test_every_section_of_the_rulebook_can_be_found_as_plain_text(rulebook):
    found = list(passages(rulebook))
    # The glossary alone has no words of its own.
    assert len({passage.slug for passage in found}) == rulebook.count("<section") - 1
    assert [p.text for p in found if not p.text or {*p.text} & {*"<>&"}] == []
    assert "Run · up to 12 · nothing" in [passage.text for passage in found]


@pytest.mark.parametrize("typed", ["xyzzy", "troll xyzzy", "<svg", "aria hidden", "(*", "?"])
def test_no_match_says_so(compendium, typed):
    assert lines_of(compendium.search(typed).markup()) == ["Nothing matches that. Try fewer words."]


def test_a_tab_with_no_match_points_to_the_others(compendium):
    results = compendium.search("wisps", "Spells")
    assert lines_of(results.markup()) == ["Nothing here matches that. All has 1 result."]


@pytest.mark.parametrize(
    ("typed", "name"),
    [("竜", "小さな竜王"), ("дракон", "Дракон"), ("🐉", "Sir 🐉"), ("aegir", "Ægir"), ("a", "A")],
)
def test_a_name_in_any_script_is_found(typed, name):
    assert Query(typed).best_first(["orc", name], by_name_alone) == [name]
