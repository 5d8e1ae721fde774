"""The canvas: what is on it, how that moves, and how it is painted."""
