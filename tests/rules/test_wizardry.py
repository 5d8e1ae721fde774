import pytest

from tests.support.positions import (
    foe,
    friend,
    listed,
    lying,
    next_round,
    only,
    places,
    play,
    position,
    refusal,
)

YARD = """
    1.......
    .AA.BBB.
    .AA.BBB.
    ........
    .......2
"""


def rows(game):
    return game.to_json()["map"]


@pytest.mark.parametrize(
    ("direction", "expected"),
    [
        ("north", [".AA.....", ".AA.BBB.", "....BBB.", "........"]),
        ("east", ["........", "..AABBB.", "..AABBB.", "........"]),
        ("south", ["........", "....BBB.", ".AA.BBB.", ".AA....."]),
        ("west", ["........", "AA..BBB.", "AA..BBB.", "........"]),
    ],
)
def test_a_shift_slides_one_block_one_square(direction, expected):
    game = position(YARD)
    play(game, f"shift A {direction}")
    assert rows(game)[:4] == expected


def test_wide_paths_make_a_shift_two_squares():
    game = position("1.... .A... ....2", path_width=2)
    assert listed(game, "shift") == ["shift A east"]
    play(game, "shift A east")
    assert rows(game)[1] == "...A."


def test_a_wide_shift_cannot_jump_over_anything():
    game = position("1.... .Ai.. ....2", i=lying("bow"), path_width=2)
    assert "in block A's way" in refusal(game, "shift A east")


def test_a_block_cannot_push_another():
    assert "push another" in refusal(position("1... .AB. ...2"), "shift A east")


@pytest.mark.parametrize("direction", ["north", "east", "south", "west"])
def test_a_block_cannot_hang_over_the_edge(direction):
    rows = "1A2" if direction in ("north", "south") else "1 A 2"
    assert "hang over" in refusal(position(rows), f"shift A {direction}")


@pytest.mark.parametrize("symbol", ["f", "e", "i", "?", "~", "%"])
def test_whatever_is_on_the_floor_stops_a_block(symbol):
    game = position(f"1A{symbol}B2", f=friend("orc"), e=foe("orc"), i=lying("bow"))
    assert "in block A's way" in refusal(game, "shift A east")


def test_bones_stop_a_block():
    game = position("1... .As. ..o2", s=foe("skeleton", hp=1), o=friend("orc"))
    play(game, "attack 3,3 3,2", dice=[19, 1, 5, 1])
    assert "in block A's way" in refusal(game, "shift A east")


def test_a_block_must_be_in_sight():
    game = position("1.A.B.2")
    assert listed(game, "shift") == ["shift A east", "shift A west"]
    assert "cannot see block B" in refusal(game, "shift B west")
    assert "no block Q" in refusal(game, "shift Q west")


def test_seeing_a_square_along_its_edge_is_seeing_a_block():
    assert listed(position("1.... AAA.B AAA.. 2...."), "shift B")
    assert not listed(position("1.... AAA.. AAA.B 2...."), "shift B")


@pytest.mark.parametrize(("first", "again"), [("shift A east", "shift A south"), ("teleport",) * 2])
def test_neither_can_be_done_two_turns_running(first, again):
    game = position(YARD)
    play(game, first, "end", "end")
    assert "twice in a row" in refusal(game, again)
    next_round(game)
    assert again in listed(game)


def test_the_two_may_alternate():
    game = position(YARD)
    play(game, "shift A south", "end", "end", "teleport", "end", "end")
    assert listed(game, "shift")


@pytest.mark.parametrize("action", ["shift A east", "teleport"])
def test_either_ends_the_wizards_part_but_not_the_turn(action):
    game = position("1o... .A... ....2", o=friend("orc"), one={"gear": ["dagger"]})
    play(game, action)
    assert {text.split()[1] for text in listed(game) if " " in text} == {"2,1"}


def test_neither_follows_an_action():
    game = position(YARD, one={"spell": "darkness"})
    play(game, "cast 1,1 darkness 8,1")
    assert "already acted" in refusal(game, "teleport")
    assert "already acted" in refusal(game, "shift A east")


def test_a_teleport_draws_a_block_then_a_free_square_on_its_edge():
    # C has no free square, A has one and B has two.
    rows = "1A.~... Co2~.B?"
    landings = {}
    for faces in ([1, 1], [2, 1], [2, 2]):
        game = position(rows, o=friend("orc"))
        events = play(game, "teleport", dice=faces)
        sides = [roll["sides"] for roll in only(events, "roll")[:2]]
        landings[places(game, "wizard", 1)[0]] = only(events, "teleported")[0]["letter"], sides
    assert landings == {
        "3,1": ("A", [[2], [1]]),
        "6,1": ("B", [[2], [2]]),
        "5,2": ("B", [[2], [2]]),
    }


def test_with_nowhere_to_land_there_is_no_teleport():
    assert "no free square" in refusal(position("1A2"), "teleport")
    assert "no free square" in refusal(position("1..2"), "teleport")


def test_play_goes_on_from_a_sealed_pocket():
    game = position("1A.B2")
    play(game, "teleport", "end", "end")
    assert places(game, "wizard", 1) == ["3,1"]
    assert not listed(game, "move")
    assert only(play(game, "end"), "turn-began")


def test_a_shift_may_wall_a_wizard_in_and_it_can_still_end_its_turn():
    game = position("2B. .A1 CCC")
    play(game, "shift A west", "end")
    assert not listed(game, "move")
    play(game, "end")
    assert game.to_json()["round"] == 2
