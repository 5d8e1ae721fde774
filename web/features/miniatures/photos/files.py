"""Photos as a file. `docs/formats.md` describes it."""

from __future__ import annotations

import json
import re
from base64 import b64decode, b64encode
from collections.abc import Iterable

from web.features.miniatures.photos.assigning import MAX_PHOTOS
from web.storage.list_files import entries_in, list_file
from web.storage.photo_index import DIGEST, digest_of
from wizardduel.base.value import Value
from wizardduel.collection.names import checked_name

FORMAT_VERSION = 1
MAX_JPEG_BYTES = 150_000
MAX_JPEG_SIDE = 1_024
MAX_FILE_BYTES = 64_000_000
TITLE = "wizard-duel photos"

_FRAME_MARKERS = (0xC0, 0xC1, 0xC2)


class Photo(Value):
    """`key` is the `photo_key` of the kind that is called `name`."""

    name: str
    key: str
    jpeg: bytes

    @property
    def picture(self) -> str:
        return digest_of(self.jpeg)


def write_photos(photos: Iterable[Photo]) -> str:
    lines = (
        json.dumps({"name": photo.name, "kind": photo.key, "jpeg": b64encode(photo.jpeg).decode()})
        for photo in photos
    )
    return list_file("photos", FORMAT_VERSION, lines)


def refuse_a_huge_file(size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise ValueError(f"a file of photos may have at most {MAX_FILE_BYTES // 10**6} MB")


def read_photos(data: bytes) -> list[Photo]:
    """All of them, or a `ValueError` that names the line or the photo at fault."""
    refuse_a_huge_file(len(data))
    entries = entries_in(_parsed(data), "photos", FORMAT_VERSION, MAX_PHOTOS)
    return [_photo(number, entry) for number, entry in enumerate(entries, 1)]


def _parsed(data: bytes) -> object:
    try:
        return json.loads(data)
    except json.JSONDecodeError as error:
        if TITLE in error.doc:
            raise ValueError(f"it is cut off or altered at line {error.lineno}") from None
    except (ValueError, RecursionError):
        pass
    return None


def _photo(number: int, entry: object) -> Photo:
    match entry:
        case {"name": str(name), "kind": str(key), "jpeg": str(text)} if re.fullmatch(DIGEST, key):
            try:
                return Photo(checked_name("kind", name), key, checked_jpeg(text))
            except ValueError as error:
                raise ValueError(f"in photo {number}, {error}") from None
    raise ValueError(f"photo {number} must have a name, a kind and a jpeg")


def checked_jpeg(text: str) -> bytes:
    """From base 64."""
    try:
        jpeg = b64decode(text, validate=True)
    except ValueError:
        jpeg = b""
    side = _longer_side(jpeg)
    if not side or not jpeg.endswith(b"\xff\xd9"):
        raise ValueError("the picture is broken")
    if len(jpeg) > MAX_JPEG_BYTES or side > MAX_JPEG_SIDE:
        raise ValueError(
            f"the picture is over {MAX_JPEG_BYTES:,} bytes or {MAX_JPEG_SIDE:,} pixels"
        )
    return jpeg


def _longer_side(jpeg: bytes) -> int:
    """From the header, or 0. A small file may claim a size that would take gigabytes to show."""
    place = 2 if jpeg.startswith(b"\xff\xd8") else len(jpeg)
    while place + 9 <= len(jpeg) and jpeg[place] == 0xFF:
        if jpeg[place + 1] in _FRAME_MARKERS:
            return max(int.from_bytes(jpeg[at : at + 2]) for at in (place + 5, place + 7))
        place += 2 + int.from_bytes(jpeg[place + 2 : place + 4])
    return 0
