"""Bytes as raw DEFLATE in base 62, which is how every link's body is spelled."""

from __future__ import annotations

import zlib
from collections.abc import Sequence

from wizardduel.game.links import base62
from wizardduel.game.links.limits import MAX_UNPACKED_BYTES, check_limit

_RAW_DEFLATE = -15


def packed(blocks: Sequence[bytes], primer: bytes = b"") -> str:
    """Each block gets codes of its own, and may point back into the `primer`."""
    deflater = zlib.compressobj(9, wbits=_RAW_DEFLATE, zdict=primer)
    start = b"".join(deflater.compress(b) + deflater.flush(zlib.Z_BLOCK) for b in blocks[:-1])
    return base62.from_bytes(start + deflater.compress(blocks[-1]) + deflater.flush())


def unpacked(body: str, primer: bytes = b"") -> bytes:
    inflater = zlib.decompressobj(_RAW_DEFLATE, zdict=primer)
    try:
        data = inflater.decompress(base62.to_bytes(body), MAX_UNPACKED_BYTES + 1)
    except zlib.error:
        raise ValueError("its data does not decompress") from None
    check_limit(len(data), MAX_UNPACKED_BYTES, "bytes of data")
    if not inflater.eof or inflater.unused_data:
        raise ValueError("its data ends in the wrong place")
    return data


def as_text(data: bytes) -> str:
    try:
        return data.decode(errors="surrogatepass")
    except UnicodeDecodeError:
        raise ValueError("its text is not UTF-8") from None
