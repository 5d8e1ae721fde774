import pytest

from web.board.camera import Camera
from web.board.geometry import MAX_CANVAS_SIDE, Geometry
from wizardduel.base.grid import square_at

PHONE = (360, 400)


def camera_on(columns=29, rows=21, room=PHONE, density=2):
    camera = Camera()
    camera.fit(columns, rows, room, density)
    return camera


def shows(camera, point):
    left, top, right, bottom = camera.geometry().bounds
    return left < point[0] - 0.5 < right - 1 and top < point[1] - 0.5 < bottom - 1


def square_under(camera, x, y):
    return camera.geometry().square_under(x / PHONE[0], y / PHONE[1])


def test_the_status_says_whether_zooming_would_help():
    assert camera_on(room=(900, 700)).status == "needless"
    camera = camera_on()
    assert camera.status == "out"
    camera.zoom(1)
    assert camera.status == "in"
    camera.zoom(-1)
    assert camera.status == "out"


def test_one_step_in_fills_the_room_with_squares_that_can_be_tapped():
    camera = camera_on()
    camera.zoom(1, on=(20.5, 10.5))
    geometry = camera.geometry()
    assert (geometry.width, geometry.height, geometry.cell) == (720, 800, 52)
    assert square_under(camera, 180, 200) == square_at(21, 11)


@pytest.mark.parametrize("density", [1, 2, 3])
@pytest.mark.parametrize("size", [(17, 13), (29, 21), (60, 60)])
def test_the_closest_view_is_close_and_its_table_fits_a_canvas(size, density):
    camera = camera_on(*size, density=density)
    camera.zoom(20)
    geometry = camera.geometry()
    whole = Geometry.whole(*size, geometry.cell, geometry.density)
    assert max(whole.width, whole.height) <= MAX_CANVAS_SIDE
    assert geometry.cell / geometry.density >= 39.9


def test_a_pinch_keeps_the_square_between_the_fingers_and_ends_on_whole_pixels():
    camera = camera_on()
    camera.zoom(1)
    gripped = square_under(camera, 100, 150)
    camera.drag((100, 150), (140, 120), 1.37)
    assert square_under(camera, 140, 120) == gripped
    assert camera.geometry(is_pinched=True).cell == pytest.approx(71.24)
    assert camera.geometry().cell == 71


def test_pinching_far_enough_shows_the_whole_table_again():
    camera = camera_on()
    whole = camera.geometry()
    camera.zoom(2)
    camera.drag((10, 10), (10, 10), 0.1)
    assert camera.geometry() == whole


def test_a_drag_stops_at_the_rim():
    camera = camera_on()
    camera.zoom(1)
    camera.drag((0, 0), (5000, 5000))
    geometry = camera.geometry()
    assert geometry.left == geometry.top == pytest.approx(geometry.margin, abs=1)
    camera.drag((0, 0), (-5000, -5000))
    assert square_under(camera, 330, PHONE[1] - 22) == square_at(29, 21)


def test_it_glides_to_what_it_follows_and_then_rests():
    camera = camera_on()
    camera.zoom(2, on=(1, 1))
    camera.follow((28.5, 20.5))
    camera.glide(1 / 60)
    assert not shows(camera, (28.5, 20.5))
    for _ in range(60):
        camera.glide(1 / 60)
    assert shows(camera, (28.5, 20.5))
    assert not camera.is_gliding


def test_a_piece_that_is_tapped_near_the_edge_stays_under_the_finger():
    camera = camera_on()
    camera.zoom(1, on=(14.5, 10.5))
    camera.follow((20.5, 10.5), unless_in_view=True)
    assert not camera.is_gliding
    camera.follow((20.5, 10.5))
    assert camera.is_gliding


@pytest.mark.parametrize("change", [(17, 13, PHONE), (29, 21, (1200, 900))])
def test_another_board_or_a_room_that_is_large_enough_ends_the_zoom(change):
    camera = camera_on()
    camera.zoom(1)
    camera.fit(*change, 2)
    assert not camera.is_zoomed
