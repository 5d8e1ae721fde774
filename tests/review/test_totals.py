import pytest

from tests.support.positions import position
from wizardduel.review.mistakes import Mistake
from wizardduel.review.reviewing import ReviewedTurn
from wizardduel.review.totals import Totals, how_decided, totals_of

POINT = 10_000


def turn(side, luck, decisions, error=0):
    swing = (luck + decisions) * POINT
    return ReviewedTurn(1, side, 0, 1, 0, swing, luck * POINT, Mistake(error * POINT))


@pytest.mark.parametrize(
    ("turns", "winner", "sentence"),
    [
        (
            [turn(1, 30, 0), turn(2, -30, 10)],
            1,
            "Luck decided it: for Ada, the dice gave 60 points and decisions cost 10.",
        ),
        (
            [turn(1, 1, -51)],
            2,
            "Play decided it: for Bo, the dice cost 1 point and decisions gave 51.",
        ),
        (
            [turn(2, 30, 20)],
            2,
            "Luck and play both decided it: for Bo, the dice gave 30 points and decisions gave 20.",
        ),
        (
            [turn(1, -20, 5)],
            None,
            "Nobody has won: for Bo, the dice gave 20 points and decisions cost 5.",
        ),
        ([turn(1, 1, 2)], 1, "Neither dice nor decisions moved the chances much."),
    ],
)
def test_how_a_duel_was_decided(turns, winner, sentence):
    state = position("1.2", one={"name": "Ada"}, two={"name": "Bo"}).state
    state.winner = winner
    assert how_decided(turns, state) == sentence


def test_a_sides_totals_are_of_its_own_turns():
    turns = [turn(1, 5, 0, 3), turn(2, 7, 0, 9), turn(1, -8, 0, 4)]
    assert totals_of(turns, 1) == Totals(-3 * POINT, 7 * POINT)
