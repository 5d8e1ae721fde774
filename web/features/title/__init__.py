"""The title screen, where a board and its players are chosen."""
