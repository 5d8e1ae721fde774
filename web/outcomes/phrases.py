"""Small pieces of English that the outcomes share."""

from __future__ import annotations

from web.words.descriptions import percent
from wizardduel.base.odds import CERTAIN, Chance


def span(lowest: int, highest: int) -> str:
    return str(lowest) if lowest == highest else f"{lowest}–{highest}"


def with_chance(phrase: str, chance: Chance) -> str:
    return phrase if chance == CERTAIN else f"{phrase} ({percent(chance)})"
