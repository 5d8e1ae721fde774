"""The title screen, with the ways into a duel and the options of its board."""
