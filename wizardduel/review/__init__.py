"""Going over a duel: the chance to win at each turn, and how much was dice or decision."""
