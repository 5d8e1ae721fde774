"""The Tower: choosing rivals and rewards between the duels of a climb."""
