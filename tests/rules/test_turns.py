import pytest

from tests.support.positions import (
    friend,
    listed,
    marker,
    places,
    play,
    position,
    refusal,
)
from wizardduel.rules import core
from wizardduel.rules.harm import kill


def clock(game):
    return game.to_json()["round"], game.to_json()["turn"]


@pytest.mark.parametrize(("first", "second"), [(1, 2), (2, 1)])
def test_players_alternate_and_a_round_is_a_turn_of_each(first, second):
    game = position("1.2", turn=first)
    seen = [clock(game)]
    for _ in range(2):
        play(game, "end")
        seen.append(clock(game))
    assert seen == [(1, first), (1, second), (2, first)]


def test_creatures_may_be_interleaved_and_the_turn_waits_to_be_ended():
    game = position("1o.. ...2", o=friend("orc"), two={"hp": 99})
    play(game, "move 2,1 3,1", "move 1,1 2,2", "move 3,1 4,1", "move 2,2 3,2")
    play(game, "attack 4,1 4,2", "attack 3,2 4,2")
    assert listed(game) == ["end", "resign", "offer-draw"]


def test_the_duel_ends_the_moment_a_wizard_dies():
    game = position("1.2", one={"spell": "magic-missile"}, two={"hp": 2})
    events = play(game, "cast 1,1 magic-missile 3,1")
    assert events[-1] == {"type": "duel-ended", "winner": 1, "reason": "death"}
    assert (game.legal_actions(), places(game, "wizard")) == ([], ["1,1"])
    assert refusal(game, "end") == "The duel is over."


def test_two_dead_wizards_make_a_draw():
    state = position("1.2").state
    for unit in list(state.units.values()):
        kill(state, unit, "blast", None)
    core.settle(state)
    assert state.winner == "draw"


def test_whoever_must_decide_is_the_one_who_resigns():
    game = position("1.2")
    play(game, "resign")
    assert game.to_json()["winner"] == 2
    game = position("1..m2", m=marker("elf"))
    play(game, "resign")
    assert game.to_json()["winner"] == 1


def test_a_draw_needs_both_players():
    game = position("1.2")
    play(game, "offer-draw")
    assert (game.to_json()["decider"], game.to_json()["winner"]) == (2, None)
    play(game, "choose decline")
    assert "already been declined" in refusal(game, "offer-draw")
    play(game, "end", "offer-draw", "choose accept")
    assert game.to_json()["winner"] == "draw"
