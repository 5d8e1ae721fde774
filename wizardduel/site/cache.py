"""A per-user cache for the slow steps of a build. Several builds may share it at once."""

from __future__ import annotations

import os
import shutil
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from wizardduel.site.errors import BuildError

ENTRIES_KEPT = 16


def cache_folder() -> Path:
    if chosen := os.environ.get("WIZARDDUEL_CACHE"):
        return Path(chosen).absolute()
    usual = {"win32": "AppData/Local", "darwin": "Library/Caches"}.get(sys.platform, ".cache")
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / usual).absolute() / "wizardduel"


def cached(step: str, key: str, fill: Callable[[Path], None]) -> Path:
    """The folder that `fill` made for this key. A folder appears whole or not at all."""
    shelf = cache_folder() / step
    entry = shelf / key
    if entry.is_dir():
        with suppress(OSError):  # A read-only cache is still worth reading.
            os.utime(entry)
        return entry
    try:
        shelf.mkdir(parents=True, exist_ok=True)
        scratch = TemporaryDirectory(prefix=".", dir=shelf, ignore_cleanup_errors=True)
    except OSError as error:
        raise BuildError(
            f"cannot write to the cache {shelf.parent} ({error.strerror}); "
            "set WIZARDDUEL_CACHE to another folder"
        ) from error
    with scratch:
        draft = Path(scratch.name, key)
        draft.mkdir()
        fill(draft)
        try:
            draft.rename(entry)
        except OSError:
            if not entry.is_dir():  # Otherwise another build got there first.
                raise
    _drop_least_used(shelf)
    return entry


def _drop_least_used(shelf: Path) -> None:
    with suppress(FileNotFoundError):  # Another build is tidying too.
        entries = sorted(shelf.glob("[!.]*"), key=lambda entry: entry.stat().st_mtime_ns)
        for entry in entries[:-ENTRIES_KEPT]:
            shutil.rmtree(entry, ignore_errors=True)
