"""Wizard Duel: two wizards, a maze of sliding blocks, and whatever the markers hold."""

from wizardduel.game.game import Game
from wizardduel.model.actions import IllegalAction

__all__ = ["Game", "IllegalAction"]
