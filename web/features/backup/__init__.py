"""One file that moves all of a player's things to another device."""
