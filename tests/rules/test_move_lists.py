import random

from wizardduel.base.grid import rectangle, square_at, squares_in
from wizardduel.base.walking import walk_by_steps
from wizardduel.model.actions import Move
from wizardduel.rules.move_lists import MovesFrom


def test_a_kept_answer_never_outlasts_a_change_that_matters():
    rng, origin, table = random.Random(0), square_at(5, 5), rectangle(0, 9, 9)
    squares, moves = [s for s in squares_in(table) if s != origin], MovesFrom(origin)
    masks, budget, slow_cost = {"ground": table, "vacant": table ^ 1 << origin, "slow": 0}, 3, 2
    for _ in range(1500):
        masks[rng.choice(["ground", "ground", "ground", "vacant", "slow"])] ^= 1 << rng.choice(
            squares
        )
        if rng.random() < 0.05:
            budget, slow_cost = rng.randint(1, 6), rng.randint(1, 3)
        ground, vacant, slow = masks.values()
        reached = walk_by_steps(1 << origin, ground, budget, 0, slow, slow_cost)[-1]
        expected = [Move(origin, to) for to in squares_in(reached & vacant)]
        assert list(moves.within(budget, ground, vacant, slow, slow_cost)) == expected
