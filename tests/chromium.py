"""Finds the browser for the tests. Standard library only: run.py uses it before any install."""

from __future__ import annotations

import os
import shutil
import subprocess

NAMES = ("chromium", "chromium-browser", "google-chrome")
# The same engine without a window, whose toolbar would be drawn anew for every test.
LIGHTEST_FIRST = ("chromium-headless-shell", *NAMES)


def installed_chromium(names: tuple[str, ...] = NAMES) -> str | None:
    """The path in WIZARDDUEL_CHROMIUM, or else of a Chromium on PATH, or else None."""
    if chosen := os.environ.get("WIZARDDUEL_CHROMIUM"):
        return chosen
    for path in filter(None, map(shutil.which, names)):
        # Ubuntu has a script of this name that only says how to install the real thing.
        if subprocess.run([path, "--version"], capture_output=True, check=False).returncode == 0:
            return path
    return None
