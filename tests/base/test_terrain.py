import random

import pytest

from wizardduel.base.grid import (
    DIRECTIONS,
    distance,
    holds,
    rectangle,
    square_at,
    square_name,
    squares_in,
)
from wizardduel.base.sight import field_of_view
from wizardduel.model.terrain import Block, Hazard, Layout, Terrain

A = Block("A", square_at(2, 2), 2, 2)
B = Block("B", square_at(5, 2), 2, 1)
POOL = Hazard("pool", rectangle(square_at(5, 4), 2, 2))
TERRAIN = Terrain(7, 6, 1, (A, B), (POOL,))


def names(mask):
    return " ".join(square_name(square) for square in squares_in(mask))


def test_a_layout_is_drawn_as_a_scenario_map():
    layout = Layout(TERRAIN, (square_at(1, 1), square_at(7, 6)), (square_at(4, 3),), 0)
    assert layout.rows() == [
        "1......",
        ".AA.BB.",
        ".AA?...",
        "....~~.",
        "....~~.",
        "......2",
    ]


def test_a_hazard_is_floor_but_neither_safe_nor_clear():
    assert TERRAIN.floor.bit_count() == 7 * 6 - 6
    assert TERRAIN.floor ^ TERRAIN.safe_floor == POOL.squares
    assert TERRAIN.opaque == A.squares | B.squares | POOL.squares


def test_a_rim_leaves_out_the_corners():
    assert names(B.rim) == "5,1 6,1 4,2 7,2 5,3 6,3"


def test_blocks_and_hazards_can_be_looked_up():
    assert (TERRAIN.block("B"), TERRAIN.block("C")) == (B, None)
    assert TERRAIN.hazard_at(square_at(6, 5)) is POOL
    assert TERRAIN.hazard_at(square_at(7, 5)) is None
    assert POOL.lair == square_at(5, 4)


@pytest.mark.parametrize(
    ("a", "b", "expected"),
    [
        pytest.param((1, 1), (7, 1), True, id="along a path"),
        pytest.param((1, 2), (4, 2), False, id="through a block"),
        pytest.param((1, 2), (2, 1), False, id="grazing a corner"),
        pytest.param((1, 2), (2, 2), False, id="onto a block"),
        pytest.param((1, 4), (5, 4), True, id="into a hazard"),
        pytest.param((1, 4), (6, 4), False, id="deep into a hazard"),
        pytest.param((7, 1), (8, 1), False, id="off the table"),
    ],
)
def test_sight(a, b, expected):
    assert TERRAIN.sees(square_at(*a), square_at(*b)) is expected


@pytest.mark.parametrize(
    ("a", "b", "expected"),
    [
        pytest.param((1, 1), (2, 1), True, id="side by side"),
        pytest.param((1, 5), (2, 6), True, id="diagonal"),
        pytest.param((1, 2), (2, 1), False, id="round a block's corner"),
        pytest.param((4, 4), (5, 3), True, id="round a hazard's corner"),
        pytest.param((1, 1), (3, 1), False, id="two apart"),
        pytest.param((1, 1), (1, 1), False, id="the same square"),
    ],
)
def test_beside(a, b, expected):
    a, b = square_at(*a), square_at(*b)
    assert TERRAIN.are_beside(a, b) is TERRAIN.are_beside(b, a) is expected


def test_an_area_stops_at_blocks_and_the_edge():
    assert names(TERRAIN.area(square_at(1, 1), 2)) == "1,1 2,1 3,1 1,2 1,3"


def test_moving_a_block_makes_a_new_terrain_with_its_own_views():
    corner = square_at(1, 1)
    before = TERRAIN.view_from(corner)
    moved = TERRAIN.with_block_moved(A, DIRECTIONS["north"])
    assert moved.rows({})[:3] == [".AA....", ".AA.BB.", "......."]
    assert names(moved.view_from(corner)) == "1,1 1,2 1,3 1,4 1,5 2,5 1,6 2,6"
    assert TERRAIN.view_from(corner) == before != moved.view_from(corner)


@pytest.mark.parametrize("seed", range(6))
def test_the_views_that_survive_a_shift_are_still_right(seed):
    """Loose single squares leave many more narrow lines of sight than a maze does."""
    chance = random.Random(seed)
    *places, pool = chance.sample(squares_in(rectangle(0, 12, 9)), 8 + 4 * seed)
    blocks = tuple(Block(str(place), place, 1, 1) for place in places)
    terrain = Terrain(12, 9, 1, blocks, (Hazard("pool", 1 << pool),))
    for _ in range(20):
        block = chance.choice(terrain.blocks)
        offset = chance.choice([*DIRECTIONS.values()]) * chance.choice((1, 2))
        if holds(terrain.safe_floor, block.corner + offset):
            terrain = terrain.with_block_moved(block, offset)
        for eye in squares_in(terrain.floor):
            assert terrain.view_from(eye) == field_of_view(eye, terrain.floor, terrain.opaque)


def test_a_shift_keeps_the_views_that_are_far_from_it():
    far = square_at(7, 5)
    views = {eye: TERRAIN.view_from(eye) for eye in squares_in(TERRAIN.floor)}
    assert TERRAIN.with_block_moved(A, DIRECTIONS["west"]).view_from(far) is views[far]


@pytest.mark.parametrize("radius", [0, 1, 3, 9])
def test_a_range_stops_at_the_tables_edge(radius):
    table = squares_in(TERRAIN.table)
    for centre in table:
        expected = [square for square in table if distance(centre, square) <= radius]
        assert squares_in(TERRAIN.in_range(centre, radius)) == expected
