"""The player's record against the computer's levels, in words."""

from __future__ import annotations

from web.storage.results import Results
from wizardduel.base.wording import counted


def with_score(label: str, results: Results, level: str) -> str:
    """Such as "Adept 2–1", for a list of levels."""
    wins, losses, draws = results.against(level)
    score = f"{wins}–{losses}–{draws}" if draws else f"{wins}–{losses}"
    return f"{label} {score}" if wins or losses or draws else label


def record_against(results: Results, level: str, *, suggests: bool = True) -> str:
    """Sentences on the record, the level to try next, and any damage. It may be empty."""
    wins, losses, draws = results.against(level)
    told = []
    if wins or losses or draws:
        drawn = f", drawn {draws}" if draws else ""
        told.append(f"Against the {level}: won {wins}, lost {losses}{drawn}.")
    if suggests and results.readable and (suggested := results.suggested_level()) != level:
        told.append(f"Try the {suggested} next.")
    if results.unreadable:
        told.append(
            f"Kept but not counted: {counted(results.unreadable, 'result')}, "
            "damaged or from a newer release."
        )
    return " ".join(told)
