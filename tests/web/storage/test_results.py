"""The record against each level of the computer."""

import json

import pytest

from tests.support.positions import position
from tests.support.stores import MemoryStore
from web.features.saved_duels.files import exported, session_in
from web.storage.preferences import Preferences
from web.storage.results import DRAW, LOSS, WIN, Result, Results, keep_result
from web.storage.save_store import SaveStore, StorageRefused
from web.storage.seats import Seats
from web.storage.session import Session
from web.text.players import about_player, player_options
from wizardduel import Game
from wizardduel.ai.levels import LEVELS
from wizardduel.game.roll_offs import settled

FIRST, SECOND, *_, LAST = LEVELS
AGAINST = Seats(("person", "adept"))


@pytest.fixture
def store():
    return MemoryStore()


def begun(store, seats=AGAINST, game=None):
    game = game or settled(Game.new("moss", "7", size="small").setup)
    session = Session(SaveStore(store), game, seats)
    session.result_id = session.id
    session.save()
    return session


def reopened(store):
    saves = SaveStore(store)
    return Session.resume(saves, saves.entries()[0])


def resign(store, session, side):
    if session.game.state.turn != side:
        session.game.play("end")
    session.game.play("resign")
    keep_result(store, session)
    session.save()


def record(store):
    return Results.read(store).against("adept")


@pytest.mark.parametrize("seats", [AGAINST, Seats(("adept", "person"))])
def test_each_ending_counts_for_the_person(store, seats):
    (person,) = seats.people
    resign(store, begun(store, seats), person)
    assert record(store) == [0, 1, 0]
    resign(store, begun(store, seats), 3 - person)
    drawn = begun(store, seats)
    keep_result(store, drawn)
    assert record(store) == [1, 1, 0]
    drawn.game.play("offer-draw")
    drawn.game.play(next(a for a in drawn.game.legal_actions() if "accept" in str(a)))
    keep_result(store, drawn)
    assert record(store) == [1, 1, 1]


def test_the_first_ending_stands_whatever_is_reopened_copied_or_imported(store):
    here = begun(store)
    other_tab, copy = reopened(store), Session(SaveStore(store), Game(here.game.setup), AGAINST)
    resign(store, here, 2)
    saved = store[f"game:{here.id}"]
    keep_result(store, reopened(store))
    resign(store, other_tab, 1)
    copy.game = settled(copy.game.setup)
    resign(store, copy, 1)
    for text in (saved, exported(here.game.record(), AGAINST)):
        elsewhere = MemoryStore()
        for device in (store, elsewhere):
            keep_result(device, session_in(text, SaveStore(device)))
        assert not elsewhere
    assert record(store) == [1, 0, 0]


def test_a_reloaded_duel_still_counts_and_one_that_storage_refused_counts_later(store):
    begun(store)
    session, store.is_full = reopened(store), True
    with pytest.raises(StorageRefused):
        resign(store, session, 1)
    store.is_full = False
    keep_result(store, session)
    assert record(store) == [0, 1, 0]


def test_only_one_person_against_one_level_on_a_generated_board_counts(store):
    for seats in (Seats(), Seats(("adept", "adept"))):
        resign(store, begun(store, seats), 1)
    resign(store, begun(store, game=position("1.A.2")), 2)
    assert Results.read(store) == Results((), 0)


@pytest.mark.parametrize(
    ("at_first", "turns", "wins"), [(Seats(), 0, 1), (Seats(), 1, 0), (AGAINST, 1, 1)]
)
def test_the_players_may_change_only_in_the_first_turn(store, at_first, turns, wins):
    session = begun(store, at_first)
    for _ in range(turns):
        session.game.play("end")
    session.change_players(AGAINST)
    resign(store, session, 2)
    assert record(store) == [wins, 0, 0]


@pytest.mark.parametrize("text", ["", "[", '{"format": 2}', Result(1, "oracle", WIN).text()])
def test_an_unreadable_result_is_kept_and_reported(store, text):
    session = begun(store)
    store[f"result:{session.id}"] = text
    resign(store, session, 2)
    resign(store, begun(store), 1)
    assert store[f"result:{session.id}"] == text
    told = about_player("adept", Results.read(store))
    assert "won 0, lost 1." in told
    assert "Kept but not counted: 1 result" in told


def after(*endings):
    texts = (Result(at, *ending).text() for at, ending in enumerate(endings))
    return Results.read(MemoryStore({f"result:{99 - n}": text for n, text in enumerate(texts)}))


@pytest.mark.parametrize(
    ("endings", "level"),
    [
        ([], FIRST),
        ([(FIRST, LOSS)] * 4, FIRST),
        ([(FIRST, WIN)], SECOND),
        ([(LAST, WIN), (FIRST, WIN)], LAST),
        ([(FIRST, WIN), *[(SECOND, LOSS)] * 3], FIRST),
        ([(FIRST, WIN), *[(LAST, LOSS)] * 3], SECOND),
        ([(FIRST, WIN), (SECOND, LOSS), (SECOND, DRAW), *[(SECOND, LOSS)] * 2], SECOND),
    ],
)
def test_the_suggested_level(endings, level):
    assert after(*endings).suggested_level() == level


def test_the_record_shows_where_an_opponent_is_chosen():
    results = after((FIRST, LOSS), (FIRST, WIN), (FIRST, WIN))
    assert f"Computer: {FIRST} 2–1" in player_options(results)
    assert about_player(FIRST, results).endswith(f"won 2, lost 1. Try the {SECOND} next.")
    assert about_player(SECOND, results) == about_player(SECOND, after()) == LEVELS[SECOND]


def test_an_ending_offers_a_harder_level_only_after_a_win_and_an_easier_after_a_loss():
    results = after((FIRST, WIN))
    for level in LEVELS:
        offered = [results.level_after(Result(0, level, each)) for each in (WIN, LOSS, DRAW)]
        assert offered == [
            SECOND if level == FIRST else None,
            SECOND if level not in (FIRST, SECOND) else None,
            None,
        ]


def test_a_newcomer_meets_the_novice_and_a_player_of_the_first_release_keeps_the_apprentice(store):
    name = f"game:{begun(store).id}"
    assert Preferences(store).level == "novice"
    store[name] = json.dumps({"format": 1, "record": json.loads(store[name])["record"]})
    assert Preferences(store).level == "apprentice"
