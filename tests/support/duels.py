"""Whole duels to replay in a browser."""

from wizardduel import Game
from wizardduel.ai.players import random_action
from wizardduel.base.rng import Rng


def random_duel(board, dice="7", *, most_actions=60, **options):
    """Random play, ended by a resignation if it has not ended by itself."""
    game, rng = Game.new(board, dice, **options), Rng.from_seed(board, "player")
    for _ in range(most_actions):
        if actions := game.legal_actions():
            game.play(random_action(actions, rng))
    if game.legal_actions():
        game.play("resign")
    return game
