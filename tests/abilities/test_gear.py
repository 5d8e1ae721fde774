import pytest

from tests.support.positions import (
    at,
    cover,
    covered,
    foe,
    friend,
    hurt,
    listed,
    next_round,
    places,
    play,
    position,
    refusal,
    rolls,
    wizard,
)


@pytest.mark.parametrize(("save", "can_act"), [(11, False), (12, True)])
def test_rations_cost_a_beast_one_turn_and_tempt_nothing_else(save, can_act):
    game = position("1.wo2", w=foe("wolf"), o=foe("orc"), one={"gear": ["iron-rations"]})
    assert len(rolls(play(game, "use 1,1 iron-rations 2,1", "end", dice=[save]), "save")) == 1
    assert (at(game, "3,1")["can_act"], at(game, "4,1")["can_act"]) == (can_act, True)
    next_round(game)
    assert at(game, "3,1")["can_act"]


@pytest.mark.parametrize(("kind", "place", "harm"), [("orc", "3,1", 1), ("pegasus", "1,1", 0)])
def test_caltrops_stop_and_prick_whoever_does_not_fly(kind, place, harm):
    game = position("....c2 AA1BBB", c=foe(kind), one={"gear": ["caltrops"]})
    events = play(game, "use 3,2 caltrops 3,1", "end", "move 5,1 1,1")
    assert (places(game, kind), hurt(events)) == ([place], [(kind, 1)] * harm)


def test_pitons_pin_a_block_for_three_rounds():
    game = position("1A. ..2", one={"gear": ["hammer-and-pitons"]})
    play(game, "use 1,1 hammer-and-pitons 2,1", "end")
    for _ in range(3):
        assert "pinned" in refusal(game, "shift A east")
        next_round(game)
    assert "shift A east" in listed(game)


def test_rope_holds_until_a_strength_check_that_a_sleeper_cannot_try():
    game = position("1o2", o=foe("orc", conditions=["asleep"]), one={"gear": ["rope"]})
    assert not rolls(play(game, "use 1,1 rope 2,1", "end"), "strength")
    play(game, "use 3,1 wake 2,1", "end", "end", dice=[13])
    assert "tied up" in refusal(game, "attack 2,1 1,1")
    play(game, "end", "end", dice=[14])
    assert "attack 2,1 1,1" in listed(game)


def test_a_tied_keeper_struggles_once_a_round():
    game = position("1~2", one={"gear": ["rope", "frost-orb"]})
    play(game, "use 1,1 frost-orb 2,1", "end", "end", "use 1,1 rope 2,1", dice=[1, 2])
    play(game, "end", "end", dice=[1])
    assert at(game, "2,1")["conditions"] == ["tied-up"]
    play(game, "end", "end", dice=[20])
    assert at(game, "2,1")["conditions"] == []


def test_a_poisoned_keeper_suffers_once_a_round_and_a_frightened_one_stays_put():
    game = position("1c~...2 .s.....", c=friend("giant-centipede"), s=friend("skeleton"))
    play(game, "attack 2,1 3,1", "use 2,2 frighten 3,1", dice=[19, 1, 1, 4])
    assert hurt(play(game, "end", "end", dice=[2, 1])) == [("octopus", 2)]
    assert (at(game, "3,1")["kind"], at(game, "3,1")["conditions"]) == (
        "octopus",
        ["poisoned", "frightened"],
    )


def test_fire_spreads_through_touching_fuel_and_water_puts_out_one_square():
    game = position("1.....2", one={"gear": ["tinderbox", "waterskin"]})
    cover(game, "oil", "2,1", "5,1")
    cover(game, "webs", "3,1")
    play(game, "use 1,1 tinderbox 2,1", "end", "end")
    assert (covered(game, "fire"), covered(game, "oil")) == (["2,1", "3,1"], ["5,1"])
    play(game, "use 1,1 waterskin 3,1")
    assert covered(game, "fire") == ["2,1"]


@pytest.mark.parametrize(
    ("kind", "lighter", "damage"),
    [("mummy", ["tinderbox"], 6), ("mummy", [], 3), ("red-dragon", ["tinderbox"], 0)],
)
def test_a_lit_torch_deals_fire_damage(kind, lighter, damage):
    game = position("1rm2", r=friend("rogue", gear=["torches", *lighter]), m=foe(kind))
    assert hurt(play(game, "attack 2,1 3,1", dice=[20, 3])) == [(kind, damage)]


def test_a_torchs_blow_lights_the_oil_under_its_target():
    game = position("1ro2", r=friend("rogue", gear=["torches", "tinderbox"]), o=foe("orc"))
    cover(game, "oil", "3,1")
    assert hurt(play(game, "attack 2,1 3,1", dice=[20, 1, 5])) == [("orc", 1), ("orc", 5)]


def test_a_wand_counts_its_uses_whoever_holds_it():
    game = position("1r2", r=friend("rogue"), one={"gear": ["lightning-wand"]}, two={"hp": 99})
    play(game, "use 1,1 lightning-wand 3,1", "end", "end", "give 1,1 lightning-wand 2,1")
    play(game, "use 2,1 lightning-wand 3,1")
    assert at(game, "2,1")["gear"] == []


def test_caltrops_under_a_friend_prick_the_mover_before_it_drops_back():
    game = position("1.o....2", o=friend("orc"), one={"gear": ["caltrops"]})
    play(game, "use 1,1 caltrops 2,1", "move 3,1 2,1")
    next_round(game)
    play(game, "move 1,1 5,1")
    assert (wizard(game)["at"], wizard(game)["hp"]) == ([1, 1], 11)
    assert "halted by what was underfoot" in refusal(game, "move 1,1 3,1")
