"""Importing a few modules at a time, so that no one task holds up a frame."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from importlib import import_module

# Each brings in a few modules that the ones before it did not.
COMPUTER_MODULES = tuple(
    f"wizardduel.ai.{name}"
    for name in ("combat_profiles", "outlook", "prices", "plans", "greedy", "players")
)


def import_gradually(*names: str) -> Iterator[None]:
    """Import each module that is not yet loaded, and yield after it."""
    for name in names:
        if name not in sys.modules:
            import_module(name)
            yield
