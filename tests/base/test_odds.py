"""The edges of the arithmetic of chances. `tests/oracles` checks its sums against icepool."""

import pytest

from wizardduel.base import odds
from wizardduel.base.dice import dice
from wizardduel.base.odds import CERTAIN, MOST, NOTHING

D4 = odds.rolled(dice("d4"))


@pytest.mark.parametrize(("amount", "kept"), [(-3, 0), (0, 0), (7, 7), (MOST + 1, MOST)])
def test_an_exact_amount_stays_between_nothing_and_the_most(amount, kept):
    assert odds.exactly(amount) == (0,) * kept + (CERTAIN,)
    assert odds.changed(D4, lambda _: amount) == odds.exactly(kept)


@pytest.mark.parametrize(("amount", "quarters"), [(-1, 4), (0, 4), (1, 4), (2, 3), (4, 1), (5, 0)])
def test_the_chance_of_at_least_an_amount(amount, quarters):
    assert odds.at_least(D4, amount) == quarters * CERTAIN // 4


def test_no_repeats_come_to_nothing():
    assert (odds.repeated(D4, 0), odds.repeated(D4, 1)) == (NOTHING, D4)


def test_an_average_can_be_capped():
    assert [odds.hundredths(D4, most) for most in (0, 2, 4, MOST)] == [0, 175, 250, 250]


def test_the_largest_roll_is_cut_short():
    spread = odds.rolled(dice("100d1000+1000"))
    assert (len(spread), odds.hundredths(spread)) == (MOST + 1, 100 * MOST)
