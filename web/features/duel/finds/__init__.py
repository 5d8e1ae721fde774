"""The card that shows what a marker held, until the next tap, and the choice between two."""
