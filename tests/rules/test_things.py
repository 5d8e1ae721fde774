import pytest

from tests.support.positions import (
    at,
    floor_items,
    foe,
    friend,
    listed,
    lying,
    play,
    position,
    refusal,
    wizard,
)


def test_an_item_is_taken_from_on_or_beside_ones_square_as_an_action():
    game = position("1iA ..j ..2", lying("wine", at=[1, 1]), i=lying("bow"), j=lying("mace"))
    assert listed(game, "take") == ["take 1,1 1,1", "take 1,1 2,1"]
    assert "on or beside 3,2" in refusal(game, "take 1,1 3,2")
    assert "no item on 1,2" in refusal(game, "take 1,1 1,2")
    play(game, "take 1,1 2,1")
    assert (wizard(game)["gear"], len(floor_items(game))) == (["bow"], 2)
    assert "already acted" in refusal(game, "take 1,1 1,1")


def test_nothing_is_taken_round_a_corner():
    assert "on or beside" in refusal(position("1A2 .i.", i=lying("bow")), "take 1,1 2,2")


def test_an_item_in_a_pile_is_named():
    game = position("1.2", *[lying(kind, at=[2, 1]) for kind in ("bow", "wine", "bow")])
    assert listed(game, "take") == ["take 1,1 2,1 bow", "take 1,1 2,1 wine"]
    play(game, "take 1,1 2,1 wine")
    assert floor_items(game) == [("bow", "2,1")] * 2


def test_a_beast_carries_nothing():
    game = position("1wi2", w=friend("wolf"), i=lying("bow"), one={"gear": ["wine"]})
    assert "cannot carry" in refusal(game, "take 2,1 3,1")
    assert "cannot carry" in refusal(game, "give 1,1 wine 2,1")


@pytest.mark.parametrize(("strength", "size"), [(3, 4), (10, 6), (18, 8)])
def test_a_pack_holds_six_plus_the_strength_modifier(strength, size):
    game = position("1i2", i=lying("bow"), one={"strength": strength, "gear": ["dagger"] * size})
    assert "pack is full" in refusal(game, "take 1,1 2,1")
    play(game, "drop 1,1 dagger", "take 1,1 2,1")
    assert len(wizard(game)["gear"]) == size


def test_sacks_fit_in_a_full_pack_and_stay_while_they_are_needed():
    game = position("1i2", i=lying("sacks"), one={"gear": ["dagger"] * 6})
    play(game, "take 1,1 2,1", "drop 1,1 sacks", "end", "end", "take 1,1 1,1")
    assert len(wizard(game)["gear"]) == 7
    game = position("1o2", o=friend("orc"), one={"gear": ["sacks", *["dagger"] * 7]})
    assert "would not fit" in refusal(game, "drop 1,1 sacks")
    assert "would not fit" in refusal(game, "give 1,1 sacks 2,1")


def test_handed_armour_is_worn_at_once():
    game = position("1f2", f=friend("fighter"), one={"gear": ["heavy-armour"]})
    play(game, "give 1,1 heavy-armour 2,1")
    assert (at(game, "2,1")["ac"], wizard(game)["gear"], wizard(game)["can_act"]) == (14, [], False)


def test_things_go_only_to_a_friend_beside():
    game = position("1.f 2..", f=friend("fighter"), one={"gear": ["bow"]})
    assert "friend beside" in refusal(game, "give 1,1 bow 3,1")
    assert "friend beside" in refusal(game, "give 1,1 bow 1,2")
    assert "has no mace" in refusal(game, "give 1,1 mace 3,1")


def test_dropping_is_free():
    game = position("1.2", one={"gear": ["bow", "wine"]})
    play(game, "drop 1,1 bow", "move 1,1 2,1", "attack 2,1 3,1", "drop 2,1 wine")
    assert floor_items(game) == [("bow", "1,1"), ("wine", "2,1")]


def test_a_goblins_own_spear_once_handed_on_is_dropped_at_death():
    game = position("1gbo2", g=friend("goblin"), b=friend("bandit", hp=1), o=foe("wolf"))
    play(game, "give 2,1 spear 3,1", "end", "attack 4,1 3,1", dice=[19])
    assert floor_items(game) == [("spear", "3,1")]
