"""From the bytes of a record, a scenario or a table to its text."""

from __future__ import annotations

import json

# Room for the longest record or table, in any encoding.
MAX_FILE_BYTES = 4_000_004

# What a spreadsheet saves as plain "CSV" depends on the computer's language, and no file says.
CODE_PAGES = {
    "cp1252": "Western European",
    "mac-roman": "Western European, from a Mac",
    "cp1250": "Central European",
    "cp1257": "Baltic",
    "cp1254": "Turkish",
    "cp1258": "Vietnamese",
    "cp1251": "Cyrillic",
    "cp1253": "Greek",
    "cp1255": "Hebrew",
    "cp1256": "Arabic",
    "cp874": "Thai",
    "gbk": "Chinese, simplified",
    "cp950": "Chinese, traditional",
    "cp932": "Japanese",
    "cp949": "Korean",
}
USUAL_CODE_PAGE = "cp1252"

_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


def decoded(data: bytes, code_page: str = USUAL_CODE_PAGE) -> str:
    """Unicode in any of its forms, or else the code page."""
    if len(data) > MAX_FILE_BYTES:
        raise ValueError("it is too large: a file may have at most 1,000,000 characters")
    if data.startswith(_WORKBOOKS):
        raise ValueError("it is a workbook or an archive, not text; save a table as CSV")
    encoding = json.detect_encoding(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        before = error.object[: error.start]
        # A file that was UTF-8 up to here is damaged, and would only be garbled. But other
        # alphabets do pass for UTF-8 by chance, so whoever names one is believed.
        if encoding != "utf-8" or (code_page == USUAL_CODE_PAGE and not before.isascii()):
            raise _not_text(before.decode(encoding, "ignore"), code_page) from None
        text = data.decode(code_page, "replace").replace("\ufffd", "\0")
    if "\0" in text:
        raise _not_text(text.partition("\0")[0], code_page)
    return text


def is_unicode(data: bytes) -> bool:
    try:
        data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        return False
    return True


def _not_text(before: str, code_page: str) -> ValueError:
    line = before.count("\n") + 1
    alphabet = "Windows-1252" if code_page == USUAL_CODE_PAGE else CODE_PAGES[code_page]
    return ValueError(f"line {line} is not UTF-8, UTF-16 or {alphabet} text")
