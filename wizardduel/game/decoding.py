"""From the bytes of a record, a scenario or a table to its text."""

from __future__ import annotations

import re

# Room for the longest record or table, in any encoding.
MAX_FILE_BYTES = 4_000_004

# What a spreadsheet saves as plain "CSV" depends on the computer's language, and no file says.
# Each is named as chardet names it.
CODE_PAGES = {
    "cp1252": "Western European",
    "mac-roman": "Western European, from a Mac",
    "cp1250": "Central European",
    "cp1257": "Baltic",
    "cp1254": "Turkish",
    "cp1258": "Vietnamese",
    "cp1251": "Cyrillic",
    "koi8-r": "Cyrillic, KOI8-R",
    "cp1253": "Greek",
    "cp1255": "Hebrew",
    "cp1256": "Arabic",
    "cp874": "Thai",
    "gb18030": "Chinese, simplified",
    "big5hkscs": "Chinese, traditional",
    "cp932": "Japanese",
    "cp949": "Korean",
}
UNICODE = (
    *("utf-8", "utf-8-sig"),
    *("utf-16", "utf-16-le", "utf-16-be"),
    *("utf-32", "utf-32-le", "utf-32-be"),
)

_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


def is_ascii_text(data: bytes) -> bool:
    """Whether there is nothing to detect, so that chardet need not be loaded."""
    return data.isascii() and b"\0" not in data


def encoding_of(data: bytes, code_page: str | None = None) -> str:
    """The form of Unicode that a file is in, or else the named or the likeliest code page."""
    if len(data) > MAX_FILE_BYTES:
        raise ValueError("it is too large: a file may have at most 1,000,000 characters")
    if data.startswith(_WORKBOOKS):
        raise ValueError("it is a workbook or an archive, not text; save a table as CSV")
    if is_ascii_text(data):
        return "utf-8"
    import chardet

    encoding = chardet.detect(
        data,
        max_bytes=MAX_FILE_BYTES,
        compat_names=False,
        include_encodings=(*UNICODE, *([code_page] if code_page else CODE_PAGES)),
        no_match_encoding=code_page or "cp1252",
    )["encoding"]
    if encoding is None:
        line = re.split(rb"[\0-\x08\x0e-\x1f]", data, maxsplit=1)[0].count(b"\n") + 1
        raise ValueError(f"line {line} is not UTF-8, UTF-16 or any other text")
    return encoding if encoding in UNICODE else code_page or encoding


def decoded(data: bytes, code_page: str | None = None) -> str:
    """A file's text. A `code_page` says how to read one that is not Unicode."""
    return text_in(data, encoding_of(data, code_page))


def text_in(data: bytes, encoding: str) -> str:
    """A file's text in this encoding. A `ValueError` names the first line that does not fit."""
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        line = error.object[: error.start].decode(encoding, "ignore").count("\n") + 1
        alphabet = CODE_PAGES.get(encoding, encoding.upper())
        raise ValueError(f"line {line} is not {alphabet} text") from None
