"""Finds the browser for the tests. Standard library only: run.py uses it before any install."""

from __future__ import annotations

import os
import shutil
import subprocess

WHOLE_BROWSERS = ("chromium", "chromium-browser", "google-chrome")
# The same engine without a window, whose toolbar would be drawn anew for every test.
SHELL = "chromium-headless-shell"
WHOLE_FIRST, LIGHTEST_FIRST = (*WHOLE_BROWSERS, SHELL), (SHELL, *WHOLE_BROWSERS)


def installed_chromium(names: tuple[str, ...] = WHOLE_FIRST) -> str | None:
    """The path in WIZARDDUEL_CHROMIUM, or else of a Chromium on PATH, or else None."""
    if chosen := os.environ.get("WIZARDDUEL_CHROMIUM"):
        return chosen
    for path in filter(None, map(shutil.which, names)):
        # Ubuntu has a script of this name that only says how to install the real thing.
        if subprocess.run([path, "--version"], capture_output=True, check=False).returncode == 0:
            return path
    return None
