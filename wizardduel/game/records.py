"""A game as text: a header, then one action a line. `docs/formats.md` describes it."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from wizardduel.base.value import Value
from wizardduel.content import EDITIONS
from wizardduel.game import checking
from wizardduel.game.checking import known_name, one_of, plain_text, shown
from wizardduel.game.scenarios import MAX_SCENARIO_LENGTH, Scenario
from wizardduel.game.setup import (
    HAZARD_COUNTS,
    PATH_WIDTHS,
    BoardOptions,
    NewDuel,
    Setup,
    house_rules,
    known_edition,
    own_collection,
)
from wizardduel.game.wizards import WizardSheet
from wizardduel.model.ruleset import Ruleset
from wizardduel.model.units import SIDES

T = TypeVar("T")

FORMAT_VERSION = 1
MAX_RECORD_LENGTH = 1_000_000

_TITLE = "wizard-duel record"
_ACTIONS = "actions:"


class Record(Value):
    """A record that has been read, but not yet replayed. Each action has its line number."""

    setup: Setup
    actions: tuple[tuple[int, str], ...]
    checksum: str | None
    last_line: int


def _setup_fields(setup: Setup) -> dict[str, object]:
    if isinstance(setup, Scenario):
        return {"scenario": setup.text}
    if not isinstance(setup, NewDuel):
        raise TypeError(f"a record cannot hold a {setup.tag}")
    board = setup.board
    fields: dict[str, object] = {
        "board": board.seed,
        "size": board.size,
        "path-width": board.path_width,
        "hazards": board.hazards,
        "dice": setup.dice,
        "classic": setup.classic,
    }
    if names := setup.house.names():
        fields["house-rules"] = names
    if setup.collection:
        fields["collection"] = setup.collection.text()
    for side, sheet in enumerate(setup.wizards, 1):
        fields[f"wizard-{side}"] = sheet.to_json()
    return fields


def write_record(setup: Setup, actions: Iterable[object], checksum: str) -> str:
    fields = {"edition": setup.edition, **_setup_fields(setup), "checksum": checksum}
    header = (f"{key}: {json.dumps(value, ensure_ascii=False)}" for key, value in fields.items())
    return "\n".join((f"{_TITLE} {FORMAT_VERSION}", *header, _ACTIONS, *map(str, actions), ""))


class _Header:
    """The `key: value` lines of a record. Each key is read once, and any left over is a fault."""

    def __init__(self, lines: list[tuple[int, str]], last_line: int) -> None:
        self._last_line = last_line
        self._unread: dict[str, tuple[int, object]] = {}
        for number, line in lines:
            key, colon, value = line.partition(":")
            key = key.strip().lower()
            if not colon:
                raise ValueError(f'line {number}: expected "key: value", not {shown(line)}')
            if key in self._unread:
                raise ValueError(f"line {number}: {shown(key)} is given twice")
            try:
                self._unread[key] = (number, json.loads(value.strip()))
            except (ValueError, RecursionError):
                raise ValueError(
                    f"line {number}: the value of {shown(key)} is not valid JSON; "
                    "text goes in straight double quotes"
                ) from None

    def has(self, key: str) -> bool:
        return key in self._unread

    def take(self, key: str, check: Callable[[Any], T]) -> T:
        if key not in self._unread:
            raise ValueError(f"line {self._last_line}: the header above has no {key}")
        number, value = self._unread.pop(key)
        try:
            return check(value)
        except ValueError as error:
            raise ValueError(f"line {number} ({key}): {error}") from None

    def finish(self) -> None:
        for key, (number, _) in self._unread.items():
            raise ValueError(
                f"line {number}: the key {shown(key)} does not belong in this record, "
                "unless a newer release wrote it"
            )


def read_record(text: str) -> Record:
    numbered = enumerate(plain_text("record", text, MAX_RECORD_LENGTH).split("\n"), 1)
    lines = [(n, line.strip()) for n, line in numbered if line.strip()[:1] not in ("", "#")]
    _check_title(*(lines[0] if lines else (1, "")))
    divide = next((i for i, (_, line) in enumerate(lines) if line.lower() == _ACTIONS), None)
    if divide is None:
        raise ValueError(f'line {lines[-1][0]}: the record is cut off before its "{_ACTIONS}" line')
    header = _Header(lines[1:divide], lines[divide][0])
    edition = header.take("edition", known_edition)
    setup: Setup
    if header.has("scenario"):
        setup = header.take("scenario", lambda text: _scenario(edition, text))
    else:
        setup = _new_duel(header, edition)
    checksum = header.take("checksum", str).lower() if header.has("checksum") else None
    header.finish()
    return Record(setup, tuple(lines[divide + 1 :]), checksum, lines[-1][0])


def _check_title(number: int, line: str) -> None:
    title, _, version = " ".join(line.lower().split()).rpartition(" ")
    if title != _TITLE or not re.fullmatch("[1-9][0-9]*", version):
        raise ValueError(f'line {number}: a record begins with "{_TITLE} {FORMAT_VERSION}"')
    if version != str(FORMAT_VERSION):
        raise ValueError(
            f"line {number}: record format {version[:10]} needs a newer release of Wizard Duel"
        )


def _scenario(edition: int, text: object) -> Scenario:
    scenario = Scenario(edition, plain_text("scenario", text, MAX_SCENARIO_LENGTH))
    try:
        scenario.opening()
    except ValueError as error:
        raise ValueError(f"in the scenario, {error}") from None
    return scenario


def _seed(value: object) -> str:
    return checking.seed("a seed", value)


def _new_duel(header: _Header, edition: int) -> NewDuel:
    ruleset = EDITIONS[edition]
    board = BoardOptions(
        header.take("board", _seed),
        header.take("size", lambda value: known_name("size", value, ruleset.sizes)),
        header.take("path-width", lambda value: one_of("path width", value, PATH_WIDTHS)),
        header.take("hazards", lambda value: one_of("hazards", value, HAZARD_COUNTS)),
    )
    dice = header.take("dice", _seed)
    classic = header.take("classic", lambda value: checking.flag("classic", value))
    duel = NewDuel(edition, board, dice, classic)
    if header.has("house-rules"):
        duel = duel.but(house=header.take("house-rules", house_rules))
    if header.has("collection"):
        duel = duel.but(collection=header.take("collection", lambda v: own_collection(v, edition)))
    keys = [f"wizard-{side}" for side in SIDES]
    if not any(map(header.has, keys)):
        return duel
    wizards = (header.take(key, lambda value: _sheet(duel.ruleset(), value)) for key in keys)
    return duel.but(wizards=tuple(wizards))


def _sheet(ruleset: Ruleset, value: object) -> WizardSheet:
    return WizardSheet.from_json(value).checked(ruleset)
