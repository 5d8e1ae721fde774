import pytest

from tests.support.positions import (
    play,
    position,
)
from wizardduel.ai import matches
from wizardduel.ai.matches import Match, Outcome, Totals


def match(number, *, classic=False):
    return Match(number, ("random", "random"), "run", classic)


def test_a_pair_of_games_shares_its_opening_with_the_seats_swapped():
    first, second, third = (match(number).play() for number in range(3))
    assert first.setup == second.setup
    assert first.setup.board != third.setup.board
    assert first.actions != second.actions
    assert [match(number).player_on(1) for number in range(3)] == [0, 1, 0]


@pytest.mark.parametrize(
    ("number", "turn", "actions", "winner", "went_first"),
    [
        (0, 1, ["resign"], 1, False),
        (1, 1, ["resign"], 0, False),
        (0, 2, ["end", "resign"], 1, True),
        (0, 1, ["offer-draw", "choose accept"], "draw", False),
    ],
)
def test_an_outcome_credits_the_player_and_not_the_side(number, turn, actions, winner, went_first):
    game = position("1.2", turn=turn)
    play(game, *actions)
    assert Outcome.of(match(number), game) == Outcome(winner, went_first, 1, len(actions))


def test_a_game_that_goes_on_too_long_is_unfinished(monkeypatch):
    monkeypatch.setattr(matches, "MAX_ROUNDS", 1)
    outcome = Outcome.of(match(0), match(0, classic=True).play())
    assert (outcome.winner, outcome.rounds) == (None, 1)


def test_totals_add_up():
    rows = [(0, True, 3, 10), (0, False, 4, 20), ("draw", False, 9, 30), (None, False, 200, 40)]
    assert Totals.of([Outcome(*row) for row in rows]) == Totals(4, (2, 0), 1, 1, 1, 6.5, 100)
    assert Totals.of([]).games == 0
