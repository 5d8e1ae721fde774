"""Being pushed, pulled, swapped and held, and what is underfoot at the end of it."""

import pytest

from tests.support.positions import (
    at,
    cover,
    foe,
    friend,
    hurt,
    listed,
    marker,
    only,
    path,
    places,
    play,
    position,
    refusal,
    wizard,
)


def whirled(rows, **keys):
    return position(rows, a=friend("air-elemental"), o=foe("orc"), **keys)


def test_a_push_goes_its_full_length_unharmed():
    game = whirled("1ao.....2")
    assert (hurt(play(game, "use 2,1 whirlwind 3,1")), places(game, "orc")) == ([], ["7,1"])


def test_a_push_into_something_hurts():
    game = whirled("1ao.2")
    assert hurt(play(game, "use 2,1 whirlwind 3,1", dice=[3, 4])) == [("orc", 7)]
    assert places(game, "orc") == ["4,1"]


def test_a_push_ends_on_caltrops_without_a_crash():
    game = whirled("1ao.....2")
    cover(game, "caltrops", "5,1")
    assert hurt(play(game, "use 2,1 whirlwind 3,1")) == [("orc", 1)]
    assert places(game, "orc") == ["5,1"]


def test_a_push_into_a_pool_rouses_its_keeper():
    game = whirled("1.....~2 .ao...~.")
    assert hurt(play(game, "use 2,2 whirlwind 3,2", dice=[19, 2])) == [("orc", 2)]


def test_a_pushed_wizard_reveals_what_it_now_sees():
    game = position("1a2....B AAAAAAmB", a=friend("air-elemental"), m=marker("wolf"))
    play(game, "use 2,1 whirlwind 3,1")
    assert places(game, "wolf", 2) == ["7,2"]


def test_a_keeper_is_not_moved():
    game = position("1a~..2", a=friend("air-elemental"))
    assert only(play(game, "use 2,1 whirlwind 3,1"), "unaffected")
    assert places(game, "octopus") == ["3,1"]


@pytest.mark.parametrize(("save", "place"), [(11, "3,1"), (12, "6,1")])
def test_a_pull_brings_its_target_alongside(save, place):
    game = position("1h...o2", h=friend("harpy"), o=foe("orc"))
    play(game, "use 2,1 siren-song 6,1", dice=[save])
    assert places(game, "orc") == [place]


def test_a_swap_drops_the_other_into_the_pool_that_the_caster_left():
    game = position("~~1.o2", o=foe("orc"), one={"spell": "switcheroo"})
    play(game, "move 3,1 2,1", dice=[1])
    assert hurt(play(game, "cast 2,1 switcheroo 5,1", dice=[19, 3])) == [("orc", 3)]
    assert (places(game, "wizard", 1), wizard(game)["ac"]) == (["5,1"], 13)


def test_a_leap_passes_blocks_and_ends_the_move_on_caltrops():
    game = position("1bA..2", b=friend("blink-dog"))
    cover(game, "caltrops", "4,1")
    assert hurt(play(game, "use 2,1 blink 4,1")) == [("blink-dog", 1)]
    assert at(game, "4,1")["steps_left"] == 0


def test_a_stumble_ends_on_caltrops():
    game = position("1....z....2", z=foe("zombie"), one={"spell": "darkness"})
    cover(game, "caltrops", "5,1", "7,1")
    assert len(path(play(game, "cast 1,1 darkness 6,1", "end", dice=[4, 1, 3]))) == 1


def gripped_orc():
    game = position(
        "1.po.2", p=friend("python", hp=1), o=foe("orc"), two={"spell": "magic-missile"}
    )
    play(game, "attack 3,1 4,1", dice=[19, 1, 1])
    return game


def test_a_grip_holds_and_squeezes():
    game = gripped_orc()
    play(game, "end")
    assert "gripped" in refusal(game, "move 4,1 5,1")
    assert hurt(play(game, "end", dice=[3])) == [("orc", 3)]


def test_a_grip_ends_when_the_captor_leaves():
    game = gripped_orc()
    play(game, "move 3,1 2,1", "end")
    assert at(game, "4,1")["conditions"] == []


def test_a_dead_captor_does_not_squeeze():
    game = gripped_orc()
    assert hurt(play(game, "end", "cast 6,1 magic-missile 3,1", "end", dice=[1])) == [("python", 2)]


def test_a_wizard_that_was_webbed_walks_out_through_the_webs_on_its_next_turn():
    game = position("1...2....", one={"spell": "web"})
    play(game, "cast 1,1 web 5,1", "end", dice=[4, 1])
    assert not listed(game, "move")
    play(game, "end", "end", "move 5,1 9,1")
    assert (places(game, "wizard", 2), wizard(game, 2)["conditions"]) == (["9,1"], [])


@pytest.mark.parametrize(("kind", "place"), [("giant-spider", "5,1"), ("giant-bat", "3,1")])
def test_webs_stop_even_a_flyer_but_not_a_spider(kind, place):
    game = position("1c...2", c=friend(kind))
    cover(game, "webs", "3,1")
    play(game, "move 2,1 5,1")
    assert places(game, kind) == [place]
