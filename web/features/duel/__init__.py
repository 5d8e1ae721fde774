"""Playing a duel: its controller, its screen and the computer’s pacing."""
