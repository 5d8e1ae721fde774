"""Keeping games on the device."""
