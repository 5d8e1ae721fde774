"""The tutorial, the puzzles and the stories."""
