"""The public face of the engine: games, notation, scenarios and records."""
