"""The names that players give, and when two of them are the same."""

from __future__ import annotations

import re
import unicodedata

from wizardduel.collection.limits import MAX_NAME_LENGTH

# Stands for the name in the row of a drawer that holds nothing yet.
EMPTY = "(empty)"
# Such as `#NAME?`, which a spreadsheet saves in place of a name that it took for a formula.
SPREADSHEET_ERROR = r"#(?:[A-Z/0]{3,}[?!]|N/A)"

_MOST_QUOTED = 40
# Marks that come along unseen with pasted text, or that would reverse the words around a name.
_UNSEEN = dict.fromkeys((0xAD, 0x200B, 0x200E, 0x200F, 0x2060, 0xFEFF))
_UNSEEN |= dict.fromkeys((*range(0x202A, 0x202F), *range(0x2066, 0x206A)))


def quoted(text: str) -> str:
    return repr(text if len(text) <= _MOST_QUOTED else f"{text[:_MOST_QUOTED]}…")


def tidied(text: str) -> str:
    """With single spaces, and with accents in their usual form."""
    if not text.isascii():
        text = unicodedata.normalize("NFC", text.translate(_UNSEEN))
    return " ".join(text.split())


def folded(name: str) -> str:
    """The same for `Hill Giant.` and `hill-giant`, from any keyboard."""
    if not name.isascii():
        name = unicodedata.normalize("NFKC", name).replace("\u2019", "'")
    return (name.rstrip(".") or name).casefold().replace(" ", "-")


def checked_name(what: str, text: str) -> str:
    name = tidied(text)
    if not name.strip("-\u2013\u2014") or name.lower() == EMPTY:
        raise ValueError(f"a {what} needs a name")
    if re.fullmatch(SPREADSHEET_ERROR, name):
        raise ValueError(f"{quoted(name)} is a spreadsheet's error, where a {what}'s name belongs")
    if len(name) > MAX_NAME_LENGTH:
        raise ValueError(f"the name {quoted(name)} has more than {MAX_NAME_LENGTH} characters")
    if not name.isprintable() and any(unicodedata.category(c) in ("Cc", "Cs") for c in name):
        raise ValueError(f"the name {quoted(name)} has a character that cannot be shown")
    return name
