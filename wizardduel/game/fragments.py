"""The `key=value&…` part of a link, read as it arrives after a trip through a messenger.

`urllib.parse` would do the percent-encoding, but importing it slows the page's start.
"""

from __future__ import annotations

MAX_LINK_LENGTH = 100_000

# What a sentence around a link may leave on its end.
TRAILING_PUNCTUATION = " \t\r\n.,;:!?)]}>'\"*/…»”’。、，！？）"  # noqa: RUF001

_HEX_DIGITS = frozenset("0123456789abcdefABCDEF")
_TRACKERS = ("?utm_", "?fbclid=", "?gclid=", "?igshid=", "?igsh=", "?si=", "?ref=", "?s=")


def percent_encoded(text: str) -> str:
    """Keep only letters and digits, since messengers end a link at all sorts of punctuation."""
    return "".join(chr(b) if b < 128 and chr(b).isalnum() else f"%{b:02X}" for b in text.encode())


def percent_decoded(text: str) -> str:
    """A percent sign that begins no code stands for itself."""
    first, *coded = text.split("%")
    data = bytearray(first.encode(errors="replace"))
    for part in coded:
        if len(part) >= 2 and _HEX_DIGITS.issuperset(part[:2]):
            data += bytes.fromhex(part[:2]) + part[2:].encode(errors="replace")
        else:
            data += b"%" + part.encode(errors="replace")
    try:
        return data.decode()
    except UnicodeDecodeError:
        raise ValueError("this link is cut off or altered in the middle of a character") from None


def read_fields(link: str) -> dict[str, str]:
    """The fields of a whole link, or of just its fragment. The first of a repeated key counts."""
    if len(link) > MAX_LINK_LENGTH:
        raise ValueError(f"a link may have at most {MAX_LINK_LENGTH:,} characters")
    fragment = link.strip().split("#", 1)[-1]
    for tracker in _TRACKERS:
        fragment = fragment.replace(tracker, f"&{tracker[1:]}")
    # Some messengers encode the whole fragment again, the = and & signs included.
    for _ in range(2):
        if "=" not in fragment.partition("&")[0]:
            fragment = percent_decoded(fragment)
    fields: dict[str, str] = {}
    for field in fragment.replace("&amp;", "&").split("&"):
        key, _, value = field.partition("=")
        key = key.strip().lower().replace("_", "-")
        if key:
            fields.setdefault(key, percent_decoded(value.replace("+", " ")))
    return fields
