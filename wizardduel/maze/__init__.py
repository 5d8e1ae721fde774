"""The board generator. Seeds are shared as links, so any change to its output breaks them."""

from wizardduel.maze.generator import generate

__all__ = ["generate"]
