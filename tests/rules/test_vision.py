import pytest

from tests.support.positions import (
    foe,
    listed,
    lying,
    position,
    refusal,
)
from wizardduel import Game
from wizardduel.base.grid import mask_of, squares_in
from wizardduel.model.units import Darkness
from wizardduel.rules.vision import sees, view_from


def test_a_line_that_grazes_a_corner_is_blocked_both_ways():
    game = position("1... .A.. ...2")
    assert game.sees((1, 1), (4, 1))
    assert game.sees((3, 1), (4, 3))
    assert not game.sees((2, 1), (3, 2))
    assert not game.sees((3, 2), (2, 1))
    assert not game.sees((1, 1), (3, 3))


def test_creatures_items_and_markers_hide_nothing():
    game = position("1A.oi?.B2", o=foe("ogre"), i=lying("bow"))
    assert game.sees((3, 1), (7, 1))


def test_sight_goes_into_and_out_of_a_hazard_but_not_across():
    game = position("1.~~.2")
    assert game.sees((1, 1), (3, 1))
    assert game.sees((4, 1), (6, 1))
    assert not game.sees((1, 1), (4, 1))
    assert not game.sees((2, 1), (5, 1))


def test_a_corner_keeps_two_creatures_from_being_beside():
    assert "not beside" in refusal(position("1A .2"), "attack 1,1 2,2")
    assert listed(position("1. .2"), "attack") == ["attack 1,1 2,2"]


def test_range_is_the_larger_of_the_two_differences():
    rows = "1..... ...... ...... ...... ....2g"
    game = position(rows, g=foe("orc"), one={"gear": ["dagger"]})
    assert "attack 1,1 5,5 with dagger" in listed(game)
    assert "only 4 squares" in refusal(game, "attack 1,1 6,5 with dagger")


@pytest.mark.parametrize("path_width", [1, 2])
def test_a_view_in_darkness_is_exactly_the_squares_seen(path_width):
    state = Game.new("views", "0", size="small", path_width=path_width).state
    floor = squares_in(state.terrain.floor)
    state.darkness = (Darkness(state.terrain.area(floor[len(floor) // 2], 2), until=9),)
    for eye in floor:
        assert view_from(state, eye) == mask_of(s for s in floor if sees(state, eye, s))
