import re
from fractions import Fraction

import icepool
import pytest

from tests.support.duels import random_duel
from tests.support.positions import foe, friend, hurt, marker, next_round, play, position
from tests.support.slices import result_of
from web.features.review.duel_stats import stats_of
from web.features.review.luck import luckiest_roll
from web.features.review.result import result_panel
from web.features.review.summary import best_minion, summary
from web.features.review.turning_points import turning_points
from wizardduel.analysis.rolls import Odds, odds_of_at_least, odds_of_at_most, odds_of_result
from wizardduel.model.events import Roll


def duel(drawing, one=None, two=None, **keys):
    one, two = {"name": "Ada", **(one or {})}, {"name": "Bo", **(two or {})}
    return position(drawing, one=one, two=two, **keys)


def stats(game):
    if game.state.winner is None:
        game.play("resign")
    return result_of(stats_of(game.state, game.history, game.setup.opening()))


def telling(game):
    return summary(game.state, game.history, game.setup.opening())


def points(game):
    return [(moment.round, moment.text) for moment in result_of(turning_points(stats(game)))]


def luck(game):
    return result_of(luckiest_roll(stats(game)))


def test_a_duel_resigned_at_once_has_a_verdict_and_no_tale():
    game = duel("1.2")
    game.play("resign")
    assert result_of(telling(game)) == ""
    assert "Bo wins!</h2><p>Ada resigns.</p>" in result_of(result_panel(game))


def test_the_verdict_tells_of_the_losers_wound_though_the_winner_was_hurt_after_it():
    game = duel("1.2", one={"hp": 1}, two={"hp": 40, "spell": "fireball"}, turn=2)
    assert [name for name, _ in hurt(play(game, "cast 3,1 fireball 1,1"))] == ["wizard"] * 2
    assert re.search(r"wins!</h2><p>Ada takes \d+ damage", result_of(result_panel(game)))


def test_an_agreed_draw_has_both_tokens():
    game = duel("1.2")
    play(game, "offer-draw", "choose accept")
    shown = result_of(result_panel(game))
    assert "A draw!" in shown
    assert shown.count('class="token"') == 2


def test_a_strong_minions_fall_is_told_with_the_roll_that_did_it():
    game = duel("1ot.2", o=friend("orc"), t=foe("ogre", hp=20))
    play(game, "attack 2,1 3,1", dice=[19, 6])
    next_round(game)
    play(game, "attack 2,1 3,1", dice=[19, 10])
    ((round_number, text),) = points(game)
    assert round_number == 2
    assert text.startswith("Ada’s orc makes an end of Bo’s ogre.")
    assert str(luck(game).odds) == "1 in 10"
    best = best_minion(stats(game))
    assert (best.who.kind, best.damage_dealt, len(best.victims)) == ("orc", 24, 1)


def test_a_shift_gets_the_credit_for_what_it_uncovers():
    game = duel("1Am ... BBB 2..", m=marker("troll"))
    play(game, "shift A south", dice=[])
    ((_, text),) = points(game)
    assert re.fullmatch(r"Ada slides block A aside and uncovers a troll with \d+ hit points.", text)


def test_a_charm_moves_strength_across():
    game = duel("1.o.2", one={"spell": "charm"}, o=foe("ogre", hp=20))
    play(game, "cast 1,1 charm 3,1", dice=[1])
    assert points(game) == [(1, "Ada charms Bo’s ogre, which changes sides with 20 hit points.")]
    assert stats(game).strengths == {0: {1: 12, 2: 32}, 1: {1: 32, 2: 12}}


def test_a_narrow_escape_and_a_win_from_behind():
    game = duel("2o1", two={"hp": 1}, o=foe("orc", hp=30), one={"spell": "magic-missile"})
    play(game, "end", "attack 2,1 3,1", "end", dice=[19, 6])
    play(game, "cast 3,1 magic-missile 1,1")
    assert [text for _, text in points(game)] == [
        "Bo’s orc leaves Ada with just 2 hit points, but Ada lives to win.",
        "With 2 hit points in play against 31, Ada goes for the one target that counts.",
    ]


def test_a_rare_roll_that_changed_nothing_is_not_lucky():
    game = duel("1ot.2", o=friend("orc"), t=foe("ogre", hp=20))
    play(game, "attack 2,1 3,1", dice=[20, 6])
    assert luck(game) is None


def test_a_power_and_a_lingering_poison_are_credited():
    game = duel("1d.t AAAA 2...", d=friend("red-dragon"), t=foe("ogre", hp=60))
    breath = game.state.ruleset.kinds["red-dragon"].powers[0].name
    play(game, f"use 2,1 {breath} 4,1")
    assert best_minion(stats(game)).damage_dealt == 60 - game.state.unit_at(3).hp > 0

    game = duel("1bt.2", b=friend("medusa"), t=foe("ogre", hp=60))
    play(game, "attack 2,1 3,1", dice=[20, 1, 1])
    bitten = game.state.unit_at(2).hp
    next_round(game, 2)
    assert best_minion(stats(game)).damage_dealt == 60 - game.state.unit_at(2).hp > 60 - bitten


@pytest.mark.parametrize("faces", [(1, 1, 1), (3, 4, 5), (6, 6, 8)])
def test_odds_agree_with_icepool(faces):
    roll, dice = Roll("damage", (6, 6, 8), faces, 2), 2 @ icepool.d6 + icepool.d8
    for odds, relation in ((odds_of_at_least(roll), ">="), (odds_of_at_most(roll), "<=")):
        assert Fraction(odds.ways, odds.out_of) == dice.probability(relation, sum(faces))


@pytest.mark.parametrize(
    ("purpose", "face", "target", "ways"),
    [("attack", 20, 30, 1), ("attack", 1, 2, 1), ("attack", 19, 20, 3), ("save", 3, 13, 10)],
)
def test_the_odds_of_a_check(purpose, face, target, ways):
    assert odds_of_result(Roll(purpose, (20,), (face,), 2, target)) == Odds(ways, 20)


def test_rounded_odds_say_so():
    assert [str(Odds(3, 20)), str(Odds(1, 1296))] == ["about 1 in 7", "1 in 1,296"]


@pytest.mark.parametrize("board", "abcd")
def test_the_chronicle_ends_where_the_duel_did(board):
    game = random_duel(board, most_actions=500)
    state = game.state
    assert result_of(stats_of(state, game.history, game.setup.opening())).strengths[
        state.round
    ] == {
        side: sum(unit.hp for unit in state.side_units(side)) * (side in state.units)
        for side in (1, 2)
    }
    assert "style=" not in result_of(result_panel(game))


def test_a_long_duel_is_told_in_slices_with_a_chart_in_words():
    game = duel("1ot.2", o=friend("orc", hp=9), t=foe("ogre", hp=20), classic=True)
    play(game, "attack 2,1 3,1", dice=[19, 6])
    next_round(game, 200)
    game.play("resign")
    assert len(list(telling(game))) > len(game.history)
    words = "Bo’s side starts with 32 hit points, and ends with 22."
    assert words in result_of(telling(game))


def test_a_poisoner_that_has_died_is_credited_with_its_victim():
    game = duel("1co.2", c=friend("giant-centipede", hp=1), o=foe("ogre", hp=2))
    play(game, "attack 2,1 3,1", "end", dice=[20, 1])
    play(game, "attack 3,1 2,1", "end", dice=[19])
    slain = {each.who.kind: [who.kind for who in each.victims] for each in stats(game).creatures}
    assert (slain["giant-centipede"], slain["ogre"]) == (["ogre"], ["giant-centipede"])
