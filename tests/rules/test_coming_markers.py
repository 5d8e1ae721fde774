"""Glimmers: new markers that are announced a turn ahead."""

import pytest

from tests.support.positions import (
    RULES,
    foe,
    friend,
    glimmer,
    listed,
    lying,
    only,
    places,
    play,
    position,
    refusal,
    to_round,
)
from wizardduel import Game
from wizardduel.game.snapshots import resume, take_snapshot

FIGURES = RULES.figures
FIRST = FIGURES.new_markers_from_round
HIDDEN = "1.A........B.2"
ARMIES = {"o": friend("orc"), "g": foe("orc")}
INITIATIVE = {"house_rules": ["initiative"], "one": {"initiative": 30}, "two": {"initiative": 25}}

either_order = pytest.mark.parametrize("order", [{}, INITIATIVE], ids=["turns", "initiative"])


def coming(game):
    return game.to_json()["coming_marker"]


def news(game, last_round):
    """Each announcement and appearance, with the round and the side of the turn that it ends."""
    told = []
    while (view := game.to_json())["round"] <= last_round:
        kinds = [event["type"].removeprefix("marker-") for event in play(game, "end")]
        told += [(k, view["round"], view["turn"]) for k in kinds if k in ("announced", "appeared")]
    return told


@either_order
@pytest.mark.parametrize(
    ("drawing", "side"),
    [
        pytest.param("1.A........Bg2", 1, id="side 1 is behind"),
        pytest.param("1oA........B.2", 2, id="side 2 is behind"),
        pytest.param("1oA........Bg2", 1, id="level"),
    ],
)
def test_the_side_behind_is_promised_a_marker_for_the_end_of_its_next_turn(drawing, side, order):
    game = position(drawing, **ARMIES, **order)
    assert news(game, FIRST)[:2] == [("announced", FIRST - 1, side), ("appeared", FIRST, side)]


@either_order
def test_one_comes_in_each_round_until_the_table_has_enough(order):
    game, most = position(HIDDEN, **order), FIGURES.new_markers_below
    appeared = [number for kind, number, _ in news(game, FIRST + most + 1) if kind == "appeared"]
    assert appeared == list(range(FIRST, FIRST + most))
    assert (len(game.state.markers), coming(game)) == (most, None)


def test_the_marker_appears_on_the_square_that_was_announced():
    game = position(HIDDEN)
    (announced,) = only(to_round(game, FIRST), "marker-announced")
    assert coming(game) == {"at": announced["at"], "side": announced["side"]}
    assert [event["at"] for event in only(play(game, "end"), "marker-appeared")] == [
        announced["at"]
    ]


def test_wounds_do_not_put_a_side_behind():
    game = position("1oA........B.2", o=friend("orc", hp=1), one={"hp": 1})
    assert news(game, FIRST)[0] == ("announced", FIRST - 1, 2)


@pytest.mark.parametrize("seed", range(5))
def test_it_is_placed_unseen_on_bare_floor_and_within_the_wizards_run(seed):
    run = FIGURES.run
    rows = f"1{'A' * 3 * run}.. .{'i' * (run - 3)}{'.' * (2 * run + 3)}B2"
    game = position(rows, i=lying("bow"), dice=str(seed))
    to_round(game, FIRST)
    assert coming(game)["at"] in ([run - 1, 2], [run, 2])


@pytest.mark.parametrize("seed", range(5))
def test_it_keeps_clear_of_the_fog(seed):
    game = position("1A.......B2", dice=str(seed))
    game.state.clock = 2 * (FIGURES.fog_from_round + 2) + 1
    play(game, "end")
    assert coming(game)["at"] == [6, 1]


def test_none_is_announced_where_all_is_seen_or_taken():
    assert news(position("1..Ao~B..2", **ARMIES), FIRST + 2) == []


@either_order
@pytest.mark.parametrize(
    ("drawing", "finder"),
    [
        pytest.param("1.x....2", 1, id="nearer"),
        pytest.param("1....x.2", 2, id="farther"),
        pytest.param("1..x..2", 1, id="a tie goes to the side that ends its turn"),
        pytest.param("1Ax....2", 2, id="nearer but blind"),
    ],
)
def test_the_nearer_wizard_that_sees_it_finds_it(drawing, finder, order):
    game = position(drawing, x=glimmer(1, holds="wolf"), **order)
    play(game, "end")
    assert places(game, "wolf", finder) == [f"{drawing.index('x') + 1},1"]


@either_order
def test_the_other_side_has_one_turn_to_race_for_it(order):
    game = position("1.....x..2", x=glimmer(2, holds="wolf"), **order)
    assert not only(play(game, "move 1,1 6,1", "end"), "marker-appeared")
    play(game, "end")
    assert places(game, "wolf", 1) == ["7,1"]


def test_a_creature_on_its_square_moves_it_to_the_nearest_free_one():
    game = position("1.x..A2", x=glimmer(1, holds="wolf"))
    play(game, "move 1,1 3,1", "end")
    assert places(game, "wolf", 1) == ["2,1"]


def test_it_is_lost_if_it_has_nowhere_to_stand():
    game = position("1AoB2", glimmer(1, at=[3, 1]), **ARMIES)
    play(game, "end")
    assert (coming(game), game.state.markers, game.to_json()["turn"]) == (None, (), 2)


def test_it_stops_a_block():
    game = position("1Ax. ...2", x=glimmer(2))
    assert "in block A's way" in refusal(game, "shift A east")
    assert listed(game, "shift") == ["shift A south"]


@either_order
def test_its_trap_may_end_the_duel_between_turns(order):
    game = position("1.x...2", x=glimmer(1, holds="trap"), **order)
    game.state.units[1].hp = 1
    assert not only(play(game, "end", dice=[1, 1]), "turn-began")
    assert game.to_json()["winner"] == 2


def test_it_does_not_come_once_the_fog_has_killed():
    game = position("1.x...2", x=glimmer(1), one={"hp": 1})
    game.state.clock = 2 * FIGURES.fog_from_round - 1
    assert not only(play(game, "end"), "marker-appeared")
    assert game.to_json()["winner"] == 2


@either_order
def test_a_question_about_it_holds_up_the_next_turn_and_survives_saving(order):
    game = position("1....x.2", x=glimmer(1, holds="elf"), **order)
    opening = take_snapshot(game)
    game.play("end")
    for snapshot in (opening, take_snapshot(game)):
        twin = resume(game.record(), snapshot)
        assert (twin.to_json()["turn"], twin.to_json()["decider"]) == (1, 2)
        assert only(play(twin, "choose fighter"), "turn-began")[0]["side"] == 2
    assert twin.skipped == ("end",)


def test_the_checksum_knows_of_it():
    pieces = [[], *([glimmer(s, at=[x, 1])] for s, x in ((1, 4), (2, 4), (1, 5)))]
    assert len({position(HIDDEN, *each).checksum() for each in pieces}) == len(pieces)


def test_what_it_holds_is_kept_from_players_and_computers():
    game = position("1.Ax2", x=glimmer(1, holds="troll"))
    assert coming(game) == {"at": [4, 1], "side": 1}
    assert game.state.redacted("any").coming_marker.holds is None


@pytest.mark.parametrize("holds", ["trap", "troll"])
def test_odds_and_danger_count_it_as_empty(holds):
    game = position("1x...o...2", x=glimmer(1, holds=holds), o=foe("orc"), one={"hp": 1})
    bare = position("1....o...2", o=foe("orc"), one={"hp": 1})
    assert game.odds("end") == []
    assert game.danger((1, 1)) == bare.danger((1, 1))


def test_danger_expects_no_creature_from_it_to_stand_in_an_attackers_way():
    # The rival would find it, on the one square from which the orc can strike.
    game = position("1Aw.o2", glimmer(1, at=[4, 1], holds="troll"), w=friend("wolf"), o=foe("orc"))
    assert 4 in game.danger((3, 1))["attackers"]


def test_danger_counts_on_no_shift_over_the_enemys_glimmer():
    drawing, pieces = "1.Ag2 BB.CC", {"g": foe("orc")}
    assert position(drawing, **pieces).danger((1, 1))["ambushers"] != []
    assert position(drawing, glimmer(2, at=[3, 2]), **pieces).danger((1, 1))["ambushers"] == []


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("edition = 1", "line 3 .*edition 1 announces no markers"),
        ("edition = 2\nclassic = true", "line 4 .*Classic duel has no new markers"),
    ],
)
def test_a_scenario_whose_rules_have_no_glimmers_may_not_state_one(text, cause):
    with pytest.raises(ValueError, match=cause):
        Game.from_scenario(f"{text}\nmap = '1..2'\n[coming_marker]\nat = [2, 1]\nside = 1")


@pytest.mark.parametrize(
    ("side", "keys", "cause"),
    [
        (1, {"at": [2, 1]}, "part of a block"),
        (1, {"at": [3, 1]}, "part of a pool"),
        (3, {"at": [4, 1]}, "side"),
        (1, {"at": [4, 1], "holds": "wizard"}, "holds"),
        (1, {"at": [4, 1], "round": 2}, "unknown key"),
    ],
)
def test_a_scenarios_faulty_glimmer_is_refused(side, keys, cause):
    with pytest.raises(ValueError, match=cause):
        position("1A~.2", glimmer(side, **keys))
