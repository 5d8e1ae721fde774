"""What a newer release stored is refused as such, and is left as it is."""

import json

import pytest

from tests.corpus.entries import text_of
from tests.corpus.openers import OPENERS
from tests.support.stores import MemoryStore
from web.features.editor.board_store import BoardStore
from web.features.editor.draft import Draft
from web.features.miniatures.collection_store import CollectionStore
from web.features.wizards.veterans.files import read_veterans
from web.features.wizards.veterans.roster import Roster
from web.storage.save_store import SaveStore
from wizardduel import Game
from wizardduel.collection.collections import Collection
from wizardduel.content import EDITION_1, EDITIONS

LATER_TITLE = "wizard-duel collection 2\n"


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("records/classic.txt", "record 1", "record 2"),
        ("records/classic.txt", "edition: 1", "edition: 99"),
        ("records/exported-save.json", '"format": 1', '"format": 2'),
        ("scenarios/every-key.toml", "edition = 1", "weather = 'rain'\nedition = 99"),
        ("links/board-plain.txt", "&check=0", "&link-format=2&rain=1&check=1"),
        ("collections/home-made.csv", "drawer,", LATER_TITLE + "drawer,"),
        ("climbs/choosing.json", '"format": 1', '"format": 2'),
        ("climbs/choosing.json", '"edition": 2', '"edition": 99'),
        ("photos/home-made.json", '"version": 1', '"version": 2'),
        ("results/levels.json", '{\\"format\\": 1, \\"ended', '{\\"format\\": 2, \\"ended'),
        ("backups/everything.json", '"version": 1', '"version": 2'),
        ("veterans/three.json", '"version": 1', '"version": 2'),
    ],
)
def test_a_file_or_link_asks_for_a_newer_release(name, old, new):
    with pytest.raises(ValueError, match="newer release"):
        OPENERS[name.partition("/")[0]](text_of(name).replace(old, new))


def test_a_record_and_its_scenario_name_the_same_edition(monkeypatch):
    monkeypatch.setitem(EDITIONS, 99, EDITION_1.but(edition=99))
    with pytest.raises(ValueError, match="for edition 1, not 99"):
        Game.from_record(text_of("records/troll-bridge.txt").replace("edition: 1", "edition: 99"))


def test_stored_entries_are_kept_while_an_older_release_is_used():
    newer = {"collection": LATER_TITLE + "drawer,name\nbox,orc\n"}
    for name in ("storage/saves.json", "storage/own-table.json"):
        newer |= {
            key: text.replace('"format": 1', '"format": 2').replace('"version": 1', '"version": 2')
            for key, text in json.loads(text_of(name)).items()
            if ":" in key
        }
    store = MemoryStore(newer)
    boards, collection_store = BoardStore(store), CollectionStore(store, EDITION_1)
    problems = [entry.problem for entry in (*SaveStore(store).entries(), *boards.boards())]
    assert all("newer release" in problem for problem in (*problems, collection_store.warning()))
    assert Roster(store).unreadable() == ["v0", "v1"]

    boards.keep(Draft.blank(3, 3))
    collection_store.change(Collection.standard(EDITION_1))
    for veteran in read_veterans(text_of("veterans/three.json")):
        Roster(store).admit(veteran)
    assert set(newer.values()) <= set(store.values())
