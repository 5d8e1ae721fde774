"""Puzzles of winning in one turn, mined from the computer's games. See `docs/puzzles.md`."""
