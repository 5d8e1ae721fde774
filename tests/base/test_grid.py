import random
from itertools import product

import pytest

from wizardduel.base import grid
from wizardduel.base.grid import MAX_SIDE, square_at


def drawn(picture, symbols="#"):
    return grid.mask_of(
        square_at(x, y)
        for y, row in enumerate(picture.split(), 1)
        for x, symbol in enumerate(row, 1)
        if symbol in symbols
    )


def test_squares_round_trip_and_sort_in_reading_order():
    places = [(x, y) for y, x in product(range(1, MAX_SIDE + 1), repeat=2)]
    squares = [square_at(*place) for place in places]
    assert [grid.coordinates(square) for square in squares] == places
    assert squares == sorted(squares)


def test_a_square_is_named_by_column_then_row():
    assert grid.square_name(square_at(12, 3)) == "12,3"


def test_directions_come_in_the_order_that_paths_prefer():
    steps = [(name, grid.coordinates(square_at(5, 5) + by)) for name, by in grid.DIRECTIONS.items()]
    assert steps == [("north", (5, 4)), ("east", (6, 5)), ("south", (5, 6)), ("west", (4, 5))]


@pytest.mark.parametrize(
    ("a", "b", "expected"),
    [((3, 3), (3, 3), 0), ((3, 3), (4, 4), 1), ((1, 9), (4, 2), 7), ((60, 1), (1, 2), 59)],
)
def test_distance_is_the_larger_difference(a, b, expected):
    a, b = square_at(*a), square_at(*b)
    assert grid.distance(a, b) == grid.distance(b, a) == expected


def test_masks_hold_their_squares_in_reading_order():
    mask = grid.mask_of([130, 0, 7, 7])
    assert grid.squares_in(mask) == [0, 7, 130]
    assert [square for square in range(-70, 200) if grid.holds(mask, square)] == [0, 7, 130]
    assert grid.first_square(mask ^ 1) == 7
    assert grid.squares_in(0) == []


def test_rectangles_shift_both_ways():
    mask = grid.rectangle(square_at(2, 2), 3, 2)
    assert mask == drawn(".... .### .###")
    assert grid.shifted(mask, grid.DIRECTIONS["north"]) == drawn(".### .###")
    assert grid.shifted(mask, grid.DIRECTIONS["east"]) == drawn("..... ..### ..###")


def test_neighbours_share_an_edge_and_surroundings_include_corners():
    middle = drawn("... .#. ...")
    assert grid.neighbours(middle) == drawn(".#. #.# .#.")
    assert grid.surroundings(middle) == drawn("### ### ###")


@pytest.mark.parametrize("x", [1, MAX_SIDE])
def test_nothing_wraps_round_the_widest_table(x):
    table = grid.rectangle(0, MAX_SIDE, 3)
    assert (grid.surroundings(1 << square_at(x, 2)) & table).bit_count() == 6


WALK = """
    0#67#.
    1#56#.
    2345##
"""


def test_ripples_spread_one_step_at_a_time_round_walls():
    ripples = grid.ripples(drawn(WALK, "0"), drawn(WALK, ".01234567"))
    assert list(ripples) == [drawn(WALK, digit) for digit in "01234567"]


def test_a_flood_includes_its_start_but_no_sealed_pocket():
    assert grid.flood(drawn(WALK, "0"), drawn(WALK, ".1234567")) == drawn(WALK, "01234567")


@pytest.mark.parametrize("count", [0, 1, 15, 16, 500])
def test_small_and_large_masks_list_their_squares_in_reading_order(count):
    squares = sorted(random.Random(count).sample(range(grid.STRIDE * MAX_SIDE), count))
    grid.squares_in(grid.mask_of(squares)).append(-1)
    assert grid.squares_in(grid.mask_of(squares)) == squares
