"""The boards on this device: one entry each, so that a damaged one cannot spoil the rest."""

from __future__ import annotations

import json
import re
import time
from itertools import chain, count

from web.features.editor.draft import MAX_NAME_LENGTH, Draft
from web.storage.save_store import StorageRefused, Store, ids_in, new_id, parsed_entry
from wizardduel.base.value import Value

FORMAT_VERSION = 1
PREFIX = "board:"


class SavedBoard(Value):
    """One stored board. A damaged one has a `problem`, and its `text` is the entry as it stands."""

    id: str
    text: str
    name: str = "A damaged board"
    saved_at: int = 0  # milliseconds since 1970
    problem: str = ""

    @classmethod
    def from_entry(cls, board_id: str, entry: str) -> SavedBoard:
        match parsed_entry(entry):
            case {"format": int(version)} if version > FORMAT_VERSION:
                return cls(board_id, entry, problem="it needs a newer release")
            case {"format": 1, "scenario": str(text), "name": str(name), "saved_at": int(at)}:
                return cls(board_id, text, name, at)
        return cls(board_id, entry, problem="its entry is cut off or altered")

    def draft(self) -> Draft:
        if self.problem:
            raise ValueError(self.problem)
        return Draft.read(self.text)


class BoardStore:
    """Reads and writes the editor's boards.

    What the store refuses stays in `unstored` while the page lives, and `refusal` says why.
    """

    def __init__(self, store: Store) -> None:
        self.unstored: dict[str, str] = {}
        self.refusal = ""
        self._store = store

    def boards(self) -> list[SavedBoard]:
        """The latest first."""
        ids = {*ids_in(self._store, PREFIX), *self.unstored}
        found = filter(None, map(self.board, sorted(ids)))
        return sorted(found, key=lambda board: -board.saved_at)

    def free_name(self, name: str) -> str:
        """The name, with a number added if a board has it already."""
        taken = {board.name for board in self.boards()}
        numbered = (f"{_stem(name)} {number}" for number in count(2))
        return next(each for each in chain([name], numbered) if each not in taken)

    def board(self, board_id: str) -> SavedBoard | None:
        entry = self.unstored.get(board_id) or self._store.read(PREFIX + board_id)
        return None if entry is None else SavedBoard.from_entry(board_id, entry)

    def keep(self, draft: Draft, over: SavedBoard | None = None) -> SavedBoard:
        """Store a draft `over` a board. If another tab has changed that, both are kept."""
        is_ours = over and self.board(over.id) in (None, over)
        board_id = over.id if over and is_ours else new_id()
        fields = {"name": draft.name, "scenario": draft.text, "saved_at": int(time.time() * 1000)}
        entry = json.dumps({"format": FORMAT_VERSION, **fields})
        self.unstored[board_id] = entry
        self._store_the_unstored()
        return SavedBoard.from_entry(board_id, entry)

    def admit(self, draft: Draft) -> SavedBoard:
        """The entry for a board from elsewhere: one that holds just that, or else a new one."""
        numbered = re.compile(re.escape(_stem(draft.name)) + r" \d+")
        for board in sorted(self.boards(), key=lambda board: board.name != draft.name):
            is_namesake = board.name == draft.name or numbered.fullmatch(board.name)
            if is_namesake and board.text == draft.but(name=board.name).text:
                return board
        return self.keep(draft.but(name=self.free_name(draft.name)))

    def remove(self, board_id: str) -> None:
        self.unstored.pop(board_id, None)
        self._store.remove(PREFIX + board_id)
        self._store_the_unstored()

    def _store_the_unstored(self) -> None:
        for board_id, entry in list(self.unstored.items()):
            try:
                self._store.write(PREFIX + board_id, entry)
                del self.unstored[board_id]
            except StorageRefused as refusal:
                self.refusal = str(refusal)


def _stem(name: str) -> str:
    """The name, cut short enough to take a number."""
    return name[: MAX_NAME_LENGTH - 4].strip()
