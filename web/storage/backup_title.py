"""Telling a backup from other files, without waiting for its reader to arrive."""

from __future__ import annotations

import re

BACKUP_TITLE = "wizard-duel backup"


def is_backup(data: bytes) -> bool:
    """Its start is enough, in UTF-8 or UTF-16."""
    return bool(re.search(rf'"format"\s*:\s*"{BACKUP_TITLE}"'.encode(), data.replace(b"\0", b"")))
