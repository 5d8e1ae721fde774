"""The chance to win: what is measured in a position, and the weights that were fitted to it."""
