"""Looking back on a duel: the replay, the result and its summary, and the rematch."""
