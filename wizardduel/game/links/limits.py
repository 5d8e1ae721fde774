"""Bounds that keep a short link from costing much time or memory.

They may be raised, but never lowered: links that were within them must keep working.
"""

from __future__ import annotations

from wizardduel.game.setup import Setup

MAX_BODY_LENGTH = 30_000
MAX_UNPACKED_BYTES = 500_000
MAX_ACTIONS = 10_000

_MAX_WORK = 500_000
_SQUARES_PER_PIECE = 25


class OverLimit(ValueError):
    """Names the limit that a game or a link has passed."""

    def __init__(self, limit: int, things: str) -> None:
        super().__init__(f"more than {limit:,} {things}")


def check_limit(count: int, limit: int, things: str) -> None:
    if count > limit:
        raise OverLimit(limit, things)


def check_replay_work(setup: Setup, actions: int) -> None:
    """A scenario can crowd the table until each action is a hundred times slower than usual."""
    state = setup.opening()
    room = state.terrain.width * state.terrain.height // _SQUARES_PER_PIECE
    weight = len(state.units) + len(state.markers) + room
    check_limit(actions, _MAX_WORK // weight, "actions on so large or crowded a board")
