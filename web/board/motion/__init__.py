"""What moves, and how it is painted meanwhile. The page starts without any of this."""
