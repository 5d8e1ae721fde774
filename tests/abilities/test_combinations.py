"""Powers that meet each other must end cleanly."""

import pytest

from tests.support.invariants import check_position
from tests.support.positions import (
    at,
    cover,
    covered,
    floor_items,
    foe,
    friend,
    hurt,
    next_round,
    only,
    outcomes,
    places,
    play,
    position,
    units,
)


@pytest.mark.parametrize(
    ("choice", "orcs", "wolves", "dropped"),
    [("dismiss 1,1", ["6,1"], 2, []), ("release", [], 3, [("mace", "6,1")])],
)
def test_charm_at_the_minion_limit(choice, orcs, wolves, dropped):
    one = {"spell": "charm", "charisma": 3}
    game = position("www1.o2", w=friend("wolf"), o=foe("orc", gear=["mace"]), one=one)
    play(game, "cast 4,1 charm 6,1", f"choose {choice}", dice=[1])
    assert (places(game, "orc"), places(game, "orc", 2)) == (orcs, [])
    assert (len(units(game, "wolf")), floor_items(game)) == (wolves, dropped)
    check_position(game.state)


def test_kobolds_called_in_a_dead_end_fill_it_and_never_pass_the_enemy():
    game = position("k..o..2 AAAAAA1", k=friend("kobold"), o=foe("orc"))
    play(game, "use 1,1 call-for-help", "end", "end", dice=[6])
    assert places(game, "kobold") == ["1,1", "2,1", "3,1"]
    assert only(play(game, "use 2,1 call-for-help", dice=[6]), "fizzled")
    check_position(game.state)


def test_a_skeleton_under_a_creature_waits_until_there_is_a_square_for_it():
    one = {"spell": "call-wolf", "gear": ["blasting-horn"]}
    game = position("1sA2", s=foe("skeleton", hp=1), one=one)
    play(game, "attack 1,1 2,1", "end", "end", "cast 1,1 call-wolf", dice=[20, 1, 2])
    next_round(game, 2)
    assert (at(game, "2,1")["kind"], len(game.state.bones)) == ("wolf", 1)
    play(game, "use 1,1 blasting-horn 3,1", "move 2,1 3,1", "end", dice=[20, 1, 20, 1])
    assert (at(game, "2,1")["kind"], game.state.bones) == ("skeleton", ())
    check_position(game.state)


def test_an_orcs_chain_of_kills_ends_with_the_duel():
    legend = {"o": friend("orc"), "k": foe("kobold"), "t": foe("troll")}
    game = position("1kk .ok .t2", two={"hp": 2}, **legend)
    events = play(game, "attack 2,2 2,1", dice=[20, 1] * 4)
    assert [e["who"]["kind"] for e in only(events, "died")] == ["kobold"] * 3 + ["wizard"]
    assert (len(outcomes(events)), game.state.winner) == (4, 1)
    check_position(game.state)


def test_an_orc_that_dies_of_its_own_blow_goes_no_further():
    legend = {"o": friend("orc", hp=1), "s": foe("iron-statue", hp=1)}
    game = position("1so2", **legend)
    assert hurt(play(game, "attack 3,1 2,1", dice=[20, 1])) == [("iron-statue", 5), ("orc", 1)]
    check_position(game.state)


def test_two_wizards_in_one_blast_draw_and_it_still_reaches_everyone():
    mage = friend("mage", level=3, spells=["fireball"], hp=1)
    game = position("1m2o", m=mage, o=foe("orc", hp=1), one={"hp": 1}, two={"hp": 1})
    events = play(game, "cast 2,1 fireball 2,1")
    assert (len(only(events, "died")), game.state.winner) == (4, "draw")
    check_position(game.state)


def test_two_wizards_on_one_slick_of_oil_draw():
    game = position("12", one={"hp": 1, "gear": ["tinderbox"]}, two={"hp": 1})
    cover(game, "oil", "1,1", "2,1")
    play(game, "use 1,1 tinderbox 2,1")
    assert game.state.winner == "draw"


@pytest.mark.parametrize("own_gear", [[], ["mirror"]])
def test_a_gaze_into_a_mirror_comes_back_once(own_gear):
    game = position("1m.2", m=friend("medusa", gear=own_gear), two={"gear": ["mirror"]})
    events = play(game, "use 2,1 stony-gaze 4,1", dice=[1])
    assert (len(only(events, "reflected")), units(game, "medusa"), hurt(events)) == (1, [], [])
    check_position(game.state)


def test_a_vampire_that_charms_itself_is_a_newcomer_to_a_full_side():
    two = {"gear": ["mirror"], "charisma": 3}
    game = position("1v.2www", v=friend("vampire"), w=foe("wolf"), two=two)
    play(game, "use 2,1 charming-gaze 4,1", dice=[1])
    assert game.state.decider == 2
    play(game, "choose dismiss 7,1")
    assert (places(game, "vampire", 2), game.state.decider) == (["2,1"], 1)
    check_position(game.state)


def test_fire_on_oil_burns_a_troll_twice_and_each_burn_stops_its_next_healing():
    game = position(
        "1.t.2", t=foe("troll", hp=20), one={"gear": ["flask-of-oil", "torches", "tinderbox"]}
    )
    play(game, "use 1,1 flask-of-oil 3,1", "end", "end")
    assert at(game, "3,1")["hp"] == 23
    play(game, "use 1,1 torches 3,1", "end", "end", dice=[4])
    assert (at(game, "3,1")["hp"], covered(game, "fire"), covered(game, "oil")) == (19, ["3,1"], [])
    play(game, "end", "end", dice=[5])
    assert (at(game, "3,1")["hp"], covered(game, "fire")) == (19 + 3 - 5, [])
    play(game, "end")
    assert at(game, "3,1")["hp"] == 17
    check_position(game.state)


def test_fire_stops_a_trolls_own_healing_and_its_tooths_too():
    troll = foe("troll", hp=20, gear=["troll-tooth"])
    game = position("1t.A2", t=troll, one={"spell": "flame-fan"})
    play(game, "cast 1,1 flame-fan 2,1", "end", dice=[1, 4, 4])
    assert at(game, "2,1")["hp"] == 12
    next_round(game)
    assert at(game, "2,1")["hp"] == 12 + 3 + 1
