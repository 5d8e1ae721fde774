import pytest

from web.board.geometry import LARGEST_SQUARE, MAX_CANVAS_SIDE, Geometry
from web.board.gestures import Gestures
from wizardduel.base.grid import square_at


def fingers_at(*points):
    gestures = Gestures()
    for number, point in enumerate(points, 1):
        gestures.down(number, point, is_first=number == 1)
    return gestures


def test_a_finger_that_wobbles_a_little_still_taps_and_does_not_drag():
    gestures = fingers_at((50, 50))
    assert gestures.move(1, (55, 50)) is None
    assert gestures.up(1, (54, 47)) == (50, 50)


def test_a_drag_is_no_tap_even_if_it_comes_back():
    gestures = fingers_at((50, 50))
    assert gestures.may_be_tap
    assert gestures.move(1, (80, 50)) == ((50, 50), (80, 50), 1)
    assert not gestures.may_be_tap
    assert gestures.up(1, (50, 50)) is None


def test_a_pinch_is_no_tap_but_the_next_touch_is():
    gestures = fingers_at((50, 50), (90, 50))
    assert [gestures.up(2, (90, 50)), gestures.up(1, (50, 50))] == [None, None]
    gestures.down(3, (10, 10), is_first=True)
    assert gestures.up(3, (10, 10)) == (10, 10)


def test_a_pinch_grips_between_the_fingers_and_the_last_one_drags_on_without_a_jump():
    gestures = fingers_at((50, 50), (90, 50))
    assert gestures.move(2, (130, 50)) == ((70, 50), (90, 50), 2)
    gestures.up(2, (130, 50))
    assert gestures.move(1, (52, 50)) == ((50, 50), (52, 50), 1)


def test_a_finger_that_came_down_elsewhere_or_was_cancelled_is_no_tap():
    assert Gestures().up(1, (50, 50)) is None
    gestures = fingers_at((50, 50))
    gestures.cancel(1)
    assert gestures.up(1, (50, 50)) is None


@pytest.mark.parametrize("density", [1, 2, 3])
@pytest.mark.parametrize("room", [(720, 580), (344, 300), (3000, 2000)])
def test_the_board_fits_its_room_and_taps_find_its_corners(room, density):
    geometry = Geometry.fitting(29, 21, room, density)
    assert geometry.width / geometry.density <= room[0]
    assert geometry.height / geometry.density <= room[1]
    assert max(geometry.width, geometry.height) <= MAX_CANVAS_SIDE
    across, down = ((geometry.margin + 1) / side for side in (geometry.width, geometry.height))
    assert geometry.square_under(across, down) == square_at(1, 1)
    assert geometry.square_under(1 - across, 1 - down) == square_at(29, 21)
    assert geometry.square_under(0, 0.5) is None


def test_a_small_board_does_not_grow_to_fill_a_large_room():
    assert Geometry.fitting(9, 5, (1600, 1000), 2).cell == 2 * LARGEST_SQUARE
