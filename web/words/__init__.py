"""Turning facts into sentences and cards. No DOM, so pytest can read them."""
