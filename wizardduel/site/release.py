"""Seals a finished site as one release, with the service worker that keeps it."""

from __future__ import annotations

import json
from base64 import b64encode
from collections.abc import Collection
from hashlib import sha256

from wizardduel.site.files import Site, fingerprint
from wizardduel.site.sources import Sources, read_text

SERVICE_WORKER = "service-worker.js"

RELEASE_TAG = '<meta name="release" content="">'
"""Left empty in the page until the release is known, since the page is part of it."""

_EXTRA_TYPES = (".jpg", ".png", ".svg", ".txt", ".webmanifest", ".woff2")


def seal_release(site: Site, sources: Sources, late: Collection[str]) -> None:
    """`late` is the code that the game can start without."""
    worker = read_text(sources.shell / SERVICE_WORKER)
    release_id = fingerprint(worker, *(site[address] for address in sorted(site)))
    tag = RELEASE_TAG.replace('""', f'"{release_id}"')
    site["index.html"] = site["index.html"].replace(RELEASE_TAG.encode(), tag.encode())
    release = {
        "id": release_id,
        "files": {address: _digest(site[address]) for address in sorted(site)},
        "extras": sorted(file for file in site if file in late or file.endswith(_EXTRA_TYPES)),
    }
    site[SERVICE_WORKER] = f"const RELEASE = {json.dumps(release, indent=1)};\n\n{worker}".encode()


def _digest(contents: bytes) -> str:
    return b64encode(sha256(contents).digest()).decode()
