"""Importing a few modules at a time, so that no one task holds up a frame."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from importlib import import_module

# Each brings in a few modules that the ones before it did not.
COMPUTER_MODULES = (
    "wizardduel.analysis.combat_profiles",
    "wizardduel.ai.outlook",
    "wizardduel.ai.prices",
    "wizardduel.ai.plans",
    "wizardduel.ai.greedy",
    "wizardduel.analysis.winning.inputs",
    "wizardduel.ai.lines",
    "wizardduel.ai.players",
)


def import_gradually(*names: str) -> Iterator[None]:
    """Import each module that is not yet loaded, and yield after it."""
    for name in names:
        if name not in sys.modules:
            import_module(name)
            yield
