"""Importing a few modules at a time, so that no one task holds up a frame."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from importlib import import_module

# Each brings in a few modules that the ones before it did not. The build takes a module's full
# name for an import, which would put these in the first download.
COMPUTER_MODULES = tuple(
    f"wizardduel.{name}"
    for name in (
        *("analysis.combat_profiles", "ai.outlook", "ai.prices", "ai.plans", "ai.greedy"),
        *("analysis.winning.inputs", "ai.lines", "ai.players"),
    )
)


def import_gradually(*names: str) -> Iterator[None]:
    """Import each module that is not yet loaded, and yield after it."""
    for name in names:
        if name not in sys.modules:
            import_module(name)
            yield
