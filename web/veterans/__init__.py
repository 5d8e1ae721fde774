"""Veteran wizards: the roster on this device, its file, and what duels pay."""
