"""Whole games as URL fragments. `docs/links.md` specifies the format."""

from wizardduel.game.links.comparing import compare
from wizardduel.game.links.game_links import GameLink, game_fragment, read_game_link

__all__ = ["GameLink", "compare", "game_fragment", "read_game_link"]
