"""Letting a computer player loose on a position."""

import pytest

from wizardduel.ai.levels import LEVELS
from wizardduel.ai.players import PLAYERS, decide
from wizardduel.base.rng import Rng

every_level = pytest.mark.parametrize("level", LEVELS)
beyond_the_novice = pytest.mark.parametrize("level", list(LEVELS)[1:])
skilled = pytest.mark.parametrize("level", ["adept", "archmage"])

# Far more than seven creatures could need, even hasted.
MOST_DECISIONS = 60


def decision(level, game):
    return decide(PLAYERS[level], game.state, Rng.from_seed("turns", "test"))


def take_turn(level, game):
    """Play until the turn passes, and return the notation. Each action must be a listed one."""
    clock, played = game.state.clock, []
    while game.state.clock == clock and game.state.winner is None:
        action = decision(level, game)
        assert action in game.legal_actions(), action
        game.play(action)
        played.append(str(action))
        assert len(played) < MOST_DECISIONS, played
    return played


def verbs(played):
    return [text.split()[0] for text in played]


def against_a_statue(level, game, rounds):
    """Side 2 only ever ends its turn."""
    while game.state.winner is None and game.state.round <= rounds:
        if game.state.turn == 1:
            take_turn(level, game)
        else:
            game.play("end")
