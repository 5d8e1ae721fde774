from wizardduel.base.grid import mask_of, rectangle, squares_in
from wizardduel.base.walking import walk_by_steps

CORRIDOR = rectangle(0, 9, 1)


def farthest(by_steps):
    return [squares_in(mask)[-1] for mask in by_steps]


def test_slow_ground_takes_its_cost_to_enter_and_one_step_to_leave():
    walk = walk_by_steps(1, CORRIDOR, 8, slow=mask_of([2, 3]), slow_cost=3)
    assert farthest(walk) == [0, 1, 1, 1, 2, 2, 2, 3, 4]


def test_slow_ground_that_is_barred_is_never_entered():
    walk = walk_by_steps(1, CORRIDOR ^ 1 << 2, 4, slow=1 << 2, slow_cost=2)
    assert farthest(walk) == [0, 1, 1, 1, 1]


def test_a_square_that_stops_is_left_only_by_a_walker_that_starts_on_it():
    assert farthest(walk_by_steps(1, CORRIDOR, 4, stops=mask_of([0, 2]))) == [0, 1, 2, 2, 2]


def test_a_walker_that_joins_late_has_only_the_remaining_steps():
    walk = walk_by_steps(1, CORRIDOR, 3, joining=[1, 0, 1 << 7, 0])
    assert squares_in(walk[-1]) == [0, 1, 2, 3, 6, 7, 8]
