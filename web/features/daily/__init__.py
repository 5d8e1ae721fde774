"""The Daily: a day's duel, its result, and the calendar."""
