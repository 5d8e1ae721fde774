"""Veteran wizards: the roster, its file, challenges and payments."""
