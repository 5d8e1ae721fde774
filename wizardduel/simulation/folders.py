"""A run's records on disk: one file a game, which alone says all that is needed to resume.

Each file is an ordinary record with two comments. One holds the run and the outcome, so that
reading it back needs no replay. The other is a digest of the rest, which shows any damage.
"""

from __future__ import annotations

import json
import os
import re
from contextlib import suppress
from dataclasses import asdict, dataclass
from functools import cache
from hashlib import sha256
from itertools import count
from pathlib import Path

import wizardduel
from wizardduel.game.checking import shown
from wizardduel.game.game import Game
from wizardduel.game.records import MAX_RECORD_LENGTH
from wizardduel.simulation.matches import Match, Run
from wizardduel.simulation.outcomes import Conduct, Outcome

_NAME = re.compile(r"game-(?!0{5})([0-9]{5}|[1-9][0-9]{5,})\.txt")
_SUMMARY = "# simulated: "
_DIGEST = "# digest: "
_DIGITS = 16
_NO_BEARING_ON_GAMES = ("cli", "site")


class OtherRunError(ValueError):
    """Carrying on would mix the games of two runs."""

    def __init__(self, file: Path, reason: str) -> None:
        super().__init__(file, reason)

    def __str__(self) -> str:
        return "{} is from another run: {}; use another folder".format(*self.args)


class DamagedRecordError(ValueError):
    """A file that is not as it was written."""


@dataclass(frozen=True)
class Saved:
    """`code` is the `code_digest()` of the program that played the game."""

    number: int
    record: str
    outcome: Outcome
    code: str


@cache
def code_digest() -> str:
    """Changes whenever the rules, the players or the scoring may have."""
    package, digest = Path(wizardduel.__file__).parent, sha256()
    for file in sorted(package.glob("*/**/*.py"), key=Path.as_posix):
        if file.relative_to(package).parts[0] not in _NO_BEARING_ON_GAMES:
            digest.update(file.read_bytes())
    return digest.hexdigest()[:_DIGITS]


def _record_lines(text: str) -> list[str]:
    return [line for line in map(str.strip, text.split("\n")) if line[:1] not in ("", "#")]


def _comment(text: str, label: str) -> str:
    return text.partition(f"\n{label}")[2].partition("\n")[0].strip()


def _digest(summary: str, lines: list[str]) -> str:
    return sha256("\n".join((summary, *lines)).encode()).hexdigest()[:_DIGITS]


@dataclass(frozen=True)
class Folder:
    path: Path
    run: Run

    def file(self, number: int) -> Path:
        return self.path / f"game-{number + 1:05}.txt"

    def numbers(self) -> list[int]:
        """The games that have a file, sound or not."""
        names = (file.name for file in self.path.glob("game-*"))
        return sorted(int(found[1]) - 1 for found in map(_NAME.fullmatch, names) if found)

    def write(self, saved: Saved) -> None:
        facts = {"game": saved.number + 1, **asdict(self.run), "code": saved.code}
        summary = json.dumps({**facts, "outcome": asdict(saved.outcome)})
        title, *rest = lines = _record_lines(saved.record)
        comments = _SUMMARY + summary, _DIGEST + _digest(summary, lines)
        draft = self.path / f".draft-{os.getpid()}"
        try:
            draft.write_text("\n".join((title, *comments, *rest, "")), "utf-8", newline="\n")
            draft.replace(self.file(saved.number))
        finally:
            draft.unlink(missing_ok=True)

    def read(self, number: int) -> Saved:
        file = self.file(number)
        with file.open(encoding="utf-8-sig", errors="replace") as stream:
            text = stream.read(MAX_RECORD_LENGTH + 1)
        summary = _comment(text, _SUMMARY)
        if _comment(text, _DIGEST) != _digest(summary, _record_lines(text)):
            if self._is_another_game(number, text):
                raise OtherRunError(file, "it is a sound record, but not of this game")
            raise DamagedRecordError(f"{file} is cut off or damaged")
        facts = json.loads(summary)
        house = tuple(facts.get("house_rules", ()))
        self._check_run(file, Run(tuple(facts["players"]), facts["seed"], facts["classic"], house))
        if facts["game"] != number + 1:
            raise DamagedRecordError(f"{file} is a copy of game {facts['game']}")
        try:
            players = tuple(Conduct(**conduct) for conduct in facts["outcome"]["players"])
            outcome = Outcome(**facts["outcome"] | {"players": players})
        except (KeyError, TypeError):
            raise OtherRunError(file, "another release scored it") from None
        return Saved(number, text, outcome, facts["code"])

    def set_aside(self, number: int) -> Path:
        """Move a damaged file out of the way, and say where to."""
        file = self.file(number)
        places = (file.with_suffix(f".damaged-{copy}") for copy in count(1))
        return file.rename(next(place for place in places if not place.exists()))

    def _is_another_game(self, number: int, text: str) -> bool:
        with suppress(ValueError):
            return Game.from_record(text).setup != Match(self.run, number).opening().setup
        return False

    def _check_run(self, file: Path, theirs: Run) -> None:
        ours = self.run
        if theirs.players != ours.players:
            were, are = ",".join(theirs.players), ",".join(ours.players)
            raise OtherRunError(file, f"its players are {were}, not {are}")
        if theirs.seed != ours.seed:
            raise OtherRunError(file, f"its seed is {shown(theirs.seed)}, not {shown(ours.seed)}")
        if theirs.classic != ours.classic:
            raise OtherRunError(file, "it is Classic" if theirs.classic else "it is not Classic")
        if theirs.house_rules != ours.house_rules:
            were, are = (",".join(run.house_rules) or "none" for run in (theirs, ours))
            raise OtherRunError(file, f"its house rules are {were}, not {are}")
