import re

import pytest

from tests.support.positions import position
from web.text.cards import creature_heading, entry, floor_card, stat
from web.text.terms import linked
from wizardduel.model.units import Bones


def links(markup):
    return re.findall(r'data-term="([^"]+)"[^>]*>(?:<b>)?([^<]*)', markup)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Takes 2d6+1 fire damage.", [("dice", "2d6+1"), ("damage", "fire damage")]),
        ("Unless it makes a Wisdom save.", [("save", "Wisdom save")]),
        ("1 hit die, 3 hit points", [("hit-dice", "hit die"), ("health", "hit points")]),
        ("It is knocked down.", [("knocked-down", "knocked down")]),
        ("It turns to stone, and acts around a backpack.", []),
    ],
)
def test_terms_are_found(text, expected):
    assert links(linked(text)) == expected


def test_an_entry_links_each_term_once():
    card = entry("#icon-x", "Poisoned", "Poisoned for a round, or 2 rounds.", "1 round left")
    assert links(card) == [("poisoned", "Poisoned"), ("round", "round")]


def test_a_name_is_linked_only_if_all_of_it_is_a_term():
    assert links(entry("#icon-x", "Turn undead", "")) == links(stat("Gold", 1)) == []
    assert links(stat("Dex", "+1")) == [("dexterity", "Dex")]


def test_text_is_still_escaped():
    assert linked("<b> & d6").startswith("&lt;b&gt; &amp; <a ")


def test_a_players_name_is_never_linked():
    state = position("1.2", one={"name": "Undead d20"}).state
    state.bones = (Bones("skeleton", 1, 1, 3, 9),)
    assert "<h2>Undead d20</h2>" in creature_heading(state, state.units[1])
    assert "Undead d20’s skeleton" in floor_card(state, 1)
