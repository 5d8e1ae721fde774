"""Zips that are the same on every machine, and the form in which they are downloaded."""

from __future__ import annotations

from collections.abc import Mapping
from gzip import GzipFile
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile, ZipInfo

SUFFIX = ".bundle"
"""Not .gz, which some hosts tell the browser to unpack and others do not."""


def stored_zip(files: Mapping[str, bytes]) -> bytes:
    stored = BytesIO()
    with ZipFile(stored, "w") as archive:
        for name, data in sorted(files.items()):
            # A bare ZipInfo has a fixed date, but names the system that made it.
            entry = ZipInfo(name)
            entry.create_system = 0
            archive.writestr(entry, data)
    return stored.getvalue()


def packed(files: Mapping[str, bytes]) -> bytes:
    """A zip that is compressed as a whole, which is smaller than file by file."""
    compressed = BytesIO()
    with GzipFile(fileobj=compressed, mode="wb", mtime=0) as file:
        file.write(stored_zip(files))
    return compressed.getvalue()


def files_in(archive: Path) -> dict[str, bytes]:
    with ZipFile(archive) as opened:
        return {name: opened.read(name) for name in opened.namelist()}
