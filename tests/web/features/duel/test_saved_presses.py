"""Undo takes back a whole press after a reload."""

import json

import pytest

from tests.support.positions import friend, position
from tests.support.stores import MemoryStore
from web.features.duel.controller import DuelController
from web.storage.save_store import SaveStore
from web.storage.session import Session


def controller_of(session):
    return DuelController(
        session.game, lambda *change: session.save(), follow_ons=session.follow_ons
    )


def advanced():
    """In its second round, so that it resumes from a snapshot."""
    saves = SaveStore(MemoryStore())
    session = Session(saves, position("1ooo........... ..............2", o=friend("orc")))
    controller = controller_of(session)
    for command in ("end", "end", "move 1,1 1,2", "advance"):
        controller.enter(command)
    assert len(session.game.notation()) == 6
    return saves, session.id


def test_an_advance_is_taken_back_whole():
    saves, game_id = advanced()
    session = Session.resume(saves, saves.entry(game_id))
    assert session.game.skipped
    controller_of(session).undo()
    assert session.game.notation() == ["end", "end", "move 1,1 1,2"]


@pytest.mark.parametrize(
    ("field", "left"),
    [
        ({}, 5),
        ({"follow_ons": "4 five"}, 5),
        ({"follow_ons": [5]}, 5),
        ({"follow_ons": "0 1 2 3 4 5 9"}, 2),
    ],
)
def test_a_save_without_its_presses_or_with_damaged_ones_opens(field, left):
    saves, game_id = advanced()
    fields = json.loads(saves.text(game_id))
    del fields["follow_ons"]
    saves.put(game_id, json.dumps(fields | field))
    session = Session.resume(saves, saves.entry(game_id))
    controller_of(session).undo()
    assert len(session.game.notation()) == left
