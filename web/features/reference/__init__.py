"""Help, the rulebook and the compendium."""
