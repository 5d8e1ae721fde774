"""A position as text, so that a long game resumes without being replayed.

A snapshot is only a short cut. It is not a stored format: any release may refuse another's, and
the record is then replayed instead.
"""

from __future__ import annotations

import json
from contextlib import suppress
from hashlib import sha256
from typing import Any

from wizardduel.base.grid import MAX_SIDE
from wizardduel.base.value import Struct
from wizardduel.game.game import Game, Played
from wizardduel.game.records import Record, read_record
from wizardduel.game.setup import Setup
from wizardduel.model.state import State
from wizardduel.model.terrain import Block, Terrain


def _plain(value: object) -> object:
    if isinstance(value, Struct):
        return {"": value.tag, **{name: _plain(getattr(value, name)) for name in value.fields}}
    return [_plain(part) for part in value] if isinstance(value, (tuple, list)) else value


def _revived(value: Any) -> Any:
    if isinstance(value, list):
        return tuple([_revived(part) for part in value])
    if not isinstance(value, dict):
        return value
    kind = Struct.registry[value.pop("")]
    if tuple(value) != kind.fields:
        raise ValueError(f"{kind.tag} has changed since this snapshot was taken")
    return kind(*map(_revived, value.values()))


def _seal(setup: Setup, actions: list[str], body: str) -> str:
    """Ties the snapshot to the game that led to it."""
    return sha256("\n".join([repr(setup), *actions, body]).encode()).hexdigest()[:16]


def take_snapshot(game: Game, count: int | None = None) -> str:
    """Of the position after `count` of the actions in `history`, or else after them all.

    Choose one from which nothing can be taken back, since it keeps no earlier positions.
    """
    state = game.state if count is None else game.state_after(count)
    count = len(game.history) - 1 if count is None else count
    actions = game.notation()[: len(game.skipped) + count]
    portable = state.but(ruleset=None, units=tuple(state.units.values()))
    body = json.dumps([game.history[count].work, _plain(portable)], separators=(",", ":"))
    return f"{len(actions)} {_seal(game.setup, actions, body)} {body}"


def resume(record_text: str, snapshot: str) -> Game:
    """The same game as `Game.from_record` gives, but with the early history left unread."""
    record = read_record(record_text)
    # Another release may have kept anything in a field of the same name, and failed in any way.
    with suppress(Exception):
        game = _from_snapshot(record, snapshot)
        if game and game.checksum() == record.checksum:
            return game
    return Game.from_record(record_text)


def _from_snapshot(record: Record, snapshot: str) -> Game | None:
    count, seal, body = snapshot.split(" ", 2)
    actions = [action for _, action in record.actions]
    skipped = actions[: int(count)]
    if seal != _seal(record.setup, skipped, body):
        return None
    work, portable = _revived(json.loads(body))
    state: State = portable.but(
        ruleset=record.setup.ruleset(),
        units={unit.id: unit for unit in portable.units},
        steps=list(portable.steps),
        events=[],
    )
    if not _can_be_drawn(state.terrain):
        return None
    game = Game.midway(record.setup, state, [Played(None, (), work)], skipped)
    game.fast_forward(actions[len(skipped) :])
    return game


def _can_be_drawn(terrain: Terrain) -> bool:
    """The checksum would find the others out too, but only after drawing a map without end."""
    shapes: list[Terrain | Block] = [terrain, *terrain.blocks]
    if any(max(shape.width, shape.height) > MAX_SIDE for shape in shapes):
        return False
    return not any(hazard.squares & ~terrain.table for hazard in terrain.hazards)
