"""Adding another device's saved duels."""

from __future__ import annotations

import re
from collections import defaultdict
from contextlib import suppress
from itertools import chain, count

from web.storage.merging import Outcome
from web.storage.save_store import PREFIX, Save, SaveStore, Store
from wizardduel.game.records import Record, read_record
from wizardduel.game.snapshots import resume


class DuelMerger:
    """For one import. Of two versions of a duel, one that simply continues the other stands.

    Otherwise both are kept, as `a1` and `a1-copy2`.
    """

    def __init__(self) -> None:
        self._ids: dict[object, list[str]] | None = None

    def add(self, store: Store, name: str, text: str) -> list[Outcome]:
        saves, game_id, imported = SaveStore(store), name.removeprefix(PREFIX), Save.from_text(text)
        record, ids = read_record(imported.record), self._ids_by_key(saves)
        keys = [*_keys(game_id, imported), (imported.record, imported.seats)]
        versions = [each for key in keys for each in ids[key]]
        earlier = None
        for own_id in versions:
            with suppress(ValueError):
                own = Save.from_text(saves.text(own_id) or "")
                if {own.seat, imported.seat} == {1, 2}:
                    continue
                if own.record == imported.record or _continues(own, record):
                    return [Outcome.PRESENT]
                if not earlier and _continues(imported, read_record(own.record)):
                    earlier = own_id
        if earlier:
            saves.put(earlier, text)
            return [Outcome.UPDATED]
        copies = (f"{_first_id(game_id)}-copy{number}" for number in count(2))
        free_id = next(each for each in chain([game_id], copies) if saves.text(each) is None)
        saves.put(free_id, text)
        for key in _keys(free_id, imported):
            ids[key].append(free_id)
        return [Outcome.ADDED if free_id == game_id else Outcome.DOUBLED]

    def _ids_by_key(self, saves: SaveStore) -> dict[object, list[str]]:
        """Read once, since a device may have a thousand duels."""
        if self._ids is None:
            self._ids = defaultdict(list)
            for entry in saves.entries():
                if save := entry.save:
                    # A duel that came as a file of its own has lost all its ids.
                    nameless = [] if save.duel_id else [(save.record, save.seats)]
                    for key in (*_keys(entry.id, save), *nameless):
                        self._ids[key].append(entry.id)
        return self._ids


def _first_id(game_id: str) -> str:
    return re.sub(r"-copy\d+$", "", game_id)


def _keys(game_id: str, save: Save) -> list[object]:
    """What the versions of a duel share. By link, each device has made up its own id."""
    by_link = [(save.duel_id, save.seat)] if save.seat and save.duel_id else []
    return [_first_id(game_id), *by_link]


def _continues(save: Save, start: Record) -> bool:
    """Raises `ValueError` if it would, but does not open: a damaged duel replaces nothing."""
    whole = read_record(save.record)
    own, begun = ([action for _, action in each.actions] for each in (whole, start))
    if whole.setup != start.setup or own[: len(begun)] != begun:
        return False
    resume(save.record, save.snapshot)
    return True
