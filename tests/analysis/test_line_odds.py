"""The odds of a whole line, against arithmetic and against playing it many times."""

from contextlib import suppress

import pytest

from tests.support.positions import foe, friend, position
from wizardduel import IllegalAction
from wizardduel.analysis.line_odds import LineOdds
from wizardduel.base.rng import Rng
from wizardduel.game.notation import parse_action
from wizardduel.rules import core


def odds(game, *line):
    return LineOdds.start(game.state).after(*map(parse_action, line))


def played(game, line, times=1000):
    wins = 0
    for seed in range(times):
        state = game.state.but(rng=Rng.from_seed(str(seed), "test"))
        for action in line:
            with suppress(IllegalAction):
                state, _ = core.apply(state, parse_action(action))
        wins += state.winner == 1
    return wins / times


def test_two_blows_that_each_kill_if_they_hit():
    game = position("1o2b", o=friend("orc"), b=friend("bandit"), two={"hp": 1})
    line = odds(game, "attack 2,1 3,1", "attack 4,1 3,1")
    assert line.chance == pytest.approx(1 - 0.35 * 0.45)
    assert line.is_sure


def test_wounds_add_up_and_a_rogue_does_better_after_a_friend():
    game = position("1o2r", o=friend("gnoll"), r=friend("rogue", gear=["longsword"]))
    line = ["attack 2,1 3,1", "attack 4,1 3,1"]
    chance = odds(game, *line).chance
    assert chance == pytest.approx(played(game, line), abs=0.04)
    assert chance > odds(game, *reversed(line)).chance + 0.1


def test_a_move_through_a_guard_counts_only_where_the_guard_has_died():
    pieces = {"a": friend("lion"), "o": friend("orc"), "g": foe("bandit", hp=1)}
    game = position("1aog.2", two={"hp": 1}, **pieces)
    line = odds(game, "attack 3,1 4,1", "move 2,1 5,1", "attack 5,1 6,1")
    assert line.chance == pytest.approx(0.5 * (1 - 0.25**3))
    assert not line.is_sure


def test_the_likeliest_layout_is_of_all_the_blows_so_far():
    game = position("1ogb.2", o=friend("bandit"), g=foe("bandit", hp=1), b=friend("bandit"))
    assert len(odds(game, "attack 2,1 3,1").likeliest().state.minions(2)) == 1
    assert odds(game, "attack 2,1 3,1", "attack 4,1 3,1").likeliest().state.minions(2) == []


def test_the_wizard_is_shown_unhurt_until_the_win_is_asked_for():
    game = position("1o2", o=friend("orc"), two={"hp": 6})
    line = odds(game, "attack 2,1 3,1")
    assert line.likeliest().state.units[2].hp == 6
    assert line.likeliest(winner=1).state.winner == 1
    assert line.likeliest(winner=2) is None


def test_it_never_looks_at_the_dice():
    games = [position("1o2", o=friend("orc"), dice=dice) for dice in "ab"]
    assert len({odds(game, "attack 2,1 3,1").chance for game in games}) == 1
