"""Sight against shapely: a segment between centres is blocked if it meets a closed square."""

import random
from itertools import product

import pytest
import shapely

from wizardduel.base.grid import MAX_SIDE, coordinates, mask_of, square_at, squares_in
from wizardduel.base.sight import field_of_view, is_clear
from wizardduel.maze import generate
from wizardduel.model.terrain import Block, BoardSize, Hazard, Terrain


class Oracle:
    def __init__(self, opaque):
        self.squares = squares_in(opaque)
        centres = map(coordinates, self.squares)
        self.tree = shapely.STRtree(
            [shapely.box(x - 0.5, y - 0.5, x + 0.5, y + 0.5) for x, y in centres]
        )

    def view(self, eye, targets):
        others = [target for target in targets if target != eye]
        segments = shapely.linestrings([(coordinates(eye), coordinates(t)) for t in others])
        hits = self.tree.query(segments, predicate="intersects").T.tolist()
        blocked = {others[n] for n, box in hits if self.squares[box] not in (eye, others[n])}
        return set(targets) - blocked


def rubble(seed):
    """Scattered single squares, which make far more corners to graze than a maze does."""
    squares = [square_at(x, y) for x, y in product(range(1, 14), range(1, 11))]
    chosen = random.Random(seed).sample(squares, 16)
    blocks = tuple(Block("A", square, 1, 1) for square in chosen[:10])
    return Terrain(13, 10, 1, blocks, (Hazard("pool", mask_of(chosen[10:])),))


def shifted_maze():
    terrain = generate("shifted", BoardSize(17, 13, 8), 1, 2).terrain
    return terrain.with_block_moved(terrain.blocks[0], -1)


TERRAINS = {
    "narrow paths": lambda: generate("oracle", BoardSize(17, 13, 8), 1, 2).terrain,
    "wide paths": lambda: generate("oracle", BoardSize(17, 13, 8), 2, 2).terrain,
    "a block flush with the edge": shifted_maze,
    "rubble": lambda: rubble(1),
    "more rubble": lambda: rubble(2),
}


@pytest.fixture(scope="module", params=TERRAINS)
def scene(request):
    """A terrain, and what shapely says that each floor square sees, hazards included."""
    terrain = TERRAINS[request.param]()
    oracle, floor = Oracle(terrain.opaque), squares_in(terrain.floor)
    return terrain, {eye: oracle.view(eye, floor) for eye in floor}


def test_every_pair_agrees_both_ways_round(scene):
    terrain, views = scene
    for a, b in product(views, repeat=2):
        assert terrain.sees(a, b) == terrain.sees(b, a) == (b in views[a]), (a, b)


def test_every_view_agrees(scene):
    terrain, views = scene
    for eye, view in views.items():
        assert field_of_view(eye, terrain.floor, terrain.opaque) == mask_of(view), eye
        assert terrain.view_from(eye) == mask_of(view), eye


@pytest.mark.parametrize("radius", [0, 1, 2, 5])
def test_an_area_is_what_its_centre_sees_within_range(scene, radius):
    terrain, views = scene
    for centre, view in views.items():
        x, y = coordinates(centre)
        near = product(range(x - radius, x + radius + 1), range(y - radius, y + radius + 1))
        expected = set(near) & {coordinates(square) for square in view}
        assert {coordinates(s) for s in squares_in(terrain.area(centre, radius))} == expected


def test_the_scenes_include_lines_that_end_in_hazards(scene):
    terrain, views = scene
    hazardous = squares_in(terrain.hazardous)
    assert any(views[square] - set(hazardous) for square in hazardous)


def test_long_lines_on_the_largest_table_agree():
    chance = random.Random(3)
    table = [square_at(x, y) for x, y in product(range(1, MAX_SIDE + 1), repeat=2)]
    opaque = mask_of(chance.sample(table, 50))
    oracle = Oracle(opaque)
    corners = [square_at(x, y) for x, y in product((1, MAX_SIDE), repeat=2)]
    for eye in corners:
        targets = chance.sample(table, 200) + corners
        assert {t for t in targets if is_clear(eye, t, opaque)} == oracle.view(eye, targets)
