"""Rolling up wizards, and the house rules dialog."""
