"""A site in memory, with file names that change whenever their contents do."""

from __future__ import annotations

from hashlib import sha256
from pathlib import PurePosixPath

ASSETS = "assets"


def fingerprint(*parts: str | bytes) -> str:
    digest = sha256()
    for part in parts:
        digest.update(sha256(part.encode() if isinstance(part, str) else part).digest())
    return digest.hexdigest()[:12]


class Site(dict[str, bytes]):
    """The contents of each file, by its address relative to index.html."""

    def add_asset(self, name: str, contents: str | bytes) -> str:
        """Add a file under a hashed name, and return its address."""
        path = PurePosixPath(name)
        address = f"{ASSETS}/{path.stem}-{fingerprint(contents)}{path.suffix}"
        self[address] = contents.encode() if isinstance(contents, str) else contents
        return address

    def add_folder(self, name: str, files: dict[str, bytes]) -> str:
        """Add files that find each other by name, so that the folder must carry the hash."""
        address = f"{ASSETS}/{name}-{fingerprint(*files, *files.values())}"
        self.update({f"{address}/{file}": contents for file, contents in files.items()})
        return address


def from_assets(address: str) -> str:
    """An asset's address as the stylesheet or a script beside it must write it."""
    return "./" + address.removeprefix(f"{ASSETS}/")
