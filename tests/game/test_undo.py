import pytest

from tests.support.positions import (
    friend,
    lying,
    marker,
    outcomes,
    play,
    position,
    refusal,
)
from wizardduel import Game, IllegalAction


def why_not(game):
    before = game.record()
    with pytest.raises(IllegalAction) as caught:
        game.undo()
    assert (game.record(), game.why_no_undo()) == (before, str(caught.value))
    return str(caught.value)


def test_all_that_rolls_nothing_can_be_taken_back_in_turn():
    game = position("1b... ...A. i...2", b=friend("bandit"), i=lying("bow"), one={"gear": ["wine"]})
    earlier = []
    for action in ("drop 1,1 wine", "move 2,1 1,2", "take 1,2 1,3", "move 1,1 3,1", "shift A west"):
        earlier.append((game.to_json(), game.record()))
        game.play(action)
    while earlier:
        game.undo()
        assert (game.to_json(), game.record()) == earlier.pop()
    assert "nothing to take back" in why_not(game)


def test_a_miss_stands_through_undo_and_reloading():
    game = next(
        game
        for game in (position("12.", dice=str(seed)) for seed in range(50))
        if outcomes(play(game, "attack 1,1 2,1")) == ["miss"]
    )
    assert "Dice have been rolled" in why_not(game)
    reloaded = Game.from_record(game.record())
    assert reloaded.history == game.history
    assert "Dice have been rolled" in why_not(reloaded)
    assert "already acted" in refusal(reloaded, "attack 1,1 2,1")


def test_taking_back_a_move_changes_no_later_roll():
    direct, dithering = position("1.2"), position("1.2")
    play(dithering, "move 1,1 2,1")
    dithering.undo()
    actions = "move 1,1 2,1", "attack 2,1 3,1"
    assert play(dithering, *actions) == play(direct, *actions)


def test_a_move_after_a_roll_can_be_taken_back_but_not_the_spell_before_it():
    game = position("1..2", one={"spell": "magic-missile"})
    play(game, "cast 1,1 magic-missile 4,1", "move 1,1 2,1")
    game.undo()
    assert "Dice have been rolled" in why_not(game)


@pytest.mark.parametrize("holds", ["orc", "trap", "bow"])
def test_a_look_round_a_corner_cannot_be_taken_back(holds):
    game = position("1.A2 BmCC", m=marker(holds))
    play(game, "move 1,1 2,1")
    assert "marker has been revealed" in why_not(game)


@pytest.mark.parametrize(
    ("actions", "reason"),
    [
        (["end"], "turn has ended"),
        (["resign"], "duel is over"),
        (["offer-draw"], "stands"),
        (["offer-draw", "choose decline"], "stands"),
    ],
)
def test_what_the_other_player_has_seen_is_final(actions, reason):
    game = position("1..2")
    play(game, "move 1,1 2,1", *actions)
    assert reason in why_not(game)
