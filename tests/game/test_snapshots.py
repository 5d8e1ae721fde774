import pytest

from wizardduel import Game
from wizardduel.ai.players import random_action
from wizardduel.base.rng import Rng
from wizardduel.game.replay import Replay
from wizardduel.game.snapshots import resume, take_snapshot
from wizardduel.model.terrain import Block, Hazard, Terrain
from wizardduel.model.units import Unit


def played(seed, actions):
    game, rng = Game.new(f"snap {seed}", str(seed), size="small"), Rng.from_seed(str(seed), "p")
    for _ in range(actions):
        yield game
        if game.state.winner is None:
            game.play(random_action(game.legal_actions(), rng))


@pytest.mark.parametrize("seed", range(4))
def test_a_snapshot_gives_the_very_same_state_even_in_the_middle_of_a_choice(seed):
    snapshot = None
    for game in played(seed, 120):
        if game.why_no_undo():
            snapshot, count = take_snapshot(game), len(game.actions)
        twin = resume(game.record(), snapshot)
        assert len(twin.skipped) == count
        assert twin.state == game.state
        assert (twin.record(), twin.actions) == (game.record(), game.actions)
        assert bool(twin.why_no_undo()) == bool(game.why_no_undo())


@pytest.mark.parametrize(
    "spoil",
    [
        lambda text: "",
        lambda text: text[:-9],
        lambda text: text.replace('"acted":false', '"acted":true'),
        lambda text: take_snapshot(Game.new("another", "1")),
    ],
    ids=["missing", "cut", "altered", "foreign"],
)
def test_a_bad_snapshot_is_thrown_away(spoil):
    *_, game = played(0, 30)
    twin = resume(game.record(), spoil(take_snapshot(game)))
    assert (twin.skipped, twin.state) == ((), game.state)


@pytest.mark.parametrize(
    "vast",
    [
        {"width": 61},
        {"height": 61},
        {"blocks": (Block("A", 2, 61, 1),)},
        {"blocks": (Block("A", 2, 1, 61),)},
        {"hazards": (Hazard("pool", 1 << 9000),)},
    ],
)
def test_a_snapshot_of_something_vast_is_thrown_away_undrawn(vast, monkeypatch):
    game = Game.from_scenario('map = "1.A.2"')
    record, terrain = game.record(), game.state.terrain
    game.state.terrain = terrain.but(**vast)
    snapshot, drawn, draw = take_snapshot(game), [], Terrain.rows
    monkeypatch.setattr(Terrain, "rows", lambda self, more: drawn.append(self) or draw(self, more))
    assert resume(record, snapshot).state.terrain == terrain
    assert set(drawn) == {terrain}


def test_a_snapshot_from_a_release_with_other_fields_is_thrown_away(monkeypatch):
    *_, game = played(0, 30)
    with monkeypatch.context() as older:
        older.setattr(Unit, "fields", Unit.fields[:-1])
        snapshot = take_snapshot(game)
    assert resume(game.record(), snapshot).skipped == ()


def test_a_snapshot_does_not_hide_damage_to_the_record():
    *_, game = played(0, 30)
    with pytest.raises(ValueError, match="line"):
        resume(game.record().replace("\nend\n", "\nmend\n", 1), take_snapshot(game))


def test_a_replay_has_every_position_and_can_be_played_on_without_changing():
    records = [game.record() for game in played(1, 40)]
    replay = Replay(Game.from_record(records[-1]))
    replay.game_at(10).play("resign")
    assert [replay.game_at(n).record() for n in range(40)] == records


def test_a_friend_has_not_seen_what_came_after_their_last_decision():
    game = Game.from_scenario('map = "1....2"')
    for action in ("move 1,1 2,1", "end", "move 6,1 5,1", "end"):
        game.play(action)
    assert Replay(game).after_last_decision_of(1) == 2
    assert Replay(Replay(game).game_at(2)).after_last_decision_of(2) == 0
