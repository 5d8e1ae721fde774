"""The duel in words, for whoever plays by ear or by typing. Nothing here needs a browser."""
