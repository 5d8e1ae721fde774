"""Written by `python -m tools.puzzles`. Each row has the fields of a `MinedPuzzle`."""

ROWS: list[tuple[str, int, tuple[str, ...], float, tuple[str, ...], str]] = []
