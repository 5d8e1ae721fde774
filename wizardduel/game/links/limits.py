"""Bounds that keep a short link from costing much to unpack. `Game` bounds the replay.

They may be raised, but never lowered: links that were within them must keep working.
"""

from __future__ import annotations

MAX_BODY_LENGTH = 30_000
MAX_UNPACKED_BYTES = 500_000
MAX_ACTIONS = 10_000


class OverLimit(ValueError):
    """Names the limit that a game or a link has passed."""

    def __init__(self, limit: int, things: str) -> None:
        super().__init__(f"more than {limit:,} {things}")


def check_limit(count: int, limit: int, things: str) -> None:
    if count > limit:
        raise OverLimit(limit, things)
