"""Finding the miniatures of saved duels that were not followed as they were played."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress

from web.storage.met import Met, kinds_in
from web.storage.save_store import SaveStore, StorageRefused, Store
from wizardduel.game.game import Game
from wizardduel.game.records import read_record
from wizardduel.model.actions import IllegalAction

_ACTIONS_AT_A_TIME = 16


def read_earlier_duels(store: Store, found: set[str]) -> Iterator[None]:
    """Replay each such duel, a little at a time, and add its kinds to `found` and to the store.

    A damaged one counts as far as it can be replayed.
    """
    covered = Met(store).duels
    for entry in SaveStore(store).entries():
        if entry.id in covered or not (entry.save and entry.save.seats.people):
            continue
        kinds: set[str] = set()
        with suppress(ValueError, IllegalAction):
            record = read_record(entry.save.record)
            game, actions = Game(record.setup), [action for _, action in record.actions]
            kinds = kinds_in(game)
            for start in range(0, len(actions), _ACTIONS_AT_A_TIME):
                yield
                game.fast_forward(actions[start : start + _ACTIONS_AT_A_TIME])
                kinds |= kinds_in(game, start)
        found |= kinds
        with suppress(StorageRefused):
            Met(store).add(kinds, [entry.id])
        yield
