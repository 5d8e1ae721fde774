"""Orders: one plan for all the minions, which the player may change and then carry out."""
