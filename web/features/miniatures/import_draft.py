"""A list that a player has offered, as it is understood before anything changes."""

from __future__ import annotations

from typing import TYPE_CHECKING

from wizardduel.game.decoding import UNICODE, encoding_of, text_in
from wizardduel.model.ruleset import Ruleset

if TYPE_CHECKING:
    from wizardduel.collection.importing.lists import MonsterList


class ImportDraft:
    """Pasted text or a file's bytes, with the player's answers about it.

    If it cannot be read at all, `understood` is None and `refusal` says why.
    """

    def __init__(self, ruleset: Ruleset, source: str | bytes, name: str = "") -> None:
        self._ruleset, self._source, self.name = ruleset, source, name
        self.code_page: str | None = None
        self.armour: str | None = None
        # Whether the list's figures win over those of a kind that the player has made.
        self.overwrites = False
        self.page = 0
        # The code page that the file was read in, or None if it has no need of one.
        self.read_as: str | None = None
        self.understood: MonsterList | None = None
        self.refusal = "there is nothing in it"
        if source:
            self._read()

    def choose_code_page(self, code_page: str) -> None:
        self.code_page = code_page
        self._read()

    def choose_armour(self, direction: str) -> None:
        self.armour = direction
        self._read()

    def choose_overwrite(self, overwrites: bool) -> None:
        self.overwrites = overwrites

    def turn_to(self, page: int) -> None:
        self.page = page

    def _read(self) -> None:
        # The page fetches the reader only once there is a list to read.
        from wizardduel.collection.importing.lists import read_list

        self.understood, self.refusal = None, ""
        try:
            self.understood = read_list(self._text(), self._ruleset, self.armour)
        except ValueError as error:
            self.refusal = str(error)

    def _text(self) -> str:
        if isinstance(self._source, str):
            return self._source
        encoding = encoding_of(self._source, self.code_page)
        self.read_as = None if encoding in UNICODE else encoding
        return text_in(self._source, encoding)
