"""Runs of games between computer players, and what they add up to. The page has none of this."""
