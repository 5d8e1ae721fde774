"""Editing the player's own miniatures, apart from the browser."""
