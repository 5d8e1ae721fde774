"""The other side's last turn: which it is, its summary, its traces and its replay."""

import random

import pytest

from tests.support.positions import foe, friend, marker, play, position
from tests.support.stores import MemoryStore
from web.board import trails
from web.board.traces import traces
from web.features.duel.controller import DuelController
from web.features.duel.players import Players
from web.features.duel.recap.last_turn import changes_of, events_of, last_turn
from web.features.duel.recap.summary import sentences, summary
from web.storage.save_store import SaveStore
from web.storage.seats import TWO_PEOPLE
from web.storage.session import Session
from wizardduel import Game
from wizardduel.base.grid import square_at

ALDOUS = {"name": "Aldous"}


def turn_of(game, sides=(1, 2)):
    return last_turn(Players(game, sides, TWO_PEOPLE))


def told(game, reader=1):
    return summary(game.state, events_of(game, turn_of(game, (reader,))), reader)


def left(game):
    return traces(game.state, events_of(game, turn_of(game)))


def test_harm_to_the_reader_comes_before_a_find():
    pieces = {"g": foe("ogre"), "m": marker("troll")}
    game = position("1..g.A.2 BBBBBA.D CCCCC..m", one={"hp": 30}, two=ALDOUS, **pieces)
    play(game, "end", "move 8,1 7,3", "move 4,1 2,1")
    play(game, "attack 2,1 1,1", "end", dice=[19])
    lost = 30 - game.state.units[1].hp
    assert told(game) == f"The ogre hit you for {lost}. Aldous found a troll."
    kinds = [trail.kind for trail in left(game)]
    assert kinds == [trails.WALK, trails.WALK, trails.HIT, trails.WOUND]


def test_all_that_one_piece_did_makes_one_sentence():
    game = position("1.A..2 ..A.B. CCCmB. ......", m=marker("troll"), two=ALDOUS)
    play(game, "end", "move 6,1 4,1", "shift B south", "end")
    assert told(game) == "Aldous found a troll and shifted block B."


@pytest.mark.parametrize(
    ("victims", "text"),
    [
        (".kk.", "killed your kobold and another kobold"),
        ("kkk.", "killed 3 of your minions"),
    ],
)
def test_namesakes_that_die_together_are_all_counted(victims, text):
    two = ALDOUS | {"spell": "flame-fan"}
    game = position(f"1.....{victims}2", k=friend("kobold", hp=1), two=two)
    play(game, "end", "cast 11,1 flame-fan 10,1", "end")
    assert told(game).startswith(f"Aldous {text}")


def test_two_goblins_are_not_taken_for_one():
    game = position("g1kg..2", k=friend("kobold", hp=1), g=foe("goblin"))
    play(game, "end", "attack 1,1 2,1", dice=[1])
    play(game, "attack 4,1 3,1", "end", dice=[19])
    assert told(game) == "The goblin killed your kobold. The goblin missed you."


def test_a_kill_and_a_miss():
    pieces = {"o": friend("orc", hp=1), "g": foe("ogre"), "w": foe("wolf")}
    game = position("w1og...2", two=ALDOUS, **pieces)
    play(game, "end", "attack 1,1 2,1", dice=[1])
    play(game, "attack 4,1 3,1", "end", dice=[19])
    assert told(game) == "The ogre killed your orc. The wolf missed you."
    assert [t.kind for t in left(game)] == [trails.MISS, trails.HIT, trails.DEATH]


@pytest.mark.parametrize(
    ("actions", "text", "kind"),
    [
        ([], "Aldous passed.", None),
        (["move 7,3 6,3"], "Aldous moved.", trails.WALK),
        (["teleport"], "Aldous teleported.", trails.JUMP),
        (["shift A west"], "Aldous shifted block A.", trails.SLIDE),
        (["cast 7,3 magic-missile 1,3"], "Aldous hit you with magic missile for", trails.SPELL),
    ],
)
def test_each_sort_of_turn_has_its_words_and_its_trace(actions, text, kind):
    two = ALDOUS | {"spell": "magic-missile"}
    game = position("....... ....A.. 1.....2", one={"hp": 30}, two=two)
    play(game, "end", *actions, "end")
    assert told(game).startswith(text)
    assert next((trail.kind for trail in left(game)), None) == kind
    if kind == trails.SLIDE:
        assert left(game)[0].squares == (square_at(5, 2), square_at(4, 2))


def test_there_is_none_before_the_other_side_has_played_or_while_it_plays():
    game = position("1.....2")
    assert turn_of(game) is None
    play(game, "move 1,1 2,1", "end")
    assert turn_of(game, (1,)) is None
    assert turn_of(game, ()) is None
    assert turn_of(game).side == turn_of(game, (2,)).side == 1


def test_the_traces_make_way_for_planning():
    controller = DuelController(position("1o....2", o=friend("orc")), lambda *change: None)
    for begin in ("orders", "tool run", "lens danger"):
        controller.press("play end")
        controller.press("play end")
        assert not controller.is_planning
        controller.press(begin)
        assert controller.is_planning


@pytest.mark.parametrize("house", [[], ["initiative"]])
def test_every_turn_of_a_game_is_told_replayed_and_survives_a_reload(house):
    rng, saves = random.Random(5), SaveStore(MemoryStore())
    session = Session(saves, Game.new("b", "d", size="small", house_rules=house))
    for _ in range(250):
        game = session.game
        if game.state.winner is not None:
            break
        choices = [a for a in game.legal_actions() if a.tag not in ("resign", "offer-draw")]
        rare = [a for a in choices if a.tag != "move"]
        game.play(rng.choice(rare if rng.random() < 0.5 else choices))
        session.save()
        if not (turn := turn_of(game)):
            continue
        events, reader, record = events_of(game, turn), game.state.decider, game.record()
        assert all(line.endswith(".") for line in sentences(game.state, events, reader))
        assert all(trail.is_faint for trail in traces(game.state, events))
        assert [e for _, some, _ in changes_of(game, turn) for e in some] == events
        assert game.record() == record
        session = Session.resume(saves, saves.entry(session.id))
        assert events_of(session.game, turn_of(session.game)) == events
    assert len(session.game.skipped) > len(session.game.history)
