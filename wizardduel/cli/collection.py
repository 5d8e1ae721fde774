"""Read a table of miniatures, and print what was understood."""

from __future__ import annotations

import argparse
import codecs
import json
import sys
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from math import ceil
from pathlib import Path
from typing import Any

from wizardduel.cli.files import read_file_and_encoding
from wizardduel.collection.collections import Collection
from wizardduel.collection.importing.armour import DESCENDING, DIRECTIONS
from wizardduel.collection.importing.lists import MonsterList, read_list
from wizardduel.collection.summaries import summary
from wizardduel.content import EDITIONS, LATEST_EDITION
from wizardduel.game.decoding import CODE_PAGES, UNICODE
from wizardduel.model.ruleset import Kind

_RULESET = EDITIONS[LATEST_EDITION]
_CODE_PAGE_NAMES = ", ".join(sorted(CODE_PAGES))
_UNCLEAR_ARMOUR = (
    "its armour classes could run either way; "
    "give --armour ascending if higher is better, or --armour descending if lower is"
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    source = parser.add_mutually_exclusive_group(required=True)
    source.add_argument("file", metavar="FILE", type=Path, nargs="?", help="a table, such as CSV")
    source.add_argument("--standard", action="store_true", help="take the built-in drawers")
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="print JSON only")
    form.add_argument("--csv", action="store_true", help="print a tidy table for a spreadsheet")
    parser.add_argument(
        "--armour",
        choices=DIRECTIONS,
        help="which way armour class runs: ascending if higher is better",
    )
    parser.add_argument(
        "--encoding",
        type=_code_page,
        metavar="NAME",
        help=f"how to read a file that is not Unicode, in place of a guess: {_CODE_PAGE_NAMES}",
    )


def run(arguments: argparse.Namespace) -> int:
    understood, encoding = (
        read_file_and_encoding(
            arguments.file, partial(_understand, arguments.armour), arguments.encoding
        )
        if arguments.file
        else (MonsterList(Collection.standard(_RULESET)), "utf-8")
    )
    collection, is_for_a_program = understood.collection, arguments.csv or arguments.json
    if arguments.csv:
        # As bytes, so that the table is UTF-8 whatever the terminal's encoding is.
        sys.stdout.buffer.write(collection.spreadsheet().encode())
    elif arguments.json:
        print(json.dumps(summary(collection, _RULESET)))
    else:
        print(*_lines(summary(collection, _RULESET)), sep="\n")
        if encoding not in UNICODE and not arguments.encoding:
            print(f"Its letters were read as {encoding}. If names look wrong, give --encoding.")
    for remark in _remarks(understood, is_armour_chosen=bool(arguments.armour)):
        print(remark, file=sys.stderr if is_for_a_program else sys.stdout)
    return 0


def _code_page(name: str) -> str:
    with suppress(LookupError):
        "".encode(name)  # Some codecs, such as rot13, are not for text.
        return codecs.lookup(name).name
    raise argparse.ArgumentTypeError(f"{name!r} is not one of {_CODE_PAGE_NAMES}")


def _understand(armour: str | None, text: str) -> MonsterList:
    """Refuses the list with everything that is wrong with it."""
    understood = read_list(text, _RULESET, armour)
    causes = [_UNCLEAR_ARMOUR] if understood.is_armour_unclear else []
    if causes := [*causes, *map(str, understood.faults)]:
        raise ValueError(". ".join(causes))
    return understood


def _remarks(understood: MonsterList, *, is_armour_chosen: bool) -> Iterator[str]:
    if understood.armour == DESCENDING and not is_armour_chosen:
        yield "Armour class was read as descending. If higher is better, give --armour ascending."
    yield from map(str, understood.notes)
    if understood.unused:
        yield f"Columns that were not used: {', '.join(map(repr, understood.unused))}"


def _lines(understood: dict[str, Any]) -> Iterator[str]:
    die = understood["die"]
    yield f"A marker rolls a d{die}."
    for drawer in understood["drawers"]:
        kinds = drawer["kinds"]
        odds = f"face {drawer['face']}, each kind 1 in {die * len(kinds):,}" if kinds else "empty"
        yield f"{drawer['name']} ({odds})"
        yield from (f"  {kind['name']}: {_figures(kind)}" for kind in kinds)


def _figures(kind: dict[str, Any]) -> str:
    if kind["hit_dice"] is None:
        return "a character, rolled when it is found"
    bonus = f"{kind['hp_bonus']:+}" if kind["hp_bonus"] else ""
    size = kind["hit_dice"]
    if kind["hit_die"] != Kind.hit_die and (kind["hit_die"] != 4 or size >= 1 or bonus):
        size = f"{ceil(size)}d{kind['hit_die']}"
    figures = "hit dice {0}{1} ({hp} hp), AC {ac}, to hit {to_hit:+}, damage {damage}"
    notes = ["built in"] if kind["built_in"] else kind["powers"]
    return figures.format(size, bonus, **kind) + (f" ({', '.join(notes)})" if notes else "")
