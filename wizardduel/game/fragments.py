"""The `key=value&…` part of a link, read as it arrives after a trip through a messenger.

`urllib.parse` would do the percent-encoding, but importing it slows the page's start.
"""

from __future__ import annotations

import re
from collections.abc import Iterator

MAX_LINK_LENGTH = 200_000

# iMessage and Signal break a link at a run of more than 301 letters and digits.
LONGEST_RUN = 250

# How many times over a messenger may have percent-encoded a link.
MOST_LAYERS = 2

# What a sentence around a link, or Markdown, may leave on its end.
TRAILING_PUNCTUATION = " \t\r\n.,;:!?)]}>'\"*/\\_~`|-–—…»”’。、，！？）」"  # noqa: RUF001

# The patterns are left for `re` to compile when first used, since most starts have no link.
_EQUALS = r"=|%(?:25)?3[Dd]"
_TRACKER = r"[?#](?=utm_\w+=|(?:fbclid|gclid|igshid|igsh|si|ref|s)=)"


def percent_encoded(text: str) -> str:
    """Keep only short runs of letters and digits, since messengers end a link at much else."""
    return "".join(
        chr(byte) if byte < 128 and chr(byte).isalnum() and place % LONGEST_RUN else f"%{byte:02X}"
        for place, byte in enumerate(text.encode(), 1)
    )


def percent_decoded(text: str) -> str:
    """A percent sign that begins no code stands for itself. See also `has_broken_character`."""
    return re.sub(
        r"(?:%[0-9A-Fa-f]{2})+",
        lambda codes: bytes.fromhex(codes[0].replace("%", "")).decode(errors="surrogateescape"),
        text,
    )


def has_broken_character(decoded: str) -> bool:
    """Codes that are not UTF-8 are kept as surrogates, so that a tracker's cannot spoil a link."""
    return any("\ud800" <= character <= "\udfff" for character in decoded)


def bare_word(value: str) -> str:
    """An option's value without the spaces, punctuation and trackers that it picked up."""
    word = re.split("[?#&]", percent_decoded(percent_decoded(value)), maxsplit=1)[0]
    return "".join(word.split()).rstrip(TRAILING_PUNCTUATION).lower()


def number_in(text: str) -> int | str:
    """The text itself if it is no small whole number, so that a check can quote it."""
    return int(text) if text.isascii() and text.isdigit() and len(text) < 9 else text


def read_fields(link: str) -> dict[str, str]:
    """The fields of a whole link, or of just its fragment. The first of a repeated key counts."""
    if len(link) > MAX_LINK_LENGTH:
        raise ValueError(
            f"this link is too large to open: it holds more than {MAX_LINK_LENGTH:,} characters"
        )
    fields: dict[str, str] = {}
    if link:
        # A wrapped line may be indented, or quoted as in an email.
        unwrapped = "".join(line.lstrip("> \t").rstrip() for line in link.splitlines())
        for key, value in _pairs(_fragment_of(unwrapped), MOST_LAYERS):
            fields.setdefault(key, value)
    return fields


def _fragment_of(link: str) -> str:
    """A bare fragment begins with a key, and a later # belongs to a value such as `c# minor`."""
    if re.match(rf"#?[\w-]+(?:{_EQUALS})", link):
        return link.removeprefix("#")
    # A message may hold a # of its own before the address begins.
    address = link.split("://", 1)[-1]
    return re.split("#" if "#" in address else "%(?:25)?23", address, maxsplit=1)[-1]


def _pairs(fragment: str, layers: int) -> Iterator[tuple[str, str]]:
    fragment = re.sub(_TRACKER, "&", re.sub("&(?:amp;)+", "&", fragment))
    # In `salt & pepper`, the & begins no field.
    for field in re.split(r"&(?!(?: |%20)[^&=]*(?:&|$))", fragment):
        equals = re.search(_EQUALS, field)
        if equals and equals[0] != "=" and layers:
            # Some messengers encode the fragment again, the = and & signs included.
            yield from _pairs(percent_decoded(field), layers - 1)
            continue
        key, _, value = field.partition("=")
        key = "".join(percent_decoded(percent_decoded(key)).split())
        if key := key.lstrip("#?/!").lower().replace("_", "-"):
            yield key, percent_decoded(value.replace("+", " "))
