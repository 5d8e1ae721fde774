"""Saved duels and preferences, and the formats in which they are kept."""
