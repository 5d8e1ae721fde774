"""Print the board that a seed makes."""

from __future__ import annotations

import argparse
import json

from wizardduel.game.setup import BoardOptions


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("seed", metavar="SEED", help="any text")
    parser.add_argument("--size", default="standard", help="small, standard (the default) or large")
    parser.add_argument("--path-width", type=int, default=1, metavar="N", help="1 (default) or 2")
    parser.add_argument("--hazards", type=int, default=1, metavar="N", help="0, 1 (default) or 2")
    parser.add_argument("--json", action="store_true", help="print JSON only")


def run(arguments: argparse.Namespace) -> int:
    options = BoardOptions.checked(
        arguments.seed, arguments.size, arguments.path_width, arguments.hazards
    )
    rows = options.layout().rows()
    if arguments.json:
        print(json.dumps({"width": len(rows[0]), "height": len(rows), "map": rows}))
    else:
        print(*rows, sep="\n")
    return 0
