"""Veterans as a file. `docs/formats.md` describes it."""

from __future__ import annotations

import json
from collections.abc import Iterable

from web.features.wizards.veterans.veteran import RULES, Payment, Veteran
from web.storage.list_files import entries_in, list_file
from wizardduel.game.checking import plain_text, shown, whole_number
from wizardduel.game.wizards import WizardSheet

FORMAT_VERSION = 1
MAX_FILE_LENGTH = 1_000_000
MAX_VETERANS = 500

_TITLE = "wizard-duel veterans"
_MOST_PAID = 1_000_000


def write_veterans(veterans: Iterable[Veteran]) -> str:
    entries = (
        {"wizard": veteran.sheet.to_json(), "paid": [p.field_values() for p in veteran.paid]}
        for veteran in veterans
    )
    lines = (json.dumps(entry, ensure_ascii=False) for entry in entries)
    return list_file("veterans", FORMAT_VERSION, lines)


def read_veterans(text: str) -> list[Veteran]:
    """All of them, or a `ValueError` that names the line or the veteran at fault."""
    parsed = _parsed(plain_text("file of veterans", text, MAX_FILE_LENGTH))
    entries = entries_in(parsed, "veterans", FORMAT_VERSION, MAX_VETERANS)
    return [_numbered(number, entry) for number, entry in enumerate(entries, 1)]


def _parsed(text: str) -> object:
    if _TITLE not in text:
        return None
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        hint = "; its straight quotes have become curly ones" * text.startswith("“", error.pos)
        raise ValueError(f"it is cut off or altered at line {error.lineno}{hint}") from None
    except (ValueError, RecursionError):
        return None


def _numbered(number: int, entry: object) -> Veteran:
    try:
        return _veteran(entry)
    except ValueError as error:
        raise ValueError(f"in veteran {number}, {error}") from None


def _veteran(entry: object) -> Veteran:
    match entry:
        case {"wizard": wizard, "paid": [*paid], **rest} if not rest:
            sheet = WizardSheet.from_json(wizard).checked(RULES)
            veteran = Veteran(sheet, tuple(map(_payment, paid)))
            if not veteran.id:
                raise ValueError("the wizard has no id")
            return veteran
    raise ValueError("there must be just a wizard and a list of the duels that were paid")


def _payment(entry: object) -> Payment:
    match entry:
        case [str(duel), *numbers] if duel.isascii() and len(numbers) == len(Payment.fields) - 1:
            return Payment(duel, *(whole_number("a payment", n, 0, _MOST_PAID) for n in numbers))
    raise ValueError(f"{shown(entry)} is not a duel with its experience, gold and level")
