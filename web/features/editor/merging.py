"""Adding another device's boards."""

from __future__ import annotations

from web.features.editor.board_store import BoardStore, SavedBoard
from web.features.editor.draft import NAME_LABEL
from web.storage.merging import Outcome
from web.storage.save_store import StorageRefused, Store


def add_board(store: Store, name: str, text: str) -> list[Outcome]:
    """One whose id or name is taken by a different board is kept beside it, with a number."""
    imported, boards = SavedBoard.from_entry(name, text), BoardStore(store)
    if imported.problem:
        raise ValueError(imported.problem)
    own = boards.boards()
    if store.read(name) is None and all(board.name != imported.name for board in own):
        store.write(name, text)
        return [Outcome.ADDED]
    if _unnamed(imported.text) in (_unnamed(board.text) for board in own):
        return [Outcome.PRESENT]
    is_new = boards.admit(imported.draft()) not in own
    if boards.unstored:
        raise StorageRefused(boards.refusal)
    return [Outcome.DOUBLED if is_new else Outcome.PRESENT]


def _unnamed(scenario: str) -> str:
    return scenario.partition("\n")[2] if scenario.startswith(NAME_LABEL) else scenario
