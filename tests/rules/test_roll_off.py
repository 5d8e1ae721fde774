import pytest

from tests.support.positions import (
    listed,
    only,
    places,
    play,
    refusal,
    rolls,
)
from wizardduel import Game
from wizardduel.base.grid import square_name
from wizardduel.game.wizards import WizardSheet

SHEETS = [WizardSheet(name, (10,) * 6, "sleep") for name in ("Ada", "Bo")]


def opening(game):
    return [event.to_json() for event in game.history[0].events]


def rolled_duel(dice="0"):
    game = Game.new("roll-off", dice, size="small", wizards=SHEETS)
    return game, only(opening(game), "roll-off-won")[0]["side"]


def test_the_higher_d20_wins_and_ties_roll_again():
    ties = 0
    for seed in range(100):
        game, winner = rolled_duel(str(seed))
        *tied, first, second = (roll["faces"][0] for roll in rolls(opening(game), "roll-off"))
        assert tied[::2] == tied[1::2]
        assert first != second
        assert winner == game.to_json()["decider"] == (1 if first > second else 2)
        ties += len(tied)
    assert ties


@pytest.mark.parametrize("pick", [0, 1])
def test_a_winner_who_picks_a_start_goes_second(pick):
    game, winner = rolled_duel()
    starts = [text.split()[-1] for text in listed(game, "choose start")]
    play(game, f"choose start {starts[pick]}")
    assert places(game, "wizard", winner) == [starts[pick]]
    assert places(game, "wizard", 3 - winner) == [starts[1 - pick]]
    assert (game.to_json()["turn"], game.to_json()["round"]) == (3 - winner, 1)


def test_a_winner_who_goes_first_leaves_the_start_to_the_other():
    game, winner = rolled_duel()
    assert "must first choose" in refusal(game, "end")
    play(game, "choose go-first")
    assert game.to_json()["decider"] == 3 - winner
    assert "must first choose" in refusal(game, "choose go-first")
    play(game, listed(game, "choose start")[0])
    assert game.to_json()["decider"] == winner


def test_in_a_quick_start_the_winner_goes_first_and_the_other_has_the_better_start():
    winners = set()
    for seed in range(10):
        game = Game.new("roll-off", str(seed), size="small")
        winner, layout = only(opening(game), "roll-off-won")[0]["side"], game.setup.board.layout()
        assert (game.to_json()["turn"], game.to_json()["question"]) == (winner, None)
        better = square_name(layout.starts[layout.better_start])
        assert places(game, "wizard", 3 - winner) == [better]
        winners.add(winner)
    assert winners == {1, 2}
