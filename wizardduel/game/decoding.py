"""From the bytes of a record, a scenario or a table to its text."""

from __future__ import annotations

import json

# Room for the longest record or table, in any encoding.
MAX_FILE_BYTES = 4_000_004

_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


def decoded(data: bytes) -> str:
    """Unicode in any of its forms, or else Windows-1252."""
    if len(data) > MAX_FILE_BYTES:
        raise ValueError("it is too large: a file may have at most 1,000,000 characters")
    if data.startswith(_WORKBOOKS):
        raise ValueError("it is a workbook or an archive, not text; save a table as CSV")
    encoding = json.detect_encoding(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        before = error.object[: error.start]
        # A file that was UTF-8 up to here is damaged, and would only be garbled.
        if encoding != "utf-8" or not before.isascii():
            raise _not_text(before.decode(encoding, "ignore")) from None
        text = data.decode("cp1252", "replace").replace("\ufffd", "\0")
    if "\0" in text:
        raise _not_text(text.partition("\0")[0])
    return text


def _not_text(before: str) -> ValueError:
    line = before.count("\n") + 1
    return ValueError(f"line {line} is not UTF-8, UTF-16 or Windows-1252 text")
