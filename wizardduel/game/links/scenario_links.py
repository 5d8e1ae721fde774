"""A scenario as a URL's fragment. `docs/links.md` specifies the format."""

from __future__ import annotations

import zlib

from wizardduel.content import EDITIONS
from wizardduel.game.game import Game
from wizardduel.game.links import base62
from wizardduel.game.links.envelope import ALTERED, Envelope
from wizardduel.game.links.limits import MAX_UNPACKED_BYTES, OverLimit, check_limit
from wizardduel.game.scenarios import Scenario

_VERSION = 1
# In the envelope's place for a side, so that neither kind of link can pass for the other.
_SCENARIO = 3
_RAW_DEFLATE = -15


def scenario_fragment(text: str) -> str:
    deflater = zlib.compressobj(9, wbits=_RAW_DEFLATE)
    body = base62.from_bytes(deflater.compress(text.encode()) + deflater.flush())
    edition = Scenario.from_text(text).edition
    try:
        return "scenario=" + Envelope(_VERSION, edition, _SCENARIO, body).sealed()
    except OverLimit as limit:
        raise ValueError(f"this board is too large for a link: it needs {limit}") from None


def read_scenario_link(fields: dict[str, str]) -> str:
    """The text of a scenario that can be played. A `ValueError` names the cause."""
    try:
        return _playable_text(Envelope.opened(fields.get("scenario", "")))
    except OverLimit as limit:
        raise ValueError(f"this link is too large to open: it holds {limit}") from None


def _playable_text(envelope: Envelope) -> str:
    if envelope.version != _VERSION or envelope.edition not in EDITIONS:
        raise ValueError("this link needs a newer release. Reload the page, and try again")
    if envelope.for_side != _SCENARIO:
        raise ValueError(ALTERED)
    try:
        text = _inflated(base62.to_bytes(envelope.body)).decode()
        Game(Scenario.from_text(text).but(edition=envelope.edition))
    except OverLimit:
        raise
    except (ValueError, zlib.error) as error:
        problem = f"this link arrived whole, but this release cannot play it: {error}"
        raise ValueError(problem) from None
    return text


def _inflated(packed: bytes) -> bytes:
    inflater = zlib.decompressobj(_RAW_DEFLATE)
    data = inflater.decompress(packed, MAX_UNPACKED_BYTES + 1)
    check_limit(len(data), MAX_UNPACKED_BYTES, "bytes of data")
    if not inflater.eof or inflater.unused_data:
        raise ValueError("its data ends in the wrong place")
    return data
