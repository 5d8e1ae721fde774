"""The vocabulary that content is written in: aims, effects and traits."""
