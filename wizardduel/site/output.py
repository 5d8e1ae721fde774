"""Writes a site to a folder without harming anything else that is there."""

from __future__ import annotations

import json
import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from wizardduel.site.errors import BuildError
from wizardduel.site.files import fingerprint

MANIFEST = "wizardduel-files.json"
"""Lists each file of a build with its fingerprint, so that the next build knows its own."""


def write_site(site: Mapping[str, bytes], folder: Path) -> None:
    try:
        _write_site(site, folder.resolve())
    except OSError as error:
        raise BuildError(f"cannot write the site to {folder}: {error.strerror}") from error


def _write_site(site: Mapping[str, bytes], folder: Path) -> None:
    earlier = _earlier_build(folder)
    current = {address: fingerprint(contents) for address, contents in site.items()}
    for address in site:
        file = folder / address
        if os.path.lexists(file) and not _holds(file, current[address], earlier.get(address)):
            raise _in_the_way(file)

    # The page goes last, so that it never names a file that is not there yet.
    for address in sorted(site, key=lambda address: address == "index.html"):
        _replace(folder / address, site[address])
    _replace(folder / MANIFEST, json.dumps({"files": current}, indent=1, sort_keys=True).encode())

    for address in earlier.keys() - current.keys():
        file = folder / address
        if file.resolve().is_relative_to(folder) and _holds(file, earlier[address]):
            file.unlink()
            with suppress(OSError):  # Only an empty folder goes.
                file.parent.rmdir()


def _earlier_build(folder: Path) -> dict[str, str]:
    try:
        return {**json.loads((folder / MANIFEST).read_bytes())["files"]}
    except FileNotFoundError:
        return {}
    except (ValueError, KeyError, TypeError):
        raise _in_the_way(folder / MANIFEST) from None


def _holds(file: Path, *fingerprints: str | None) -> bool:
    return file.is_file() and fingerprint(file.read_bytes()) in fingerprints


def _in_the_way(file: Path) -> BuildError:
    return BuildError(
        f"will not overwrite {file}, which is not as a build left it; "
        "move it away or choose another folder"
    )


def _replace(file: Path, contents: bytes) -> None:
    """Write through a draft, since half a file would look like someone else's to the next build."""
    file.parent.mkdir(parents=True, exist_ok=True)
    draft = file.with_name(f".{file.name}.{os.getpid()}.draft")
    try:
        draft.write_bytes(contents)
        draft.replace(file)
    finally:
        draft.unlink(missing_ok=True)
