"""The card that shows what a marker held, until the next tap."""
