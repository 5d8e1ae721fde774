"""Read a table of miniatures, and print what was understood."""

from __future__ import annotations

import argparse
import codecs
import json
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from wizardduel.cli.files import read_file
from wizardduel.collection.collections import Collection
from wizardduel.collection.sheets import Sheet
from wizardduel.collection.summaries import summary
from wizardduel.content import EDITIONS, LATEST_EDITION
from wizardduel.game.decoding import CODE_PAGES, USUAL_CODE_PAGE

_RULESET = EDITIONS[LATEST_EDITION]
_CODE_PAGE_NAMES = ", ".join(sorted(CODE_PAGES))


def add_arguments(parser: argparse.ArgumentParser) -> None:
    source = parser.add_mutually_exclusive_group(required=True)
    source.add_argument("file", metavar="FILE", type=Path, nargs="?", help="a table, such as CSV")
    source.add_argument("--standard", action="store_true", help="take the built-in drawers")
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="print JSON only")
    form.add_argument("--csv", action="store_true", help="print a tidy table for a spreadsheet")
    parser.add_argument(
        "--encoding",
        type=_code_page,
        default=USUAL_CODE_PAGE,
        metavar="NAME",
        help=f"how to read a file that is not Unicode: %(default)s, or any of {_CODE_PAGE_NAMES}",
    )


def run(arguments: argparse.Namespace) -> int:
    collection, unused = (
        read_file(arguments.file, _understand, arguments.encoding)
        if arguments.file
        else (Collection.standard(_RULESET), [])
    )
    if arguments.csv:
        # As bytes, so that the table is UTF-8 whatever the terminal's encoding is.
        sys.stdout.buffer.write(collection.spreadsheet().encode())
    elif arguments.json:
        print(json.dumps(summary(collection, _RULESET)))
    else:
        print(*_lines(summary(collection, _RULESET)), sep="\n")
    if unused:
        stream = sys.stderr if arguments.csv or arguments.json else sys.stdout
        print("Columns that were not used:", ", ".join(map(repr, unused)), file=stream)
    return 0


def _code_page(name: str) -> str:
    with suppress(LookupError):
        if (code_page := codecs.lookup(name).name) in CODE_PAGES:
            return code_page
    raise argparse.ArgumentTypeError(
        f"{name!r} is not one of {_CODE_PAGE_NAMES}; leave it out for UTF-8 or UTF-16"
    )


def _understand(text: str) -> tuple[Collection, list[str]]:
    return Collection.read(text, _RULESET), Sheet(text).header.unused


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
    figures = "hit dice {hit_dice}{0}, AC {ac}, to hit {to_hit:+}, damage {damage}"
    notes = ["built in"] if kind["built_in"] else kind["powers"]
    return figures.format(bonus, **kind) + (f" ({', '.join(notes)})" if notes else "")
