import pytest

from tests.support.positions import (
    at,
    foe,
    friend,
    listed,
    modifiers,
    next_round,
    only,
    places,
    play,
    position,
    refusal,
    wizard,
)


@pytest.mark.parametrize("condition", ["asleep", "paralysed"])
def test_the_helpless_do_nothing_and_are_easier_to_hit(condition):
    game = position("1o2", o=foe("orc", conditions=[condition], gear=["mace"]))
    assert modifiers(game, "attack 1,1 2,1") == {"helpless-target": 4}
    play(game, "end")
    assert not [text for text in listed(game) if text.split()[1:2] == ["2,1"]]
    assert f"is {condition}" in refusal(game, "attack 2,1 1,1")


def test_harm_ends_sleep_but_not_paralysis():
    orc = foe("orc", conditions=["asleep", "paralysed"])
    game = position("1o2", o=orc, one={"spell": "magic-missile"})
    play(game, "cast 1,1 magic-missile 2,1")
    assert at(game, "2,1")["conditions"] == ["paralysed"]


def test_waking_is_an_action_from_beside_the_sleeper():
    game = position("1.o.2", o=friend("orc", conditions=["asleep"]))
    assert "a sleeper beside" in refusal(game, "use 1,1 wake 3,1")
    play(game, "move 1,1 2,1", "use 2,1 wake 3,1", "move 3,1 4,1")
    assert not wizard(game)["can_act"]


def test_the_webbed_act_but_do_not_move():
    game = position("1.o2", o=friend("orc", conditions=["webbed"]))
    assert "webbed and cannot move" in refusal(game, "move 3,1 2,1")
    assert "attack 3,1 4,1" in listed(game)


def test_an_effect_ends_as_its_makers_nth_later_turn_begins():
    game = position("1o2", o=foe("orc"), one={"gear": ["frost-orb"]})
    play(game, "use 1,1 frost-orb 2,1", "end", "end", "end", dice=[1, 2])
    assert at(game, "2,1")["conditions"] == ["paralysed"]
    play(game, "end")
    assert at(game, "2,1")["conditions"] == []


def test_a_second_shorter_dose_does_not_cut_the_first_short():
    game = position("1o2", o=foe("orc"), one={"gear": ["frost-orb"]})
    play(game, "use 1,1 frost-orb 2,1", "end", "end", "use 1,1 frost-orb 2,1", dice=[1, 4, 1, 1])
    next_round(game, 2)
    assert at(game, "2,1")["conditions"] == ["paralysed"]


def test_a_wizard_loses_one_turn_at_most_and_its_minions_none():
    game = position("1..o2", o=foe("orc"), one={"gear": ["frost-orb"]})
    play(game, "use 1,1 frost-orb 5,1", "end", dice=[1, 4])
    assert not wizard(game, 2)["can_act"]
    assert listed(game, "move 4,1")
    play(game, "end", "use 1,1 frost-orb 5,1", "end", dice=[1, 4])
    assert (wizard(game, 2)["conditions"], wizard(game, 2)["can_act"]) == ([], True)


def test_a_wizard_who_fled_is_free_the_turn_after():
    game = position(f"1s2{'.' * 14}", s=friend("skeleton"))
    play(game, "use 2,1 frighten 3,1", "end", "end", dice=[1, 4, 1])
    assert (places(game, "wizard", 2), wizard(game, 2)["conditions"]) == (["15,1"], ["frightened"])
    play(game, "end")
    assert (places(game, "wizard", 2), wizard(game, 2)["can_act"]) == (["15,1"], True)


def test_a_wizard_cannot_be_charmed():
    game = position("1.2", one={"gear": ["beguiling-flute"]})
    assert only(play(game, "use 1,1 beguiling-flute 3,1"), "unaffected")
    assert places(game, "wizard", 2) == ["3,1"]
