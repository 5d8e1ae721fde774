import pytest

from tests.support.positions import (
    at,
    foe,
    friend,
    listed,
    modifiers,
    only,
    play,
    position,
    rolls,
    wizard,
)


def test_an_enchanted_weapon_adds_to_hit_and_a_die():
    game = position("12", one={"gear": ["thunder-staff"]})
    assert modifiers(game, "attack 1,1 2,1") == {"thunder-staff": 1}
    assert rolls(play(game, "attack 1,1 2,1", dice=[9]), "damage")[0]["sides"] == [4, 6]


def test_a_wizard_can_wear_a_robe_but_not_mail():
    assert wizard(position("12", one={"gear": ["silver-mail", "warding-robe"]}))["ac"] == 12


@pytest.mark.parametrize(("save", "damage"), [(12, 7), (13, 3)])
def test_a_dexterity_save_halves_a_blast(save, damage):
    game = position("1.2", one={"gear": ["lightning-wand"]})
    play(game, "use 1,1 lightning-wand 3,1", dice=[save, 3, 4])
    assert wizard(game, 2)["hp"] == 12 - damage


@pytest.mark.parametrize(
    ("piece", "dice"), [(foe("rogue", ancestry="elf"), []), (foe("orc"), [20])]
)
def test_an_elf_or_a_good_save_resists_charm(piece, dice):
    game = position("1c2", c=piece, one={"gear": ["beguiling-flute"]})
    events = play(game, "use 1,1 beguiling-flute 2,1", dice=dice)
    assert (at(game, "2,1")["side"], len(rolls(events, "save"))) == (2, len(dice))


def test_a_keeper_cannot_be_charmed():
    game = position("1~2", one={"gear": ["beguiling-flute"]})
    assert only(play(game, "use 1,1 beguiling-flute 2,1"), "unaffected")
    assert at(game, "2,1")["side"] == 0


def test_a_waterskin_wakes_a_sleeper_within_three():
    game = position("1..ww2", w=friend("wolf", conditions=["asleep"]), one={"gear": ["waterskin"]})
    assert listed(game, "use") == ["use 1,1 waterskin 4,1"]
    play(game, "use 1,1 waterskin 4,1")
    assert (at(game, "4,1")["conditions"], wizard(game)["gear"]) == ([], [])
