"""Reads a monster list as a player keeps it. Nothing that is stored is ever read here."""
