"""The story of a finished duel, worked out from its events. No DOM, so pytest can read it."""
