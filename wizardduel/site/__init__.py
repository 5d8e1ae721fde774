"""Builds the static site. It runs on a developer's or player's computer, never in the page."""
