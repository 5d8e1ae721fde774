import pytest

from tests.support.positions import (
    at,
    foe,
    friend,
    hurt,
    modifiers,
    next_round,
    only,
    outcomes,
    places,
    play,
    position,
    refusal,
    rolls,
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


@pytest.mark.parametrize(("rows", "sides"), [("1h...2", [6, 6]), ("1.h..2", [6])])
def test_a_charge_of_three_steps_doubles_the_dice(rows, sides):
    game = position(rows, h=friend("war-horse"))
    play(game, f"move {places(game, 'war-horse')[0]} 5,1")
    assert rolls(play(game, "attack 5,1 6,1", dice=[19]), "damage")[0]["sides"] == sides


@pytest.mark.parametrize(("second", "harm"), [([19, 1, 4, 5], [1, 1, 9]), ([1], [1])])
def test_a_bear_hugs_on_its_second_hit(second, harm):
    game = position("1bo2", b=friend("black-bear"), o=foe("orc"))
    events = play(game, "attack 2,1 3,1", dice=[19, 1, *second, 1])
    assert hurt(events) == [("orc", amount) for amount in harm]


@pytest.mark.parametrize(("kind", "dice", "left"), [("orc", [], 1), ("kobold", [1], 0)])
def test_a_toad_swallows_only_the_small(kind, dice, left):
    game = position("1tc2", t=friend("giant-toad"), c=foe(kind, hp=9))
    play(game, "attack 2,1 3,1", dice=[20, 1, *dice])
    assert len(units(game, kind)) == left


@pytest.mark.parametrize(
    ("kind", "action", "dice"),
    [
        ("basilisk", "use 2,1 stony-gaze 3,1", [1]),
        ("gorgon", "use 2,1 stone-breath 3,1", [1]),
        ("giant-toad", "attack 2,1 3,1", [20, 1, 1]),
    ],
)
def test_stone_and_swallowing_deal_a_wizard_2d6(kind, action, dice):
    game = position("1c2", c=friend(kind))
    assert hurt(play(game, action, dice=[*dice, 3, 4]))[-1] == ("wizard", 7)


def test_a_wraith_takes_hit_points_for_good_and_heals_by_them():
    game = position("1wo2", w=friend("wraith", hp=1), o=foe("orc"))
    play(game, "attack 2,1 3,1", dice=[19, 2, 3])
    assert (at(game, "3,1")["hp"], at(game, "3,1")["max_hp"], at(game, "2,1")["hp"]) == (10, 12, 4)


@pytest.mark.parametrize(("weapon", "damage"), [("longsword", 2), ("storm-axe", 5)])
def test_only_magic_does_a_werewolf_full_harm(weapon, damage):
    game = position("1rw2", r=friend("rogue", gear=[weapon]), w=foe("werewolf"))
    assert hurt(play(game, "attack 2,1 3,1", dice=[19, 5])) == [("werewolf", damage)]


def test_rust_takes_the_dearest_metal_and_then_three_from_ac():
    knight = foe("rogue", gear=["dagger", "staff", "longsword"])
    game = position("1rk2", r=friend("rust-monster"), k=knight)
    for gear, ac in ((["dagger", "staff"], 10), (["staff"], 10), (["staff"], 7)):
        play(game, "attack 2,1 3,1", "end", "end", dice=[19])
        assert (at(game, "3,1")["gear"], at(game, "3,1")["ac"]) == (gear, ac)


def test_a_bee_dies_only_once_it_has_hit():
    game = position("1bz2", b=friend("killer-bee"), z=foe("zombie"))
    play(game, "attack 2,1 3,1", "end", "end", dice=[1])
    assert units(game, "killer-bee")
    play(game, "attack 2,1 3,1", dice=[19, 1])
    assert not units(game, "killer-bee")


def test_breath_fills_a_cone_friends_included_three_times_a_duel():
    legend = {"d": friend("white-dragon"), "o": foe("orc", hp=99), "w": friend("wolf", hp=99)}
    game = position("1o...w..2 .d....oo.", **legend)
    for _ in range(3):
        events = play(game, "use 2,2 frost-breath 3,2", "end", "end")
        assert [event["who"]["at"] for event in only(events, "damaged")] == [[6, 1], [7, 2]]
    assert "no uses" in refusal(game, "use 2,2 frost-breath 3,2")


@pytest.mark.parametrize(("conditions", "damage"), [([], 5), (["weakened"], 3)])
def test_a_thrown_stone_is_an_attack_like_any_other(conditions, damage):
    game = position("1a..2", a=friend("white-ape", conditions=conditions))
    assert hurt(play(game, "use 2,1 throw-stone 5,1", dice=[7, 5])) == [("wizard", damage)]


def test_a_doppelganger_keeps_its_hit_points_and_sheds_what_its_new_shape_cannot_suffer():
    mimic = friend("doppelganger", hp=5, conditions=["poisoned"])
    game = position("1dz2", d=mimic, z=foe("zombie"))
    play(game, "use 2,1 steal-shape 3,1")
    unit = at(game, "2,1")
    assert (unit["kind"], unit["hp"], unit["max_hp"], unit["conditions"]) == ("zombie", 5, 18, [])


def test_a_pack_hunter_needs_an_ally_beside_its_prey():
    game = position("1wo.w2", w=friend("wolf"), o=foe("orc"))
    assert "pack" not in modifiers(game, "attack 2,1 3,1")
    play(game, "move 5,1 4,1")
    assert modifiers(game, "attack 2,1 3,1")["pack"] == 2


@pytest.mark.parametrize(("hp", "bonus", "sides"), [(5, 1, [8]), (4, 3, [8, 6])])
def test_a_berserker_rages_once_wounded(hp, bonus, sides):
    events = play(position("1b2", b=friend("berserker", hp=hp)), "attack 2,1 3,1", dice=[19])
    assert (rolls(events, "attack")[0]["bonus"], rolls(events, "damage")[0]["sides"]) == (
        bonus,
        sides,
    )


def test_an_aura_reaches_only_enemies_beside_it():
    game = position("1eoo2", e=friend("fire-elemental"), o=foe("orc"))
    assert hurt(play(game, "end", dice=[3])) == [("orc", 3)]
