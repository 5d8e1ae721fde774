from itertools import combinations

import pytest

from web.board.labels import overlap, place_labels

BOUNDS = (-0.5, -0.5, 17.5, 13.5)


@pytest.mark.parametrize("corner", [(0, 0), (7, 5), (14, 10)])
@pytest.mark.parametrize("size", [(1.2, 0.56), (2.7, 1.12), (4.5, 1)])
def test_the_labels_of_a_crowd_neither_meet_nor_leave_the_canvas(corner, size):
    crowd = [(corner[0] + x + 0.5, corner[1] + y + 0.5) for x in range(3) for y in range(3)]
    pieces = [(at, (0.8, 0.8)) for at in crowd]
    places = place_labels([(at, size) for at in crowd], pieces, BOUNDS)
    for (x, y), (other_x, other_y) in combinations(places, 2):
        assert abs(x - other_x) >= size[0] or abs(y - other_y) >= size[1]
    for x, y in places:
        assert abs(x - 8.5) + size[0] / 2 < 9.001
        assert abs(y - 6.5) + size[1] / 2 < 7.001


def test_a_label_goes_over_its_piece_unless_another_stands_there():
    label = ((5.5, 5.5), (1.2, 0.5))
    assert place_labels([label], [], BOUNDS) == [(5.5, pytest.approx(4.69))]
    neighbour = ((5.5, 4.5), (0.8, 0.8))
    [at] = place_labels([label], [neighbour], BOUNDS)
    assert not overlap((at, label[1]), neighbour)
