import pytest

from tests.support.positions import (
    at,
    friend,
    listed,
    play,
    position,
    refusal,
    wizard,
)

ZAP = "cast 1,1 magic-missile 4,1"


def test_a_spell_is_cast_once_in_a_duel():
    game = position("1..2", one={"spell": "magic-missile"})
    play(game, ZAP, "end", "end")
    assert "no magic missile spell" in refusal(game, ZAP)


def test_a_spell_known_twice_is_listed_once_and_cast_twice():
    game = position("1..2", one={"spells": ["magic-missile"] * 2})
    assert listed(game, "cast") == [ZAP]
    play(game, ZAP, "end", "end", ZAP)
    assert wizard(game)["spells"] == []


@pytest.mark.parametrize("spell", ["magic-missile", "sleep", "darkness"])
def test_a_spell_needs_a_target_in_sight(spell):
    game = position("1.A2", one={"spell": spell})
    assert "in sight" in refusal(game, f"cast 1,1 {spell} 4,1")
    assert "must be aimed" in refusal(game, f"cast 1,1 {spell}")


def test_a_power_without_a_square_is_used_on_its_user():
    game = position("1.2", one={"gear": ["healing-potion"], "hp": 1})
    play(game, "use 1,1 healing-potion", dice=[1, 2])
    assert (wizard(game)["hp"], wizard(game)["gear"]) == (6, [])


def test_a_refused_power_says_why():
    game = position("1k2", k=friend("kobold"))
    assert "takes no target" in refusal(game, "use 2,1 call-for-help 3,1")
    assert "no power or item called heal" in refusal(game, "use 2,1 heal 1,1")


def test_an_items_charges_go_with_it():
    game = position("1b.2", b=friend("bandit"), one={"gear": ["lightning-wand"]}, two={"hp": 99})
    play(game, "use 1,1 lightning-wand 4,1", "drop 1,1 lightning-wand", "take 2,1 1,1")
    play(game, "end", "end", "use 2,1 lightning-wand 4,1")
    assert at(game, "2,1")["gear"] == []
