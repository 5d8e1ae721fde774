"""Recognising a link to a game that is already here."""

from __future__ import annotations

from wizardduel.game.game import Game


def compare(known: Game, incoming: Game) -> str:
    """What `incoming` is to `known`: "unrelated", "same", "older", "newer" or "diverged"."""
    if known.setup != incoming.setup:
        return "unrelated"
    ours, theirs = known.actions, incoming.actions
    if ours[: len(theirs)] != theirs[: len(ours)]:
        return "diverged"
    if len(theirs) == len(ours):
        return "same"
    return "newer" if len(theirs) > len(ours) else "older"
