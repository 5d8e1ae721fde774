"""A duel that is stored in its owner's entry is played once, whatever the tabs do."""

import pytest

from tests.support.stores import MemoryStore
from web.storage.held_store import HeldStore
from web.storage.owned_session import OwnedSession
from web.storage.save_store import SaveStore, StorageRefused
from web.storage.seats import Seats
from wizardduel import Game
from wizardduel.model.actions import End, OfferDraw


class Owner:
    id, fragment, seats = "one", "thing=1", Seats(("person", "novice"))

    def __init__(self, store):
        self.store, self.endings = store, 0

    def record(self):
        return self.store.read("thing")

    def keep(self, game):
        self.endings += game.state.winner is not None
        self.store.write("thing", game.record())


@pytest.fixture
def device():
    return MemoryStore(thing=Game.from_scenario("map = '1.....2'").record())


def tab(device):
    store = HeldStore(device)
    return OwnedSession(SaveStore(device), store, Owner(store))


def play(session, action):
    session.game.play(action)
    session.save()


def test_it_is_no_saved_duel_and_its_ending_is_kept_once(device):
    session = tab(device)
    play(session, "resign")
    session.save()
    reloaded = tab(device)
    reloaded.save()
    assert list(device) == ["thing"]
    assert (session.owner.endings, reloaded.owner.endings) == (1, 0)
    assert reloaded.game.state.winner == 2


def test_a_tab_that_is_behind_stores_nothing_and_catches_up(device):
    first, second = tab(device), tab(device)
    play(first, "resign")
    play(second, "move 1,1 2,1")
    assert device == {"thing": first.game.record()}
    assert second.is_stale
    assert second.caught_up().game.state.winner == 2


def test_a_refused_move_is_held_until_there_is_room(device):
    session = tab(device)
    device.is_full = True
    for action in ("move 1,1 2,1", "resign"):
        with pytest.raises(StorageRefused):
            play(session, action)
    assert session.owner.record() == session.game.record() != device["thing"]
    device.is_full = False
    session.save()
    assert device["thing"] == session.game.record()
    assert not session.owner.store.unstored


def test_a_held_move_gives_way_to_what_another_tab_has_stored(device):
    first, second = tab(device), tab(device)
    device.is_full = True
    with pytest.raises(StorageRefused):
        play(first, "move 1,1 2,1")
    device.is_full = False
    play(second, "resign")
    play(first, "end")
    assert device["thing"] == second.game.record()


def test_no_draw_can_be_offered(device):
    assert tab(device).why_not([OfferDraw()])
    assert not tab(device).why_not([End()])
