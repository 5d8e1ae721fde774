import pytest

from tests.support.positions import RULES
from web.browser.markup import lines_of
from web.features.duel.finds.finds import card, finds_in
from web.features.duel.finds.placing import best_place
from wizardduel import Game
from wizardduel.analysis.strengths import LONGEST, good_at
from wizardduel.collection.designs import DEFAULT_MONSTER, catalogue_of


def scenario(*holds):
    """The wizard sees these markers from 1,3."""
    rows = f"1AAAAAA\n.AAAAAA\n.{'?' * len(holds):.<6}\nBBBBBBB\n......2"
    markers = (f'[[marker]]\nat = [{x}, 3]\nholds = "{name}"\n' for x, name in enumerate(holds, 2))
    return f'map = """\n{rows}\n"""\n{"".join(markers)}'


def opened(*holds):
    game = Game.from_scenario(scenario(*holds))
    game.play("move 1,1 1,3")
    return game


def found(game):
    return finds_in(game.state, game.history[-1].events)


def test_creatures_and_treasures_are_finds_and_a_trap_is_not():
    troll, wand = found(opened("troll", "trap", "lightning-wand"))
    assert troll.in_words() == (
        "Wizard 1 finds: Troll. Heals every turn, deals up to 22 damage and can use any weapon."
    )
    assert wand.name == "Lightning wand"
    assert "2d6" in wand.line


def test_an_adventurer_is_shown_once_it_has_a_class():
    game = opened("dwarf")
    assert found(game) == []
    game.play("choose cleric")
    assert [find.name for find in found(game)] == ["Dwarf cleric"]


def test_every_one_of_many_finds_is_named_even_with_no_room_for_it():
    names = ["orc", "wolf", "ogre", "troll", "boar", "lion"]
    game = opened(*names)
    assert game.state.question
    for is_brief, pictured in ((False, 3), (True, 1)):
        shown = card(found(game), is_brief=is_brief)
        assert shown.count("<article") == pictured
        assert all(name in " ".join(lines_of(shown)).lower() for name in names)


def test_the_card_keeps_off_what_matters():
    room, size = (400, 500), (380, 140)
    assert best_place(room, size, 10, []) == (0.5, 0)
    assert best_place(room, size, 10, [((200, 50), 10), ((200, 450), 1)])[1] in (0.25, 0.5, 0.75)


def test_every_kind_has_a_line_that_fits():
    lines = [good_at(RULES, kind) for kind in RULES.kinds.values()]
    assert max(map(len, lines)) <= LONGEST
    assert not any("stands in" in line.lower() for line in lines)
    assert good_at(RULES, RULES.kinds["red-dragon"]).startswith("Breathes fire")


@pytest.mark.parametrize("name", catalogue_of(RULES).talents)
def test_each_helpful_power_of_a_home_made_kind_is_told(name):
    plain = DEFAULT_MONSTER.but(attacks=())
    line = good_at(RULES, catalogue_of(RULES).talents[name].given_to(plain))
    untold = ("beast", "dim", "flammable", "stings-once", "mindless", "undead", "unliving")
    assert (line == good_at(RULES, plain)) == (name in untold)
