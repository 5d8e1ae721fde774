"""The nouns of the game: terrain, units, state, actions, events and the ruleset."""
