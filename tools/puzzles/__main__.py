"""Mine puzzles from a folder of records, and add them to the game's.

Run it as `python -m tools.puzzles DIR`. A puzzle that is there already stays, since links name it.
"""

from __future__ import annotations

import argparse
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path

from tools.puzzles.mining import puzzle_in
from wizardduel.puzzles import mined
from wizardduel.puzzles.catalogue import THEMES, MinedPuzzle, catalogue
from wizardduel.simulation.interrupts import Interruptible
from wizardduel.simulation.workers import spread, usable_cores

_HEAD = '''"""Written by `python -m tools.puzzles`. Each row has the fields of a `MinedPuzzle`."""

# fmt: off
ROWS: list[tuple[str, int, tuple[str, ...], float, tuple[str, ...], str]] = [
'''


def module_text(puzzles: Iterable[MinedPuzzle]) -> str:
    rows = [
        f"({p.name!r}, {p.rating}, {p.themes}, {p.chance}, (\n"
        + "".join(f"    {action!r},\n" for action in p.solution)
        + f"), '''\\\n{p.scenario}'''),\n"
        for p in sorted(puzzles, key=lambda puzzle: (puzzle.rating, puzzle.name))
    ]
    return _HEAD + "\n".join(rows) + "]\n"


def _mine(themes: list[str], file: Path) -> Iterator[MinedPuzzle]:
    if puzzle := puzzle_in(file.read_text(encoding="utf-8"), themes):
        yield puzzle


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.puzzles", description=__doc__)
    parser.add_argument("records", type=Path, metavar="DIR", help="as `simulate --records` fills")
    parser.add_argument("--themes", nargs="+", choices=THEMES, default=list(THEMES), help="any of")
    parser.add_argument("--jobs", type=int, default=usable_cores(), metavar="N")
    arguments = parser.parse_args()
    puzzles = dict(catalogue())

    def add(puzzle: MinedPuzzle) -> None:
        puzzles.setdefault(puzzle.name, puzzle)
        Path(mined.__file__).write_text(module_text(puzzles.values()), encoding="utf-8")
        print(puzzle.name, puzzle.rating, *puzzle.themes, flush=True)

    files = sorted(arguments.records.glob("game-*.txt"))
    with Interruptible():
        spread(partial(_mine, arguments.themes), files, arguments.jobs, add)
    print(f"There are now {len(puzzles)} puzzles.")


if __name__ == "__main__":
    main()
