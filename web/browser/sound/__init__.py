"""Sounds, synthesised by Web Audio as they are needed."""
