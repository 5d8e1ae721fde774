"""The page: Python under PyScript. `play`, `words` and the scene need no browser."""
