"""Which miniatures count as met, how that is stored, and the shelf that shows it."""

import json
import re

import pytest

from tests.collection.tables import many_kinds
from tests.corpus.entries import text_of
from tests.support.positions import RULES, friend, position
from tests.support.stores import MemoryStore
from web.features.reference.earlier_duels import read_earlier_duels
from web.features.reference.shelf import MET, NOT_MET, Shelf
from web.storage.met import Met, MetRecorder
from web.storage.save_store import SaveStore
from web.storage.seats import Seats
from web.storage.session import Session
from wizardduel import Game
from wizardduel.collection.collections import Collection
from wizardduel.game.records import read_record


class CountingStore(MemoryStore):
    uses = 0

    def names(self):
        self.uses += 1
        return super().names()


def saved(store, game, seats="person, person"):
    session = Session(SaveStore(store), game, Seats.from_text(seats))
    session.save()
    return session


def kinds_on(game):
    return {unit.kind for unit in game.state.units.values()}


def found_in(store):
    found = set()
    list(read_earlier_duels(store, found))
    return found


@pytest.mark.parametrize("name", ["brawl-03", "brawl-10", "brawl-12"])
def test_all_that_stood_on_the_table_is_met_both_in_play_and_from_the_save(name):
    record, store = read_record(text_of(f"records/{name}.txt")), CountingStore()
    session, recorder = saved(store, Game(record.setup)), MetRecorder(store)
    recorder.note(session)
    stood = kinds_on(session.game)
    for _, action in record.actions:
        session.game.play(action)
        recorder.note(session)
        stood |= kinds_on(session.game)
    assert stood - kinds_on(session.game), "some must have died"
    assert store.uses <= 2 * len(Met(store).kinds) < len(record.actions)
    assert stood <= Met(store).kinds < set(session.game.state.ruleset.kinds)
    assert found_in(store) == set(), "a duel that was followed is not replayed"

    earlier = MemoryStore()
    saved(earlier, session.game)
    assert found_in(earlier) == Met(earlier).kinds == Met(store).kinds
    assert found_in(earlier) == set()


def test_a_duel_that_is_only_watched_and_a_closed_marker_meet_nobody():
    store = MemoryStore()
    watched = saved(store, position("1o.2", o=friend("orc")), "adept, novice")
    MetRecorder(store).note(watched)
    assert found_in(store) == Met(store).kinds == set()
    hidden = Game.from_scenario("map = '1.A?B.2'\n[[marker]]\nat = [4, 1]\nholds = 'troll'")
    MetRecorder(store).note(saved(store, hidden))
    assert Met(store).kinds == {"wizard"}


def test_an_old_duel_that_is_resumed_still_has_its_early_rounds_read():
    store, record = MemoryStore(), read_record(text_of("records/brawl-03.txt"))
    game = Game(record.setup)
    game.fast_forward(action for _, action in record.actions[:-1])
    saves = SaveStore(store)
    resumed = Session.resume(saves, saves.entry(saved(store, game).id))
    MetRecorder(store).note(resumed)
    assert Met(store).kinds < found_in(store)


@pytest.mark.parametrize("text", ['{"format": 1, "kinds": ["tro', '{"format": 2}', "[]"])
def test_a_damaged_list_is_kept_and_the_saves_mend_it(text):
    store = MemoryStore({"met:1": text, "game:torn": json.dumps({"format": 1, "record": "?"})})
    saved(store, position("1o.2", o=friend("orc")))
    assert found_in(store) == Met(store).kinds == {"wizard", "orc"}
    assert (store["met:1"], Met(store).unreadable) == (text, {"1"})


def test_refused_marks_are_stored_once_there_is_room_and_two_tabs_lose_none():
    store = MemoryStore()
    orcs, ogres = (saved(store, position("1o.2", o=friend(kind))) for kind in ("orc", "ogre"))
    tab, other_tab = MetRecorder(store), MetRecorder(store)
    store.is_full = True
    tab.note(orcs)
    assert tab.unstored == {"wizard", "orc"}
    store.is_full = False
    other_tab.note(ogres)
    tab.note(orcs)
    assert (Met(store).kinds, tab.unstored) == ({"wizard", "orc", "ogre"}, set())


def labels(markup):
    return re.findall(r'aria-label="([^"]*), ((?:not )?met)"', markup)


def test_the_shelf_has_every_kind_once_and_says_which_are_met():
    shelf = Shelf(RULES, {"orc", "octopus", "a friend’s own"})
    assert shelf.summary() == f"2 of {len(RULES.kinds)} met"
    assert len(set(labels(shelf.markup()))) == len(labels(shelf.markup())) == len(RULES.kinds)
    assert labels(shelf.markup(MET)) == [("Orc", "met"), ("Octopus", "met")]
    assert [mark for _, mark in labels(shelf.markup(NOT_MET))] == ["not met"] * (
        len(RULES.kinds) - 2
    )
    assert "None yet" in Shelf(RULES, ()).markup(MET)


def test_a_large_collection_shows_only_so_many():
    ruleset = Collection.read(many_kinds(400), RULES).applied_to(RULES)
    markup = Shelf(ruleset, ()).markup()
    assert f"And {len(ruleset.kinds) - len(labels(markup))} more: search" in markup
