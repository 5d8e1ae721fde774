"""Which shortcut a key stands for, whatever the keyboard's layout."""

from __future__ import annotations

from collections.abc import Container
from typing import Any
from unicodedata import name

# What these keys type on a US keyboard.
_SIGNS = {
    "BracketLeft": "[",
    "BracketRight": "]",
    "Comma": ",",
    "Period": ".",
    "Slash": "/",
    "Minus": "-",
    "Equal": "+",
}
# Layouts put all sorts of signs on these three.
_BORROWED = ("Slash", "Minus", "Equal")
_HEBREW_W = ("'", "KeyW")


def key_name(event: Any, shortcuts: Container[str]) -> str:
    """In lower case. A Latin letter or a sign among the `shortcuts` counts wherever it lies.

    The row of digits, and the keys of other alphabets, count as on a US keyboard.
    """
    key, code = str(event.key).lower(), str(event.code)
    is_bare = not (event.shiftKey or event.getModifierState("AltGraph"))
    if is_bare and code.startswith("Digit"):
        return code[-1]
    if key in shortcuts or not key:
        return key
    is_foreign = not (key.isascii() or name(key[0], "").startswith("LATIN"))
    if code.startswith("Key"):
        return code[-1].lower() if is_foreign or (key, code) == _HEBREW_W else key
    is_spare = is_bare and code in _BORROWED and not key.isalpha()
    return _SIGNS.get(code, key) if is_foreign or is_spare else key
