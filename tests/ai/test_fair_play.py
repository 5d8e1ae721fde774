"""A decision depends on what both players can see, and on nothing else."""

import os
import subprocess
import sys

import pytest

from tests.ai.turns import decision, every_level
from wizardduel import Game
from wizardduel.ai.players import PLAYERS
from wizardduel.base.rng import Rng
from wizardduel.base.work import finish


@pytest.fixture(scope="module")
def positions():
    """Every fifth position of one duel's first rounds, questions included."""
    game, found = Game.new("fair play", "3"), []
    while game.state.winner is None and game.state.round < 7:
        found.append(game.state)
        game.play(decision("apprentice", game))
    assert any(state.question for state in found)
    return [state for number, state in enumerate(found) if number % 5 == 0 or state.question]


def with_secrets(state, seed, holds):
    twin = state.fork()
    twin.dice_seed, twin.rng = seed, Rng.from_seed(seed, "play")
    twin.markers = tuple(m if m.is_known else m.but(holds=holds) for m in state.markers)
    return twin


@every_level
def test_other_dice_and_other_markers_change_no_decision(level, positions):
    """The players are handed the secrets here, so this holds even before redaction."""
    for state in positions:
        lucky, unlucky = with_secrets(state, "a", "red-dragon"), with_secrets(state, "b", "trap")
        one, other = (finish(PLAYERS[level](twin, twin.rng)) for twin in (lucky, unlucky))
        assert one == other


@every_level
def test_thinking_leaves_the_position_alone(level, positions):
    for state in positions[::3]:
        shown = state.fork()
        finish(PLAYERS[level](shown, Rng(0, 1)))
        assert shown == state.fork()


PLAY = """
import sys
from wizardduel import Game
from wizardduel.ai.players import PLAYERS, decide
from wizardduel.base.rng import Rng

for board in sys.argv[1:]:
    game = Game.new(board, board)
    while game.state.winner is None and game.state.round < 5:
        level = ("adept", "archmage")[game.state.decider - 1]
        game.play(decide(PLAYERS[level], game.state, Rng(0, 1)))
print(game.record())
"""


def test_a_seed_gives_the_same_game_whatever_was_played_before_and_however_text_hashes():
    def last_record(hash_seed, *boards):
        command = [sys.executable, "-c", PLAY, *boards]
        environment = {**os.environ, "PYTHONHASHSEED": hash_seed}
        return subprocess.check_output(command, env=environment, text=True)

    assert last_record("1", "same") == last_record("2", "another", "same")
