"""The rules of the duel. They name no monster, spell or item: content hooks into them."""
