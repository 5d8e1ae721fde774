import pytest

from tests.support.positions import (
    at,
    foe,
    friend,
    next_round,
    only,
    outcomes,
    places,
    play,
    position,
    refusal,
    units,
    wizard,
)

# Dice for a wizard's fists: a natural 20, and one point of damage.
PUNCH = [20, 1]


def test_a_goblin_that_saves_turns_a_hit_into_a_miss():
    for save, outcome, hp in ((13, "dodged", 5), (12, "hit", 4)):
        game = position("1g2", g=foe("goblin"))
        dice = [20, save, 1][: 2 + (outcome == "hit")]
        assert outcomes(play(game, "attack 1,1 2,1", dice=dice)) == [outcome]
        assert at(game, "2,1")["hp"] == hp


def test_a_sleeping_goblin_cannot_dodge():
    events = play(
        position("1g2", g=foe("goblin", conditions=["asleep"])), "attack 1,1 2,1", dice=PUNCH
    )
    assert (outcomes(events), only(events, "saved")) == (["hit"], [])


def test_an_orc_that_kills_attacks_the_weakest_enemy_beside_it_for_as_long_as_it_kills():
    legend = {"o": friend("orc"), "a": foe("wolf", hp=1), "b": foe("boar"), "c": foe("lion", hp=2)}
    game = position("1ab .oc ..2", two={"hp": 50}, **legend)
    blows = only(play(game, "attack 2,2 2,1", dice=[19, 1, 19, 1, 19, 1]), "attacked")
    assert [blow["target"]["kind"] for blow in blows] == ["wolf", "lion", "boar"]


def test_called_kobolds_take_the_nearest_squares_and_act_next_turn():
    game = position("1A... .Ak.. .A..2", k=friend("kobold"))
    play(game, "use 3,2 call-for-help", dice=[4])
    assert places(game, "kobold") == ["3,2", "3,1", "4,2", "3,3", "4,1"]
    assert "only just arrived" in refusal(game, "move 4,2 5,2")


def test_kobolds_beyond_the_limit_or_the_floor_do_not_come():
    game = position("1k.......2", k=friend("kobold"))
    play(game, "use 2,1 call-for-help", dice=[6])
    assert (len(units(game, "kobold")), game.to_json()["question"]) == (5, None)
    assert only(play(position("1k2.", k=friend("kobold")), "use 2,1 call-for-help"), "fizzled")


@pytest.mark.parametrize(
    ("weapon", "oozes"), [("staff", ["2,1"]), ("thunder-staff", ["2,1", "3,1"])]
)
def test_only_a_magic_weapon_splits_an_ooze(weapon, oozes):
    game = position("1o.2", o=foe("ooze"), one={"gear": [weapon]})
    play(game, "attack 1,1 2,1", dice=[19, 1])
    assert places(game, "ooze", 2) == oozes


def test_a_skeleton_rises_after_1d10_rounds_with_two_fewer_hit_points_each_time():
    game = position("1gs.2", g=friend("hill-giant"), s=foe("skeleton"), classic=True)
    for hp in (8, 6, 4, 2):
        play(game, "attack 2,1 3,1", "end", "end", dice=[19, 8, 8, 2])
        assert at(game, "3,1") is None
        play(game, "end", "end")
        assert (at(game, "3,1")["side"], at(game, "3,1")["max_hp"]) == (2, hp)
    play(game, "attack 2,1 3,1", dice=[19, 8, 8])
    assert game.to_json()["bones"] == []


def felled_skeleton(rows="1s.2", **keys):
    game = position(rows, s=foe("skeleton", hp=1), **keys)
    play(game, "attack 1,1 2,1", dice=[*PUNCH, 2])
    return game


def test_pounded_bones_never_rise():
    game = felled_skeleton()
    play(game, "end", "end", "use 1,1 pound 2,1")
    next_round(game, 3)
    assert (units(game, "skeleton"), game.to_json()["bones"]) == ([], [])


def test_bones_are_pounded_only_from_beside_them():
    game = felled_skeleton()
    play(game, "end")
    assert "bones beside" in refusal(game, "use 4,1 pound 2,1")


def test_bones_that_are_stood_on_rise_nearby():
    game = felled_skeleton()
    play(game, "move 1,1 2,1", "end", "end", "end")
    assert places(game, "skeleton") == ["1,1"]


def test_bones_wait_until_their_owner_is_under_the_limit():
    game = felled_skeleton("1s.2 k.kk", k=foe("kobold"), two={"charisma": 3})
    next_round(game, 3)
    assert not units(game, "skeleton")
    play(game, "attack 1,1 1,2", "end", dice=PUNCH)
    assert places(game, "skeleton") == ["2,1"]


@pytest.mark.parametrize(("hp", "heads"), [(22, 5), (18, 5), (17, 4), (1, 1)])
def test_a_hydra_bites_with_the_heads_that_it_has_left(hp, heads):
    game = position("1h2", h=friend("hydra", hp=hp), two={"hp": 99})
    assert len(outcomes(play(game, "attack 2,1 3,1"))) == heads


def test_poison_kills_a_minion_that_fails_its_save_but_deals_a_wizard_2d6():
    game = position("1sg .2.", s=friend("giant-spider"), g=foe("hill-giant"), two={"hp": 30})
    play(game, "attack 2,1 3,1", "end", "end", dice=[19, 1, 1, 1])
    assert not units(game, "hill-giant")
    play(game, "attack 2,1 2,2", dice=[19, 1, 1, 1, 6, 5])
    assert wizard(game, 2)["hp"] == 30 - 2 - 11


def test_the_undead_shrug_off_poison():
    game = position("1sz2", s=friend("giant-spider"), z=foe("zombie"))
    assert only(play(game, "attack 2,1 3,1", dice=[19, 1, 1]), "unaffected")
    assert at(game, "3,1")["hp"] == 7


def test_a_ghouls_touch_paralyses_on_a_failed_save():
    game = position("1go2", g=friend("ghoul"), o=foe("orc"))
    play(game, "attack 2,1 3,1", dice=[19, 1, 1, 2])
    assert at(game, "3,1")["conditions"] == ["paralysed"]
