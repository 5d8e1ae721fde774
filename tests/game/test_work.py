"""The limit on how much work a game may take to open."""

from itertools import cycle, islice

import pytest

from benchmarks.dear_games import LIMP, crowd, record
from wizardduel import Game, IllegalAction
from wizardduel.ai.players import random_action
from wizardduel.base.rng import Rng
from wizardduel.game import game as games
from wizardduel.game.fragments import read_fields
from wizardduel.game.links import game_fragment, read_game_link
from wizardduel.game.records import MAX_RECORD_LENGTH
from wizardduel.game.replay import Replay
from wizardduel.game.snapshots import resume, take_snapshot
from wizardduel.model import costs
from wizardduel.model.actions import Move
from wizardduel.rules import conditions

AURAS = crowd(20, "stench;fiery-aura", LIMP, initiative=True)


def random_game(seed):
    house = ["initiative"] * (seed % 2)
    game, rng = Game.new(f"work {seed}", str(seed), house_rules=house), Rng(seed, 1)
    states = [game.state]
    while game.state.winner is None and len(states) < 200:
        game.play(random_action(game.legal_actions(), rng))
        states.append(game.state)
        if not game.why_no_undo() and rng.below(5) == 0:
            game.undo()
            states.pop()
    return game, states


@pytest.mark.parametrize("seed", range(6))
def test_the_count_and_the_positions_are_the_same_however_a_game_was_reached(seed):
    game, states = random_game(seed)
    opened = Game.from_record(game.record())
    assert (opened.state, opened.history) == (game.state, game.history)
    assert resume(game.record(), take_snapshot(game)).work == game.work
    replay = Replay(game)
    for position in (*range(replay.last + 1), *range(replay.last, 0, -7)):
        assert replay.game_at(position).state == states[position]
    assert replay.game_at(replay.last).work == game.work


@pytest.mark.parametrize("seed", range(2))
def test_an_ordinary_game_has_room_for_ten_thousand_actions(seed):
    game, _ = random_game(seed)
    assert game.work / len(game.actions) * 10_000 < games.MAX_WORK


def test_the_limit_on_work_keeps_a_record_within_its_length():
    game = Game.from_scenario(f'map = "1...2"\n# {"x" * 50_000}')
    game.play("move 1,1 2,1 via" + " 1,1" * 40)
    assert game.work > len(game.record()) * costs.CHARACTER
    assert games.MAX_WORK < MAX_RECORD_LENGTH * costs.CHARACTER


def test_an_action_that_no_record_could_hold_is_refused():
    with pytest.raises(IllegalAction, match="200 characters"):
        Game.from_scenario('map = "1...2"').play(Move(0, 1, via=(0,) * 60))


def test_a_record_that_is_cheap_to_write_and_dear_to_open_is_refused_early():
    with pytest.raises(ValueError, match=r"line \d{3}: the record is too much work"):
        Game.from_record(record(AURAS, islice(cycle(["end"]), 5000)))


def test_play_stops_where_opening_would_and_what_was_played_opens(monkeypatch):
    game = Game.from_scenario(AURAS)
    monkeypatch.setattr(games, "MAX_WORK", game.work + 200_000)
    while "end" in map(str, game.legal_actions()):
        game.play("end")
    assert [*map(str, game.legal_actions())] == ["resign"]
    resumed = resume(game.record(), take_snapshot(game))
    linked = read_game_link(read_fields(game_fragment(game))).game
    for twin in (game, resumed, linked, Game.from_record(game.record())):
        with pytest.raises(IllegalAction, match="reached the limit"):
            twin.play("end")
        assert twin.checksum() == game.checksum()
    with pytest.raises(ValueError, match="too much work"):
        Game.from_record(game.record() + "end\n")
    game.play("resign")
    assert Game.from_record(game.record()).state.winner == game.state.winner


def test_a_long_turn_can_be_taken_back_whole_after_opening_it():
    game = Game.from_scenario(f'map = "1...2"\nwizard.1.gear = {["bow"] * 150}')
    states = []
    for _ in range(150):
        states.append(game.state)
        game.play("drop 1,1 bow")
    for twin in (Game.from_record(game.record()), game):
        for state in reversed(states):
            twin.undo()
            assert twin.state == state
        assert twin.why_no_undo()


def test_lost_goes_do_not_each_look_over_everyones_conditions(monkeypatch):
    game = Game.from_scenario(crowd(100, "tough", LIMP, initiative=True))
    looks, look = [], conditions.wear_off
    monkeypatch.setattr(conditions, "wear_off", lambda *both: looks.append(look(*both)))
    events = game.play("end") + game.play("end")
    assert sum(event.tag == "go-lost" for event in events) == 100
    assert 100 <= len(looks) <= 300
