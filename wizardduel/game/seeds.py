"""Fresh and typed seeds. This is the only place where the engine's chance comes from outside."""

from __future__ import annotations

import os
import re

_DICE_BYTES = 5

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

# What "smart punctuation" makes of the plain marks, in any language, and marks that are invisible.
_PLAIN_MARKS = str.maketrans(
    dict.fromkeys("‘’\u201a\u201b\u2039\u203a\u02bc", "'")
    | dict.fromkeys("“”„‟«»", '"')
    | {"–": "-", "—": "--"}
    | dict.fromkeys("\u200b\u200e\u200f\ufeff", "")
)


def typed_seed(text: str) -> str:
    """The seed that someone meant, on any keyboard. Seeds in links and records are never folded."""
    return " ".join(text.translate(_PLAIN_MARKS).split())


def fresh_board_seed() -> str:
    """Two words that are easy to say and to remember."""
    number = int.from_bytes(os.urandom(8))
    return f"{_MOODS[number % len(_MOODS)]} {_PLACES[number // len(_MOODS) % len(_PLACES)]}"


def fresh_dice_seed() -> str:
    return os.urandom(_DICE_BYTES).hex()


def is_fresh_dice_seed(seed: str) -> bool:
    """Whether it has the form that `fresh_dice_seed` gives, unlike dice that somebody chose."""
    return bool(re.fullmatch(f"[0-9a-f]{{{2 * _DICE_BYTES}}}", seed))
