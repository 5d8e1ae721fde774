import pytest

from tests.support.positions import (
    friend,
    lying,
    next_round,
    play,
    position,
    rolls,
)

STURDY = {"one": {"hp": 999}, "two": {"hp": 999}}


def to_round(game, number):
    return next_round(game, number - game.to_json()["round"])


def markers(game):
    return [x for x, symbol in enumerate(game.to_json()["map"][0], 1) if symbol == "?"]


def test_a_marker_comes_after_every_second_round_from_the_eighth_until_there_are_two():
    game = position("1.A....B.2")
    counts = {}
    for number in range(8, 16):
        to_round(game, number)
        counts[number] = len(markers(game))
    assert counts == {8: 0, 9: 1, 10: 1, 11: 2, 12: 2, 13: 2, 14: 2, 15: 2}
    assert set(markers(game)) < {4, 5, 6, 7}


def test_no_marker_comes_where_all_is_seen_or_taken():
    game = position("1..Ao~B..2", o=friend("orc"))
    to_round(game, 12)
    assert markers(game) == []


@pytest.mark.parametrize("seed", range(6))
def test_a_new_marker_favours_the_wizard_with_fewer_minions(seed):
    game = position("1oA.......B.2", o=friend("orc"), dice=str(seed))
    to_round(game, 11)
    assert set(markers(game)) < {8, 9, 10}


def safe(game, key="fog"):
    view = game.to_json()
    squares = [[x + 1, y + 1] for x in range(view["width"]) for y in range(view["height"])]
    clear = [square for square in squares if square not in view[key]]
    return (min(clear), max(clear)) if clear else None


def test_the_fog_closes_a_square_a_round_from_the_twentieth_and_shows_its_next_place():
    game = position("1...... ....... ......2", **STURDY)
    to_round(game, 19)
    assert safe(game) == ([1, 1], [7, 3])
    for expected in (([2, 1], [6, 3]), ([3, 1], [5, 3]), ([4, 2], [4, 2]), None, None):
        assert safe(game, "next_fog") == expected
        next_round(game)
        assert safe(game) == expected


def test_the_fog_bites_only_a_wizard_that_ends_its_turn_in_it_and_blocks_nothing():
    game = position("1...... o...... ...2...", o=friend("orc"))
    to_round(game, 20)
    assert game.sees((1, 1), (7, 1))
    events = play(game, "move 1,1 7,1", "end", "end", dice=[4])
    assert [roll["sides"] for roll in rolls(events, "damage")] == [[4]]
    assert [unit["hp"] for unit in game.to_json()["units"]] == [8, 12, 15]


def test_a_duel_ends_though_neither_side_can_reach_the_other():
    game = position("1AAAA2")
    for _ in range(2 * 32):
        if game.to_json()["winner"] is None:
            play(game, "end")
    assert game.to_json()["winner"] in (1, 2)
    assert game.to_json()["round"] > 20


def test_classic_has_neither_new_markers_nor_fog():
    game = position("1.A....B.2", classic=True)
    events = to_round(game, 60)
    assert {event["type"] for event in events} == {"turn-began"}
    assert game.to_json()["fog"] == []


@pytest.mark.parametrize("seed", range(4))
def test_a_new_marker_avoids_lying_on_items(seed):
    game = position("1Aii.iB2", i=lying("bow"), dice=str(seed))
    to_round(game, 9)
    assert markers(game) == [5]
