"""Photos of a player's miniatures: taking, cropping, assigning and exporting them."""
