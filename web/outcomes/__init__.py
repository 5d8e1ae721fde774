"""The exact odds of an attack or power, for a player who has not yet committed to it."""
