"""Quiet sounds, made by Web Audio as they are needed."""
