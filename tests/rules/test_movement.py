import pytest

from tests.support.positions import (
    foe,
    friend,
    listed,
    lying,
    path,
    play,
    position,
    refusal,
    wizard,
)

CORRIDOR = """
    1..............
    ..............2
"""


def test_a_step_is_orthogonal_so_a_diagonal_takes_two():
    game = position(CORRIDOR)
    assert path(play(game, "move 1,1 2,2")) == ["2,1", "2,2"]
    assert wizard(game)["steps_left"] == 10


def test_a_wizard_may_act_after_six_steps():
    game = position(CORRIDOR, one={"spell": "magic-missile"})
    play(game, "move 1,1 4,1", "move 4,1 7,1", "cast 7,1 magic-missile 15,2", dice=[3])
    assert wizard(game, 2)["hp"] == 8


def test_a_seventh_step_leaves_nothing_but_running():
    game = position("1.......... AAAAAAAAAA. 2..........", one={"spell": "darkness"})
    play(game, "move 1,1 7,1")
    assert listed(game, "teleport")
    play(game, "move 7,1 8,1")
    for action in ("cast 8,1 darkness 8,1", "teleport", "shift A east"):
        assert "has run" in refusal(game, action)


def test_a_run_is_twelve_steps_at_most():
    game = position(CORRIDOR)
    assert "too far: 12 steps are left" in refusal(game, "move 1,1 14,1")
    play(game, "move 1,1 12,1")
    assert "1 step is left" in refusal(game, "move 12,1 14,1")
    play(game, "move 12,1 13,1")
    assert "no steps left" in refusal(game, "move 13,1 12,1")


def test_after_acting_a_wizard_walks_but_cannot_run():
    game = position(CORRIDOR, one={"spell": "magic-missile"})
    play(game, "cast 1,1 magic-missile 15,2")
    assert "too far" in refusal(game, "move 1,1 8,1")
    play(game, "move 1,1 3,1", "move 3,1 7,1")
    assert wizard(game)["steps_left"] == 0


def test_movement_cannot_be_split_around_the_action():
    game = position(CORRIDOR, one={"spell": "magic-missile"})
    play(game, "move 1,1 2,1", "cast 2,1 magic-missile 15,2")
    assert "moved and acted" in refusal(game, "move 2,1 3,1")


@pytest.mark.parametrize("kind", ["panther", "zombie", "mage"])
def test_every_minion_moves_six(kind):
    game = position("1m........2", m=friend(kind))
    assert listed(game, "move 2,1") == [f"move 2,1 {x},1" for x in range(3, 9)]
    assert "too far" in refusal(game, "move 2,1 9,1")


def test_a_creature_passes_friends_and_items_but_cannot_stop_on_a_friend():
    game = position("1oi.2", o=friend("orc"), i=lying("dagger"))
    assert listed(game, "move 1,1") == ["move 1,1 3,1", "move 1,1 4,1"]
    assert "already standing" in refusal(game, "move 1,1 2,1")


def test_an_enemy_bars_the_way_even_asleep():
    game = position("1o.2", o=foe("orc", conditions=["asleep"]))
    assert "no way through" in refusal(game, "move 1,1 3,1")


def test_a_marker_bars_the_way():
    game = position("1Ao?.B2", o=friend("orc"))
    assert "holds a marker" in refusal(game, "move 3,1 4,1")
    assert "no way through" in refusal(game, "move 3,1 5,1")


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        ("move 1,1 2,2", "part of a block"),
        ("move 1,1 9,1", "off the board"),
        ("move 1,1 2,1 via 2,2", "part of a block"),
        ("move 2,1 3,1", "nobody on 2,1"),
        ("move 3,3 3,2", "it is Wizard 1's turn"),
    ],
)
def test_a_refused_move_says_why(action, reason):
    assert reason in refusal(position("1.. .A. ..2"), action)


@pytest.mark.parametrize(
    ("to", "first_step"), [("3,1", "2,1"), ("1,1", "2,1"), ("3,3", "3,2"), ("1,3", "2,3")]
)
def test_equal_paths_prefer_north_then_east_then_south(to, first_step):
    assert path(play(position(".... .1.. ...2"), f"move 2,2 {to}"))[0] == first_step


def test_the_player_may_choose_a_longer_way_and_pays_for_it():
    game = position("1.. .A. ..2")
    assert path(play(game, "move 1,1 2,1 via 1,3")) == ["1,2", "1,3", "1,2", "1,1", "2,1"]
    assert wizard(game)["steps_left"] == 7


def test_all_the_legs_of_a_move_share_its_steps():
    game = position("1o....2", o=friend("orc"))
    assert "too far" in refusal(game, "move 2,1 3,1 via 6,1")
