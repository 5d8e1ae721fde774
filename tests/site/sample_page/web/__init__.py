"""A page small enough to test the builder and the loader apart from the game."""
