"""The tutorial and the puzzles. Nothing here needs a browser."""
