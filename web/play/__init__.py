"""Turning taps and presses into actions. No DOM, so pytest can drive it."""
