"""The board on an upright screen: its geometry, its camera, and the copies that are painted."""

import pytest

from tests.support.positions import foe, lying, marker, position
from web.board.animation import visual_effects as fx
from web.board.animation.animation import Animation
from web.board.camera import Camera
from web.board.geometry import Geometry, centre
from web.board.overlay import Overlay
from web.board.quarter_turn import as_seen
from web.board.scene import Miniature, Scene
from web.board.trails import WALK, Trail
from wizardduel.base.grid import mask_of, square_at
from wizardduel.base.value import Struct
from wizardduel.model.actions import Shift

UPRIGHT, LEVEL = (380, 520), (520, 380)
PIECES = {"o": foe("orc"), "m": marker("elf"), "i": lying("dagger")}
STRAIGHT = "1..... .AAA.o .AAAmi ...... .....2"
TURNED = ".oi.2 ..m.. .AA.. .AA.. .AA.. 1...."


def sideways(width, height):
    geometry = Geometry.best(width, height, (200, 400), 2, may_turn=True)
    assert geometry.is_sideways
    return geometry


@pytest.mark.parametrize(
    ("size", "room", "may_turn", "turns"),
    [
        ((23, 17), UPRIGHT, True, True),
        ((23, 17), UPRIGHT, False, False),
        ((23, 17), LEVEL, True, False),
        ((17, 23), UPRIGHT, True, False),
        ((17, 17), UPRIGHT, True, False),
        ((3, 1), UPRIGHT, True, False),  # its squares are as large as any already
    ],
)
def test_it_turns_only_for_larger_squares(size, room, may_turn, turns):
    geometry = Geometry.best(*size, room, 2, may_turn=may_turn)
    assert (geometry.is_sideways, geometry.table_size) == (turns, size)


def test_west_is_at_the_bottom_and_a_tap_finds_every_square():
    geometry = sideways(23, 17)
    assert geometry.seen(centre(square_at(1, 1))) == (0.5, 22.5)
    for square in (square_at(x, y) for x in range(1, 24) for y in range(1, 18)):
        assert geometry.square_under(*geometry.shares_at(centre(square))) == square


def test_a_zoomed_view_keeps_its_place_and_size_as_the_device_turns():
    camera, point = Camera(), (9.5, 12.5)
    camera.fit(29, 21, LEVEL, 2)
    camera.zoom(3, point)
    cell = camera.geometry().cell
    for room in (UPRIGHT, LEVEL):
        camera.fit(29, 21, room, 2, may_turn=room == UPRIGHT)
        geometry = camera.geometry()
        assert (geometry.is_sideways, geometry.cell) == (room == UPRIGHT, cell)
        assert geometry.point_under(0.5, 0.5) == pytest.approx(point, abs=0.02)


def test_a_turned_camera_follows_a_point_of_the_table():
    camera, point = Camera(), (27.5, 2.5)
    camera.fit(29, 21, UPRIGHT, 2, may_turn=True)
    camera.zoom(3, (1, 20))
    camera.follow(point)
    camera.glide(float("inf"))
    assert all(0 < share < 1 for share in camera.geometry().shares_at(point))


def test_a_scene_is_seen_as_the_scene_of_the_turned_map_and_is_left_as_it_was():
    state = position(STRAIGHT, **PIECES).state
    scene, geometry = Scene.of(state), sideways(6, 5)
    seen, expected = as_seen(scene, geometry), Scene.of(position(TURNED, **PIECES).state)
    assert seen == expected
    assert scene == Scene.of(state)
    assert as_seen(scene, geometry).terrain is seen.terrain
    assert as_seen(scene, Geometry.whole(6, 5, 20, 1)) is scene


def test_an_overlays_squares_masks_and_arrows_turn():
    def overlay(one, other, direction):
        shift, both = Shift("A", direction), mask_of([one, other])
        return Overlay(one, both, targets=((other, "50%"),), path=(one, other)).but(
            slides=(shift,), ghosts=((shift, both),), block="A", orders=(Trail(WALK, (one, other)),)
        )

    straight = overlay(square_at(1, 1), square_at(6, 2), "north")
    assert as_seen(straight, sideways(6, 5)) == overlay(square_at(1, 6), square_at(2, 1), "west")


def test_a_block_that_slides_east_is_seen_to_go_up():
    game = position("1..... .AAA.. .AAA.. ...... .....2")
    before = game.state
    game.play("shift A east")
    animation = Animation(before, game.history[-1].events)
    animation.advance(0.2)
    _, (across, down) = as_seen(animation.scene, sideways(6, 5)).sliding
    assert across == 0 > down


def test_an_effect_turns_by_its_own_fields_and_those_that_it_inherits():
    scene = Scene.of(position(STRAIGHT, **PIECES).state)
    scene.visual_effects = ((fx.Comet((1, 2), (4, 0), "red", "star", 0.5), 0.3),)
    seen = as_seen(scene, sideways(6, 5))
    assert seen.visual_effects == ((fx.Comet((2, 5), (0, 2), "red", "star", 0.5), 0.3),)


def kinds_of(base):
    return [base, *(kind for sub in base.__subclasses__() for kind in kinds_of(sub))]


@pytest.mark.parametrize("kind", [Scene, Miniature, Overlay, *kinds_of(fx.VisualEffect)])
def test_every_annotation_of_what_is_painted_can_be_read(kind: type[Struct]):
    empty = kind(*[None] * len(kind.fields))
    assert as_seen(empty, sideways(6, 5)) == empty


def test_a_tap_just_misses_the_squares_beside_it_but_none_from_a_squares_middle():
    def near(point, geometry):
        return geometry.squares_near(*geometry.shares_at(point))

    for geometry in (Geometry.whole(23, 17, 21, 1), sideways(23, 17)):
        assert near((4.5, 4.5), geometry) == []
        assert near((4.1, 4.8), geometry) == [square_at(4, 5), square_at(5, 6), square_at(4, 6)]
        assert near((-0.2, 0.5), geometry) == [square_at(1, 1)]
    assert near((4.25, 4.5), Geometry.whole(23, 17, 80, 1)) == []
