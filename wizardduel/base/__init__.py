"""Geometry, chance and plain values. Nothing here knows the rules of the duel."""
