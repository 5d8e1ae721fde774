"""Computer players. They see a redacted state, and use the same legal actions as a person."""
