from tests.support.positions import (
    at,
    change_kind,
    floor_items,
    friend,
    listed,
    marker,
    outcomes,
    path,
    places,
    play,
    position,
    refusal,
    rolls,
    units,
    wizard,
)
from wizardduel.abilities.bodies import Flies

POOL = """
    .~~...
    1~~..2
"""


def test_each_hazard_has_a_keeper_of_nobodys_on_its_top_left_square():
    game = position("1~~.%% .~~.%% .....2")
    found = [at(game, square) for square in ("2,1", "5,1")]
    assert [(k["kind"], k["side"], k["level"], k["ac"]) for k in found] == [
        ("octopus", 0, 4, 15),
        ("undead-spider", 0, 3, 15),
    ]
    assert "obeys nobody" in refusal(game, "move 2,1 3,1")


def test_wading_costs_double_and_draws_one_attack():
    game = position(POOL)
    events = play(game, "move 1,2 4,2", dice=[7, 4])
    assert (outcomes(events), rolls(events, "attack")[0]["bonus"]) == (["hit"], 3)
    assert (wizard(game)["at"], wizard(game)["hp"], wizard(game)["steps_left"]) == ([4, 2], 8, 7)


def test_the_keeper_attacks_again_at_the_end_of_each_of_the_waders_turns():
    game = position(POOL, one={"hp": 99})
    play(game, "move 1,2 3,2")
    assert [len(outcomes(play(game, "end"))) for _ in range(4)] == [1, 0, 1, 0]


def test_of_two_paths_of_equal_cost_the_harmless_one_is_taken():
    events = play(position("~~~2 1~~. ...."), "move 1,2 4,2")
    assert (path(events), outcomes(events)) == (["1,3", "2,3", "3,3", "4,3", "4,2"], [])


def test_a_cheaper_path_is_taken_even_through_harm():
    assert path(play(position("~~.2 1~.. ...."), "move 1,2 3,2")) == ["2,2", "3,2"]


def test_a_wader_killed_on_the_way_goes_no_further():
    game = position("1~~. b~~. AAA2", b=friend("bandit", hp=1, gear=["bow"]))
    play(game, "move 1,2 4,2", dice=[19, 1])
    assert (units(game, "bandit"), floor_items(game)) == ([], [("bow", "2,2")])


def test_the_keeper_can_be_struck_from_all_round_its_rim():
    game = position("~~~.. ~~~.2 ...1.")
    assert listed(game, "attack 4,3 1,1")
    play(game, "move 4,3 5,3")
    assert "not beside" in refusal(game, "attack 5,3 1,1")


def test_without_its_keeper_a_hazard_is_only_slow_and_opaque():
    game = position("g~~. 1~~. AAA2", g=friend("hill-giant"))
    play(game, "attack 1,1 2,1", "end", "end", "attack 1,1 2,1", dice=[19, 8, 8, 19, 8, 8])
    assert outcomes(play(game, "move 1,2 4,2")) == []
    assert wizard(game)["steps_left"] == 7
    assert not game.sees((1, 1), (4, 1))


def test_the_spiders_web_holds_for_that_turn_and_never_a_wizard_twice_running():
    game = position(POOL.replace("~", "%"), one={"hp": 99})
    play(game, "move 1,2 4,2", dice=[19, 1, 1])
    assert places(game, "wizard", 1) == ["2,2"]
    assert "webbed" in refusal(game, "move 2,2 1,2")
    play(game, "end", "end", "move 2,2 1,2", "move 1,2 4,2", dice=[2, 19, 1, 1])
    assert places(game, "wizard", 1) == ["4,2"]


def test_a_sleeping_keeper_lets_waders_by():
    game = position(POOL, one={"spell": "sleep"})
    play(game, "cast 1,2 sleep 1,1")
    assert outcomes(play(game, "move 1,2 3,2", "end")) == []


def test_a_flyer_crosses_freely():
    game = position("1~~. w~~. AAA2", w=friend("wolf"))
    change_kind(game, "wolf", traits=(Flies(),))
    assert outcomes(play(game, "move 1,2 4,2")) == []
    assert at(game, "4,2")["steps_left"] == 3


def test_a_wizard_that_wades_into_sight_of_a_marker_reveals_it_and_is_attacked():
    game = position("~~A2 1~BB CmDD", m=marker("wolf"))
    events = play(game, "move 1,2 2,2")
    assert [e["type"] for e in events if e["type"] in ("revealed", "attacked")] == [
        "revealed",
        "attacked",
    ]
