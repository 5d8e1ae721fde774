"""The rated puzzles: choosing one, playing it without dice, and the player's own rating."""
