import json

import pytest

from tests.support.stores import MemoryStore
from web.features.saved_duels import files
from web.features.saved_duels.files import exported
from web.storage.preferences import Preferences
from web.storage.save_store import SaveStore, StorageRefused
from web.storage.seats import TWO_PEOPLE, Seats
from web.storage.session import Session
from wizardduel import Game
from wizardduel.ai.levels import LEVELS
from wizardduel.game.decoding import decoded
from wizardduel.game.game_files import game_in, is_link

SCENARIO = 'map = """\n1......\n......2\n"""\n'
AGAINST = Seats(("archmage", "person"))


@pytest.fixture
def store():
    return MemoryStore()


@pytest.fixture
def saves(store):
    return SaveStore(store)


def game_after(*actions):
    game = Game.from_scenario(SCENARIO)
    for action in actions:
        game.play(action)
    return game


def saved(saves, *actions, seat=0, seats=TWO_PEOPLE):
    session = Session(saves, game_after(), seats, seat=seat)
    session.save()
    for action in actions:
        session.game.play(action)
        session.save()
    return session


def kept(saves):
    return sorted(Session.resume(saves, entry).game.notation() for entry in saves.entries())


def test_a_resumed_game_can_still_take_back_this_turns_moves(saves):
    session = saved(saves, "move 1,1 2,1", "end", "end", "move 2,1 3,1")
    game = Session.resume(saves, saves.entry(session.id)).game
    assert game.skipped == ("move 1,1 2,1", "end")
    game.undo()
    assert game.record() == game_after("move 1,1 2,1", "end", "end").record()


def test_two_tabs_that_disagree_keep_both_games(saves):
    first = saved(saves, "end")
    second = Session.resume(saves, saves.entry(first.id))
    for session, action in ((first, "move 7,2 6,2"), (second, "move 7,2 5,2")):
        session.game.play(action)
        session.save()
    assert kept(saves) == [["end", "move 7,2 5,2"], ["end", "move 7,2 6,2"]]


def test_saving_carries_on_in_the_same_place_once_there_is_room_again(saves, store):
    session = saved(saves)
    store.is_full = True
    session.game.play("end")
    with pytest.raises(StorageRefused):
        session.save()
    assert kept(saves) == [["end"]]
    assert kept(SaveStore(store)) == [[]]
    store.is_full = False
    session.save()
    assert kept(SaveStore(store)) == [["end"]]


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ('{"format": 1, "rec', "not in one piece"),
        ("[]", "not in one piece"),
        ('{"format": 1}', "lost its record"),
        ('{"format": 2, "record": ""}', "newer release"),
    ],
)
def test_a_damaged_save_is_reported_and_kept_and_the_rest_open(saves, store, text, problem):
    good = saved(saves, "end")
    store["game:bad"] = text
    with pytest.raises(ValueError, match=problem):
        Session.resume(saves, saves.entry("bad"))
    assert [entry.id for entry in saves.unfinished()] == [good.id]
    assert store["game:bad"] == text


@pytest.mark.parametrize("field", ["snapshot", "title", "saved_at", "seat", "is_over", "players"])
def test_damage_to_anything_but_the_record_loses_no_move(saves, store, field):
    session = saved(saves, "end", "move 7,2 6,2")
    name = f"game:{session.id}"
    store[name] = json.dumps({**json.loads(store[name]), field: ["junk"]})
    assert kept(saves) == [["end", "move 7,2 6,2"]]


def test_a_save_keeps_who_plays_each_side(saves):
    entry = saves.entry(saved(saves, "end", seats=AGAINST).id)
    session = Session.resume(saves, entry)
    assert (session.seats, session.sides) == (AGAINST, (2,))
    assert entry.save.title == "Wizard 1 the archmage against Wizard 2"
    assert saves.holding(entry.save.record, AGAINST) == entry
    assert saves.holding(entry.save.record, TWO_PEOPLE) is None


@pytest.mark.parametrize(
    ("players", "sides"),
    [(None, (1, 2)), ("adept", (1, 2)), ("random, demigod", (1, 2)), ("x, Adept", (1,))],
)
def test_a_seat_that_is_not_saved_or_not_known_goes_to_a_person(saves, store, players, sides):
    game_id = saved(saves, "end", seats=AGAINST).id
    fields = {**json.loads(store[f"game:{game_id}"]), "players": players}
    store[f"game:{game_id}"] = json.dumps({k: v for k, v in fields.items() if v is not None})
    assert Session.resume(saves, saves.entry(game_id)).sides == sides


@pytest.mark.parametrize("seats", [TWO_PEOPLE, AGAINST])
def test_an_export_keeps_the_seats_and_is_still_a_record(saves, seats):
    session = saved(saves, "end", seats=seats)
    text = exported(session.game.record(), seats)
    assert Game.from_record(text).record() == session.game.record()
    for file in (text, saves.text(session.id)):
        assert files.session_in(file, saves).seats == seats


def test_a_duel_that_was_only_watched_is_kept_but_not_resumed_unasked(saves):
    mine = saved(saves, seats=AGAINST)
    saved(saves, seats=Seats(("adept", "adept")))
    assert len(saves.unfinished()) == 2
    assert [entry.id for entry in saves.awaiting_a_person()] == [mine.id]


def test_preferences_are_remembered_and_survive_junk_or_a_full_store(store):
    watching = Seats(("adept", "adept"))
    store.update({"level": "junk", "speed-watching": "0"})
    chosen = Preferences(store)
    assert (chosen.level, chosen.speed(watching)) == (next(iter(LEVELS)), 1)
    chosen.level = "adept"
    chosen.keep_speed(watching, 10)
    later = Preferences(store)
    assert (later.level, later.speed(watching), later.speed(AGAINST)) == ("adept", 10, 1)
    store.is_full = True
    later.level = "archmage"
    assert later.seats == Seats(("person", "archmage"))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_records_scenarios_and_raw_saves_are_all_imported(saves, encoding):
    session = saved(saves, "end")
    texts = session.game.record(), saves.text(session.id), f"# see https://x.test/#a\n{SCENARIO}"
    read = [decoded(text.replace("\n", "\r\n").encode(encoding)) for text in texts]
    assert not any(map(is_link, read))
    assert [game_in(text).notation() for text in read] == [["end"], ["end"], []]


@pytest.mark.parametrize(
    "text",
    ["#board=a", "#check=0abcdef&board=a", "Your move! https://x.test/?a=1#turn=abc", " #game=a"],
)
def test_a_link_is_found_in_a_message(text):
    assert is_link(text)


@pytest.mark.parametrize("key", ["tower", "daily", "puzzle", "lesson"])
def test_a_link_to_something_to_play_is_found_bare_or_in_a_chat(key):
    for text in (f"#{key}=a", f"[12:03] Ada: https://x.test/#{key}=a"):
        assert is_link(text)
        with pytest.raises(ValueError, match="offers a new duel"):
            game_in(text)


@pytest.mark.parametrize(
    ("data", "problem"),
    [(b"hello", "not a link"), (b"\x89PNG\0", "not UTF-8"), (b" " * 5_000_000, "too large")],
    ids=["prose", "picture", "huge"],
)
def test_other_files_are_refused_with_the_cause(data, problem):
    with pytest.raises(ValueError, match=problem):
        game_in(decoded(data))
