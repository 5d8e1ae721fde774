"""Mining puzzles from the records of games between computer players."""
