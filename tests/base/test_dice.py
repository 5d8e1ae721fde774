from itertools import product

import pytest

from wizardduel.base.dice import Dice, dice


@pytest.mark.parametrize(
    ("text", "expected", "spelling"),
    [
        ("2d6", Dice(2, 6), "2d6"),
        ("d8", Dice(1, 8), "1d8"),
        (" 1D4 + 1 ", Dice(1, 4, 1), "1d4+1"),
        ("3d6-2", Dice(3, 6, -2), "3d6-2"),
        ("5", Dice(0, 1, 5), "5"),
        ("100d1000+1000", Dice(100, 1000, 1000), "100d1000+1000"),
    ],
)
def test_rolls_are_read_and_written(text, expected, spelling):
    assert dice(text) == dice(spelling) == expected
    assert str(expected) == spelling


@pytest.mark.parametrize("text", ["", "d", "2d", "two", "2d6+", "1d6+1-1", "1d6d6", "-1d6", "²d6"])
def test_nonsense_is_refused(text):
    with pytest.raises(ValueError, match="is not a roll"):
        dice(text)


@pytest.mark.parametrize("text", ["0d6", "101d6", "1d0"])
def test_a_roll_needs_a_sensible_number_of_dice_and_sides(text):
    with pytest.raises(ValueError, match="from 1 to 100 dice"):
        dice(text)


@pytest.mark.parametrize("text", ["1d1001", "1d6+1001", "9" * 5000], ids=["sides", "bonus", "long"])
def test_huge_figures_are_refused_briefly(text):
    with pytest.raises(ValueError, match="above 1000") as refusal:
        dice(text)
    assert len(str(refusal.value)) < 100


def test_the_figures_of_a_roll_match_its_outcomes():
    roll = dice("3d4-1")
    totals = [sum(faces) - 1 for faces in product(range(1, 5), repeat=3)]
    assert (roll.lowest, roll.highest) == (min(totals), max(totals))
    assert roll.doubled_mean * len(totals) == 2 * sum(totals)


def test_rolls_can_be_repeated_and_raised():
    assert dice("1d4+1").times(3) == dice("3d4+3")
    assert dice("1d4+1").plus(-2) == dice("1d4-1")
