"""Which saved duel a link belongs to. Each store is a device."""

import json

import pytest

from tests.support.stores import MemoryStore
from web.features.review.rematch import rematch_id, with_sides_swapped
from web.features.saved_duels import files
from web.features.saved_duels.files import exported
from web.features.saved_duels.turn_links import deliver
from web.storage.save_store import SaveStore
from web.storage.seats import TWO_PEOPLE, Seats
from web.storage.session import Session
from wizardduel import Game
from wizardduel.game.fragments import read_fields
from wizardduel.game.links import GameLink, game_fragment, read_game_link

STORY = 'map = """\n1......\n......2\n"""\n'


@pytest.fixture
def ada():
    return SaveStore(MemoryStore())


@pytest.fixture
def bo():
    return SaveStore(MemoryStore())


def game_after(*actions):
    game = Game.from_scenario(STORY)
    for action in actions:
        game.play(action)
    return game


def saved(saves, *actions, seats=TWO_PEOPLE, **by_link):
    session = Session(saves, game_after(*actions), seats, **by_link)
    session.save()
    return session


def kept(saves):
    return sorted(Session.resume(saves, entry).game.notation() for entry in saves.entries())


def sent(session, *actions):
    """Its link, after these actions."""
    for action in actions:
        session.game.play(action)
    if not session.seat:
        session.send_to_a_friend()
    session.save()
    return "#" + game_fragment(session.game, 3 - session.seat, session.duel_id)


def received(saves, link):
    delivery = deliver(saves, read_game_link(read_fields(link)))
    delivery.session.save()
    return delivery


def without_id(*actions, side):
    return "#" + game_fragment(game_after(*actions), side)


def test_sending_takes_the_seat_that_does_not_move_next(ada, bo):
    mine = saved(ada)
    delivery = received(bo, sent(mine, "end"))
    assert Session.resume(ada, ada.entry(mine.id)).sides == (1,)
    assert (delivery.is_news, delivery.session.sides, delivery.notice) == (True, (2,), "")
    assert received(ada, sent(delivery.session, "end")).session.id == mine.id
    assert kept(ada) == kept(bo) == [["end", "end"]]


def test_a_story_sent_a_second_time_is_a_second_duel(ada, bo):
    first = received(bo, sent(saved(ada), "end")).session
    answer = sent(first, "end")
    again = saved(ada)
    second = received(bo, sent(again, "end"))
    assert (second.is_news, second.notice) == (True, "")
    assert received(ada, sent(second.session, "move 7,2 6,2", "end")).session.id == again.id
    assert received(ada, answer).session.id != again.id
    assert kept(ada) == kept(bo) == [["end", "end"], ["end", "move 7,2 6,2", "end"]]


def test_a_story_that_is_out_by_link_is_not_reopened_in_place_of_a_new_one(ada):
    first = saved(ada)
    sent(first)
    assert files.place_in(ada, Session(ada, game_after()))[0].id != first.id


@pytest.mark.parametrize("copy_id", [None, ""], ids=["copy with an id", "copy without"])
@pytest.mark.parametrize("duel_id", ["abc", ""], ids=["duel with an id", "duel without"])
@pytest.mark.parametrize("practised", [[], ["end"], ["end", "end"], ["resign"]])
def test_a_practice_copy_never_takes_the_friends_link(ada, practised, duel_id, copy_id):
    real = saved(ada, "end", seat=1, duel_id=duel_id)
    copy = saved(ada, "end", *practised, duel_id=copy_id)
    before = ada.text(copy.id)
    delivery = received(ada, "#" + game_fragment(game_after("end", "end"), 1, duel_id))
    assert (delivery.session.id, delivery.is_news, delivery.notice) == (real.id, True, "")
    assert ada.text(copy.id) == before


@pytest.mark.parametrize(("seat", "duel_id"), [(0, ""), (1, ""), (1, "abc")])
def test_a_link_without_an_id_finds_its_duel(ada, seat, duel_id):
    mine = saved(ada, "end", seat=seat, duel_id=duel_id)
    session = received(ada, without_id("end", "end", side=1)).session
    assert (session.id, session.seat, session.duel_id) == (mine.id, 1, duel_id)
    assert kept(ada) == [["end", "end"]]


def test_a_save_without_an_id_learns_it_from_the_next_link(bo):
    mine = saved(bo, "end", "end", seat=2, duel_id="")
    session = received(bo, "#" + game_fragment(game_after(*["end"] * 3), 2, "abc")).session
    assert (session.id, session.duel_id) == (mine.id, "abc")


def test_a_save_without_an_id_does_not_make_an_old_link_of_a_new_duel(ada, bo):
    saved(bo, "end", "resign", seat=2, duel_id="")
    assert received(bo, sent(saved(ada), "end")).notice == ""
    assert kept(bo) == [["end"], ["end", "resign"]]


def test_a_link_never_takes_over_a_duel_against_the_computer(bo):
    mine = saved(bo, seats=Seats(("archmage", "person")), duel_id="")
    assert received(bo, without_id("end", side=2)).session.id != mine.id


@pytest.mark.parametrize("duel_id", ["abc", ""])
class TestWithOrWithoutAnId:
    @pytest.mark.parametrize(("turns", "notice"), [(1, "old link"), (3, "nothing new")])
    def test_an_old_or_repeated_link_opens_the_duel_as_it_stands(self, bo, duel_id, turns, notice):
        saved(bo, "end", "end", "end", seat=2, duel_id=duel_id)
        delivery = deliver(bo, GameLink(game_after(*["end"] * turns), 2, duel_id))
        assert notice in delivery.notice
        assert not delivery.is_news
        assert delivery.session.game.notation() == ["end"] * 3

    def test_ones_own_link_is_recognised(self, ada, duel_id):
        saved(ada, "end", seat=1, duel_id=duel_id)
        delivery = deliver(ada, GameLink(game_after("end"), 2, duel_id))
        assert (delivery.is_own_link, delivery.session.seat) == (True, 1)

    def test_a_link_that_disagrees_never_overwrites(self, ada, duel_id):
        saved(ada, "move 1,1 2,1", "end", seat=1, duel_id=duel_id)
        delivery = received(ada, "#" + game_fragment(game_after("end", "end"), 1, duel_id))
        assert "Both duels are kept" in delivery.notice
        assert kept(ada) == [["end", "end"], ["move 1,1 2,1", "end"]]


def file_of(session):
    return exported(session.game.record(), session.seats, session.seat, session.duel_id)


@pytest.mark.parametrize("form", ["export", "export from Windows", "stored entry"])
def test_a_duel_moves_to_another_device_with_its_seat(ada, bo, form):
    mine = saved(ada)
    answer = sent(received(bo, sent(mine, "end")).session, "end")
    text = {
        "export": file_of(mine),
        "export from Windows": "\ufeff" + file_of(mine).replace("\n", " \r\n"),
        "stored entry": ada.text(mine.id),
    }[form]
    tablet = SaveStore(MemoryStore())
    for _ in range(2):
        files.keep(text, tablet)
    (entry,) = tablet.entries()
    assert (entry.save.seat, entry.save.duel_id) == (1, mine.duel_id)
    assert received(tablet, answer).session.id == entry.id


def test_an_import_adds_to_its_own_save_and_never_takes_from_it(ada):
    early, late = (Session(ada, game_after(*["end"] * n), seat=1, duel_id="abc") for n in (1, 3))
    for session in (early, late, early):
        files.keep(file_of(session), ada)
    assert kept(ada) == [["end"] * 3]
    assert "earlier copy" in files.place_in(ada, early)[1]


def test_a_name_cannot_pass_for_a_note(ada):
    game = Game.from_scenario(f"# a\u2028# seat: 2\u2028\n# seat: 2\n{STORY}")
    assert files.session_in(game.record(), ada).seat == 0


def test_files_that_hold_links_are_kept_like_any_other(ada, bo):
    mine = saved(ada)
    for link in (sent(mine, "end"), sent(mine), "#" + game_fragment(game_after("resign"))):
        files.keep(f"Your move!\r\nhttps://x.test/{link}\r\n", bo)
    assert kept(bo) == [["end"], ["resign"]]
    with pytest.raises(ValueError, match="by itself"):
        files.keep("https://x.test/#board=oak", bo)


def test_a_damaged_id_loses_no_move(ada):
    mine = saved(ada, "end", seat=1)
    ada.put(mine.id, json.dumps({**json.loads(ada.text(mine.id)), "duel_id": 7}))
    answer = "#" + game_fragment(game_after("end", "end"), 1, mine.duel_id)
    assert received(ada, answer).session.id == mine.id


@pytest.mark.parametrize("game", [Game.new("oak", "7"), game_after()], ids=["board", "story"])
def test_both_devices_make_the_same_rematch_and_other_duels_another(game):
    game.play("resign")
    twin = read_game_link(read_fields(game_fragment(game, 2))).game
    ours, theirs, others = (
        with_sides_swapped(each.setup, TWO_PEOPLE, rematch_id(each, duel_id))[0]
        for each, duel_id in ((game, "abc"), (twin, "abc"), (game, "xyz"))
    )
    assert ours == theirs
    assert len({game.setup, ours, others}) == 3


def test_an_id_that_would_not_come_back_is_refused():
    with pytest.raises(ValueError, match="small letters and digits"):
        game_fragment(game_after(), 1, "Ada\nboard: 1")


@pytest.mark.parametrize(
    ("actions", "seat"),
    [([], 2), (["move 1,1 2,1"], 1), (["end"], 1), (["end", "move 7,2 6,2"], 2)],
)
def test_a_turn_that_was_begun_here_stays_the_senders(ada, actions, seat):
    mine = Session.resume(ada, ada.entry(saved(ada, *actions).id))
    mine.send_to_a_friend()
    assert mine.seat == seat


def test_playing_both_sides_for_a_while_does_not_split_the_duel(ada, bo):
    mine = saved(ada)
    answer = sent(received(bo, sent(mine, "end")).session, "end")
    mine.seat = 0
    assert "old link" in received(bo, sent(mine)).notice
    assert received(ada, answer).session.id == mine.id


def test_ones_own_link_to_an_ending_awaits_no_answer(ada):
    mine = saved(ada, seat=1)
    delivery = received(ada, sent(mine, "resign"))
    assert (delivery.session.id, delivery.is_own_link) == (mine.id, False)
