import pytest

from tests.support.positions import friend, next_round, play, position, rolls, to_round
from wizardduel.content import EDITIONS

STURDY = {"one": {"hp": 999}, "two": {"hp": 999}}

pytestmark = pytest.mark.parametrize("edition", EDITIONS)


def first_fog(edition):
    return EDITIONS[edition].figures.fog_from_round


def safe(game, key="fog"):
    view = game.to_json()
    squares = [[x + 1, y + 1] for x in range(view["width"]) for y in range(view["height"])]
    clear = [square for square in squares if square not in view[key]]
    return (min(clear), max(clear)) if clear else None


def test_the_fog_closes_a_square_a_round_and_shows_its_next_place(edition):
    game = position("1...... ....... ......2", **STURDY, edition=edition)
    to_round(game, first_fog(edition) - 1)
    assert safe(game) == ([1, 1], [7, 3])
    for expected in (([2, 1], [6, 3]), ([3, 1], [5, 3]), ([4, 2], [4, 2]), None, None):
        assert safe(game, "next_fog") == expected
        next_round(game)
        assert safe(game) == expected


def test_the_fog_bites_only_a_wizard_that_ends_its_turn_in_it_and_blocks_nothing(edition):
    game = position("1...... o...... ...2...", o=friend("orc"), edition=edition)
    to_round(game, first_fog(edition))
    assert game.sees((1, 1), (7, 1))
    events = play(game, "move 1,1 7,1", "end", "end", dice=[4])
    assert [roll["sides"] for roll in rolls(events, "damage")] == [[4]]
    assert [unit["hp"] for unit in game.to_json()["units"]] == [8, 12, 15]


def test_a_duel_ends_though_neither_side_can_reach_the_other(edition):
    game = position("1AAAA2", edition=edition)
    for _ in range(2 * (first_fog(edition) + 12)):
        if game.to_json()["winner"] is None:
            play(game, "end")
    assert game.to_json()["winner"] in (1, 2)
    assert game.to_json()["round"] > first_fog(edition)


def test_classic_has_neither_new_markers_nor_fog(edition):
    game = position("1.A....B.2", classic=True, edition=edition)
    events = to_round(game, 60)
    assert {event["type"] for event in events} == {"turn-began"}
    assert game.to_json()["fog"] == []
