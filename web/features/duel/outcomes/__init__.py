"""The exact odds of a planned attack or power."""
