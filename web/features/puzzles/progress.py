"""What the player has done of the rated puzzles, and which should come next."""

from __future__ import annotations

from collections.abc import Sequence

from web.features.puzzles.rating import rating_after
from web.storage.puzzle_results import PuzzleResult, read_results
from web.storage.save_store import Store
from wizardduel.puzzles.catalogue import MinedPuzzle, catalogue

# What may be practised, besides a theme.
MISSES = "missed"


class Progress:
    """A reading of the store. `results` are by name, earliest first."""

    def __init__(self, store: Store) -> None:
        found = read_results(store)
        readable = sorted((one.tried_at, name, one) for name, one in found.items() if one)
        self.results: dict[str, PuzzleResult] = {name: one for _, name, one in readable}
        self.tried = found.keys()
        self.unreadable = len(found) - len(readable)
        self.rating = rating_after(self.results.values())

    def is_solved(self, puzzle: MinedPuzzle) -> bool:
        return puzzle.name in self.results and self.results[puzzle.name].is_solved

    def puzzles_of(self, practice: str) -> list[MinedPuzzle]:
        """Those of a theme, those that were tried and are still unsolved, or for "" all."""
        puzzles = catalogue().values()
        if practice == MISSES:
            return [p for p in puzzles if p.name in self.results and not self.is_solved(p)]
        return [p for p in puzzles if not practice or practice in p.themes]

    def next_puzzle(self, practice: str = "", opened: Sequence[str] = ()) -> MinedPuzzle | None:
        """The nearest to the player's rating: untried if any is, and else unsolved if any is.

        Those `opened` in this visit, latest last, go to the back of the queue.
        """
        turns = {name: turn for turn, name in enumerate(opened, 1)}

        def place(puzzle: MinedPuzzle) -> tuple[float, ...]:
            name, gap = puzzle.name, abs(puzzle.rating - self.rating.points)
            is_open = name in opened[-1:]
            return is_open, name in self.tried, self.is_solved(puzzle), turns.get(name, 0), gap

        return min(self.puzzles_of(practice), key=place, default=None)
