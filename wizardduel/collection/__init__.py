"""A player's own miniatures: drawers, home-made kinds, and the table that holds them."""
