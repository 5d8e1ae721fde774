"""Seating the computer, and pacing its play. None of it needs a browser."""
