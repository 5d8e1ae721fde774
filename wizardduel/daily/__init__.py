"""The Daily: one duel for each UTC date, the same for everyone. `docs/daily.md` has its rules."""
