"""Makes the table of weights behind the chance to win."""
