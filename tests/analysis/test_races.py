"""What is said of a glimmer is what the rules then do."""

import pytest

from tests.support.positions import RULES, foe, friend, glimmer, only, play, position
from wizardduel import Game
from wizardduel.analysis.races import Lag, lag_of, race_in, winning_squares
from wizardduel.base.grid import holds, squares_in

MAZE = "1.A.... ..A.B.. ....B.. CC..... CC.DD.2"
INITIATIVE = {"house_rules": ["initiative"], "one": {"initiative": 30}, "two": {"initiative": 9}}


def found_by(game):
    while game.state.coming_marker:
        events = play(game, "end")
    return next((event["finder"]["side"] for event in only(events, "revealed")), None)


@pytest.mark.parametrize("side", [1, 2])
@pytest.mark.parametrize("at", [[4, 1], [7, 2], [3, 5]], ids=str)
@pytest.mark.parametrize("is_stood_on", [False, True])
def test_the_finder_and_the_winning_squares_are_those_of_the_rules(side, at, is_stood_on):
    orc = [friend("orc", at=at)] * is_stood_on
    game = position(MAZE, glimmer(side, at=at, holds="rope"), *orc)
    state, wizard = game.state, game.state.units[1]
    winning = winning_squares(state, wizard)
    assert winning
    for square in [wizard.at, *squares_in(state.free)]:
        moved = state.fork()
        moved.units[1].at = square
        finder = found_by(Game.midway(game.setup, moved, []))
        assert race_in(moved).finder == finder
        assert holds(winning, square) == (finder == 1)


@pytest.mark.parametrize("side", [1, 2])
@pytest.mark.parametrize("order", [{}, INITIATIVE], ids=["turns", "initiative"])
def test_it_is_due_only_in_the_turn_or_go_that_brings_it(side, order):
    orc = friend("orc", at=[2, 1], **({"initiative": 20} if order else {}))
    game = position(MAZE, glimmer(side, at=[4, 1], holds="rope"), orc, **order)
    while race := race_in(game.state):
        assert race.is_due == bool(only(play(game, "end"), "marker-appeared"))


def test_only_the_side_behind_lags_and_only_where_that_matters():
    gap = RULES.figures.second_find_from_gap
    for by in (gap - 1, gap):
        state = position("1.A.2", two={"hp": RULES.figures.wizard_hp + by}).state
        assert (lag_of(state, 1), lag_of(state, 2)) == (Lag(by, by == gap), None)
    for keys in ({"classic": True}, {"edition": 1}):
        assert lag_of(position("1.Ao2", o=foe("ogre"), **keys).state, 1) is None
