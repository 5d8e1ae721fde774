"""Gets a run's games, from its records where it can and by playing where it must."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

from wizardduel.simulation.folders import (
    DamagedRecordError,
    Folder,
    OtherRunError,
    Saved,
    code_digest,
)
from wizardduel.simulation.interrupts import uninterrupted
from wizardduel.simulation.matches import Match, Run
from wizardduel.simulation.progress import Progress
from wizardduel.simulation.totals import Totals
from wizardduel.simulation.workers import spread


class Simulation:
    """The first `games` games of a run. `totals` keeps up, so it survives an interruption."""

    def __init__(self, run: Run, games: int, records: Path | None = None) -> None:
        self.run = run
        self.games = games
        self.totals = Totals()
        self.games_read = 0
        self._folder = Folder(records, run) if records else None
        self._is_counted = bytearray(games)

    def play(self, jobs: int = 1) -> None:
        """Read back what is saved, and play the rest."""
        code = code_digest()
        if self._folder:
            self._resume(self._folder)
        missing = (Match(self.run, n) for n in range(self.games) if not self._is_counted[n])
        # Both games on a board go to one process, which generates the board once.
        boards = (tuple(pair) for _, pair in groupby(missing, lambda match: match.board))
        with Progress(" v ".join(self.run.players), self.games, self.totals.games) as progress:

            def receive(saved: Saved) -> None:
                # A worker that is not forked imports the code afresh, as it stands by then.
                if saved.code != code:
                    raise ValueError("the code has changed since this program started")
                with uninterrupted():
                    if self._folder:
                        self._folder.write(saved)
                    self._count(saved)
                progress.advance()

            spread(_play, boards, jobs, receive)

    def read(self) -> int:
        """Count what is saved, changing nothing. Returns how many games other code played."""
        by_other_code = 0
        for saved in self._saved(self._folder, resuming=False) if self._folder else ():
            by_other_code += saved.code != code_digest()
            self._count_read(saved)
        return by_other_code

    def _resume(self, folder: Folder) -> None:
        folder.path.mkdir(parents=True, exist_ok=True)
        for saved in self._saved(folder, resuming=True):
            self._count_read(saved)

    def _saved(self, folder: Folder, *, resuming: bool) -> Iterator[Saved]:
        """Every file is read, since even one past the last game may be from another run."""
        damaged = {}
        for number in folder.numbers():
            try:
                saved = folder.read(number)
            except DamagedRecordError as damage:
                if number < self.games:
                    damaged[number] = str(damage)
            else:
                if resuming and saved.code != code_digest():
                    reason = "the code of the rules or the players has changed since it was played"
                    raise OtherRunError(folder.file(number), reason)
                if number < self.games:
                    yield saved
        for number, fault in damaged.items():
            remedy = "left out"
            if resuming:
                remedy = f"kept as {folder.set_aside(number).name}, and played again"
            print(f"{fault}: {remedy}", file=sys.stderr)

    def _count(self, saved: Saved) -> None:
        self.totals.add(saved.outcome)
        self._is_counted[saved.number] = True

    def _count_read(self, saved: Saved) -> None:
        with uninterrupted():
            self._count(saved)
            self.games_read += 1


def _play(matches: tuple[Match, ...]) -> Iterator[Saved]:
    code = code_digest()
    for match in matches:
        try:
            game, outcome = match.play()
        except Exception as error:
            error.add_note(f"While playing {match}")
            raise
        yield Saved(match.number, game.record(), outcome, code)
