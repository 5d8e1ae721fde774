"""Fresh seeds. This is the only place where the engine's chance comes from outside."""

from __future__ import annotations

import os

# fmt: off
_MOODS = (
    "amber", "ashen", "bitter", "bramble", "brass", "broken", "candle", "clever", "cobweb",
    "copper", "crooked", "dusty", "ember", "fern", "frosty", "gilded", "goblin", "hidden",
    "hollow", "honey", "inky", "iron", "ivy", "jade", "lantern", "lonely", "lucky", "marble",
    "midnight", "misty", "moss", "moth", "nettle", "oak", "owl", "pepper", "plum", "quiet",
    "raven", "rusty", "salt", "silver", "sleepy", "smoky", "sunken", "thistle", "thunder",
    "toad", "velvet", "whisper", "wicked", "willow", "winter", "wolf",
)
_PLACES = (
    "abbey", "alley", "arch", "attic", "barrow", "belfry", "bridge", "burrow", "castle", "cavern",
    "cellar", "chapel", "cloister", "court", "crossing", "crypt", "den", "dungeon", "forge",
    "fountain", "gallery", "garden", "gate", "grotto", "hall", "harbour", "keep", "kitchen",
    "lair", "library", "manor", "market", "maze", "mill", "mine", "orchard", "pantry", "quarry",
    "ruin", "shrine", "spire", "stair", "tavern", "temple", "tomb", "tower", "vault", "warren",
    "well", "workshop",
)
# fmt: on


def fresh_board_seed() -> str:
    """Two words that are easy to say and to remember."""
    number = int.from_bytes(os.urandom(8))
    return f"{_MOODS[number % len(_MOODS)]} {_PLACES[number // len(_MOODS) % len(_PLACES)]}"


def fresh_dice_seed() -> str:
    return os.urandom(5).hex()
