"""What a friend who opens an invitation is told."""

from __future__ import annotations

from wizardduel.model.ruleset import Ruleset
from wizardduel.model.units import spoken


def how_to_win(rival: str, ruleset: Ruleset) -> str:
    """The goal, how a duel by link goes, and any house rules."""
    rules = ", ".join(map(spoken, ruleset.house.names()))
    return (
        f"To win, find monsters in the maze and lead them to kill {rival}. "
        "After each turn, send a link back." + (f" House rules: {rules}." if rules else "")
    )
