"""The commands, and the parser that picks one."""

from __future__ import annotations

import argparse
from typing import NoReturn

from wizardduel.cli import board, build, collection, puzzles, replay, review, serve, simulate, tower

COMMANDS = {
    "build": build,
    "board": board,
    "simulate": simulate,
    "tower": tower,
    "puzzles": puzzles,
    "replay": replay,
    "review": review,
    "collection": collection,
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise ValueError(message)


def run(argv: list[str] | None) -> int:
    arguments = _parser().parse_args(argv)
    status: int = arguments.run(arguments)
    return status


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="wizardduel", description=serve.__doc__)
    serve.add_arguments(parser)
    parser.set_defaults(run=serve.run)
    commands = parser.add_subparsers(title="other commands", metavar="COMMAND")
    for name, module in COMMANDS.items():
        summary = (module.__doc__ or "").partition("\n")[0]
        command = commands.add_parser(name, help=summary, description=summary)
        module.add_arguments(command)
        command.set_defaults(run=module.run)
    return parser
