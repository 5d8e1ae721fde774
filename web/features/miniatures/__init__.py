"""Editing the player’s own collection of miniatures."""
