"""The Tower: seven short duels in a row, with one wizard. `docs/tower.md` has its rules."""
