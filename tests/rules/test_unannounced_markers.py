"""The new markers of edition 1."""

from functools import partial
from itertools import pairwise

import pytest

from tests.support import positions
from tests.support.positions import foe, friend, lying, only, play, to_round, units

position = partial(positions.position, edition=1)


def markers(game):
    return [x for x, symbol in enumerate(game.to_json()["map"][0], 1) if symbol == "?"]


def arrivals(game, last_round):
    """For each new marker, the round and the side of the turn that it comes just before."""
    return [
        (then["round"], then["side"])
        for event, then in pairwise(to_round(game, last_round + 1))
        if event["type"] == "marker-appeared"
    ]


def test_a_marker_comes_in_every_second_round_from_the_eighth_until_there_are_two():
    game = position("1.A....B.2")
    assert [number for number, _ in arrivals(game, 15)] == [8, 10]
    assert len(markers(game)) == 2
    assert set(markers(game)) < {4, 5, 6, 7}


@pytest.mark.parametrize(
    ("first", "drawing", "expected"),
    [
        pytest.param(1, "1oA....B.2", [(8, 2), (10, 2)], id="the second player has fewer"),
        pytest.param(1, "1.A....Bg2", [(8, 2), (10, 2)], id="the first player has one fewer"),
        pytest.param(1, "1.A...Bgg2", [(9, 1), (11, 1)], id="the first player has two fewer"),
        pytest.param(1, "1.A....B.2", [(8, 2), (10, 2)], id="neither has any"),
        pytest.param(1, "1oA....Bg2", [(8, 2), (10, 2)], id="level"),
        pytest.param(2, "1.A....Bg2", [(8, 1), (10, 1)], id="side 1 is second and has fewer"),
        pytest.param(2, "1ooA...B.2", [(9, 2), (11, 2)], id="side 2 is first and has two fewer"),
        pytest.param(2, "1oA....Bg2", [(8, 1), (10, 1)], id="level, and side 1 is second"),
    ],
)
def test_a_new_marker_comes_just_before_the_needier_sides_turn(first, drawing, expected):
    game = position(drawing, o=friend("orc"), g=foe("goblin"), turn=first)
    assert arrivals(game, 15) == expected


def test_a_second_player_who_goes_two_minions_ahead_brings_the_first_a_marker_too():
    game = position("1.A...Bg.2", g=foe("goblin"), two={"spell": "call-wolf"})
    to_round(game, 8)
    assert len(only(play(game, "end"), "marker-appeared")) == 1
    assert len(only(play(game, "cast 10,1 call-wolf", "end"), "marker-appeared")) == 1


def test_no_marker_comes_if_each_side_is_the_needier_only_as_its_own_turn_ends():
    game = position("1.A...Bgg2", g=foe("goblin", hp=1), two={"spell": "flame-fan"})
    to_round(game, 8)
    play(game, "end")
    play(game, "cast 10,1 flame-fan 9,1")
    play(game, "end")
    assert units(game, "goblin") == []
    assert markers(game) == []


def test_no_marker_comes_where_all_is_seen_or_taken():
    game = position("1..Ao~B..2", o=friend("orc"))
    to_round(game, 12)
    assert markers(game) == []


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize(
    ("drawing", "nearer"),
    [
        pytest.param("1oA.......B.2", {8, 9, 10}, id="the second player has fewer"),
        pytest.param("1.A.......Bg2", {4, 5, 6}, id="the first player has fewer"),
        pytest.param("1oA.......Bg2", {8, 9, 10}, id="level"),
    ],
)
def test_a_new_marker_lies_nearer_the_wizard_with_fewer_minions(drawing, nearer, seed):
    game = position(drawing, o=friend("orc"), g=foe("goblin"), dice=str(seed))
    to_round(game, 11)
    assert len(markers(game)) == 2
    assert set(markers(game)) < nearer


def test_a_new_marker_lies_nearer_the_other_wizard_if_there_is_no_other_place():
    game = position("1A.B.......2")
    to_round(game, 9)
    assert markers(game) == [3]


@pytest.mark.parametrize("seed", range(4))
def test_a_new_marker_avoids_lying_on_items(seed):
    game = position("1Aii.iB2", i=lying("bow"), dice=str(seed))
    to_round(game, 9)
    assert markers(game) == [5]
