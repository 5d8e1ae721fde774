"""Cutting a history into turns, and going back to their starts."""

from tests.support.positions import friend, position
from wizardduel.game.checksum import checksum
from wizardduel.game.replay import Replay
from wizardduel.game.snapshots import resume, take_snapshot
from wizardduel.game.turns import Turn, recent_turns

ACTIONS = ("move 1,1 2,1", "end", "move 7,1 6,1", "move 6,1 5,1", "end", "move 2,1 1,1")


def played():
    game = position("1.....2")
    sums = [game.checksum()]
    for action in ACTIONS:
        game.play(action)
        sums.append(game.checksum())
    return game, sums


def test_the_turns_come_latest_first():
    assert list(recent_turns(played()[0])) == [Turn(1, 5, 6), Turn(2, 2, 5), Turn(1, 0, 2)]


def test_goes_in_a_row_are_one_turn():
    game = position("1oo....2", o=friend("orc"), house_rules=["initiative"])
    sides = []
    for _ in range(12):
        sides.append(game.state.turn)
        game.play("end")
    told = [t.side for t in reversed(list(recent_turns(game))) for _ in range(t.start, t.end)]
    assert told == sides
    assert max(turn.end - turn.start for turn in recent_turns(game)) == 3


def test_a_snapshot_of_an_earlier_position_resumes_with_the_history_since():
    game, _ = played()
    resumed = resume(game.record(), take_snapshot(game, 2))
    assert (resumed.skipped, resumed.work) == (ACTIONS[:2], game.work)
    assert list(recent_turns(resumed)) == [Turn(1, 3, 4), Turn(2, 0, 3)]


def test_every_earlier_position_is_at_hand_even_in_a_copy_made_midway():
    game, sums = played()
    for each in (game, Replay(game).game_at(len(ACTIONS))):
        assert [checksum(each.state_after(count)) for count in range(len(sums))] == sums
