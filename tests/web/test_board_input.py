import pytest

from web.board.geometry import MAX_CANVAS_SIDE, Geometry
from web.board.gestures import TapDetector
from wizardduel.base.grid import square_at


def test_a_finger_that_wobbles_a_little_still_taps():
    taps = TapDetector()
    taps.down(1, 50, 50, is_first=True)
    assert taps.up(1, 54, 47) == (50, 50)


def test_a_drag_is_no_tap_even_if_it_comes_back():
    taps = TapDetector()
    taps.down(1, 50, 50, is_first=True)
    taps.move(1, 80, 50)
    assert taps.up(1, 50, 50) is None


def test_a_pinch_is_no_tap_but_the_next_touch_is():
    taps = TapDetector()
    taps.down(1, 50, 50, is_first=True)
    taps.down(2, 90, 50, is_first=False)
    assert [taps.up(2, 90, 50), taps.up(1, 50, 50)] == [None, None]
    taps.down(3, 10, 10, is_first=True)
    assert taps.up(3, 10, 10) == (10, 10)


def test_a_finger_that_came_down_elsewhere_is_no_tap():
    assert TapDetector().up(1, 50, 50) is None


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
