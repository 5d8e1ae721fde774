"""Keeping the result of one try at a puzzle. Only a first try is rated."""

from __future__ import annotations

import time

from web.features.puzzles.progress import Progress
from web.features.puzzles.rating import rating_after
from web.storage.entries import NewerEntry, stored_time
from web.storage.puzzle_results import HINTED, MISSED, SOLVED, PuzzleResult, add_result
from web.storage.save_store import TIMES, StorageRefused, Store
from wizardduel.puzzles.catalogue import MinedPuzzle


class Attempt:
    """A first try is stored as missed at its first final action, so that leaving gains nothing.

    `problem` says why the result could not be stored, if it could not.
    """

    def __init__(self, store: Store, puzzle: MinedPuzzle) -> None:
        self.progress = Progress(store)
        self.is_first = puzzle.name not in self.progress.tried
        self.has_hint = False
        self.problem = ""
        self._store, self._puzzle = store, puzzle
        self._first_try: PuzzleResult | None = None

    @property
    def is_rated(self) -> bool:
        return self.is_first and not (self._first_try and self._first_try.first_try == HINTED)

    @property
    def rating_change(self) -> int:
        """What the puzzle's first try has done to the rating."""
        others = (one for name, one in self.progress.results.items() if name != self._puzzle.name)
        return round(self.progress.rating.points) - round(rating_after(others).points)

    def note_hint(self) -> None:
        self.has_hint = True
        self._begin(HINTED)

    def note_final_action(self, *, has_solved: bool) -> None:
        self._begin(MISSED)
        if not has_solved or self.has_hint:
            return
        if self._first_try:
            self._keep(self._first_try.but(first_try=SOLVED, is_solved=True))
        elif earlier := self.progress.results.get(self._puzzle.name):
            self._keep(earlier.but(is_solved=True))

    def _begin(self, first_try: str) -> None:
        if self._first_try or not self.is_first:
            return
        # Another tab may have begun this puzzle meanwhile.
        self.progress = Progress(self._store)
        self.is_first = self._puzzle.name not in self.progress.tried
        if self.is_first:
            # A clock that has been put back must not reorder the results.
            times = [result.tried_at + 1 for result in self.progress.results.values()]
            now = min(max([stored_time(time.time()), *times]), TIMES[-1])
            self._first_try = PuzzleResult(now, self._puzzle.rating, first_try, is_solved=False)
            self._keep(self._first_try)

    def _keep(self, result: PuzzleResult) -> None:
        try:
            add_result(self._store, self._puzzle.name, result)
        except StorageRefused as refusal:
            self.problem = f"Storage {refusal}, so this result will be lost when the page closes."
        except NewerEntry:
            self.problem = "A newer release has stored a result for this puzzle, and that stands."
        self.progress = Progress(self._store)
