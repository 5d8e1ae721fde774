"""The address of a puzzle."""

from __future__ import annotations

from web.features.puzzles.progress import MISSES
from wizardduel.base.value import Value
from wizardduel.game.fragments import bare_word
from wizardduel.puzzles.catalogue import THEMES


class PuzzleLink(Value):
    """The address has the `practice`, so that a reload keeps it. A shared link has none."""

    name: str
    practice: str = ""

    @classmethod
    def from_fields(cls, fields: dict[str, str]) -> PuzzleLink:
        name, practice = (bare_word(fields.get(key, "")) for key in ("puzzle", "practice"))
        return cls(name, practice if practice in (*THEMES, MISSES) else "")

    def fragment(self) -> str:
        return f"puzzle={self.name}" + f"&practice={self.practice}" * bool(self.practice)
