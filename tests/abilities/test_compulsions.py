from tests.support.positions import (
    at,
    foe,
    friend,
    listed,
    next_round,
    only,
    path,
    places,
    play,
    position,
    refusal,
    rolls,
    units,
)


def hydra_in_the_dark(rows, **legend):
    game = position(rows, h=foe("hydra"), one={"spell": "darkness", "hp": 99}, **legend)
    play(game, f"cast 1,1 darkness {places(game, 'hydra')[0]}", dice=[4])
    return game


def test_a_dim_creature_that_makes_seventeen_keeps_its_turn():
    game = hydra_in_the_dark("1....h....2")
    (save,) = rolls(play(game, "end", dice=[15]), "save")
    assert (save["bonus"], save["target"], at(game, "6,1")["can_act"]) == (2, 17, True)


def test_otherwise_it_stumbles_1d3_squares_and_loses_its_turn():
    game = hydra_in_the_dark("1....h....2")
    events = play(game, "end", dice=[14, 3])
    assert len(path(events)) == 3
    assert not units(game, "hydra")[0]["can_act"]


def test_it_attacks_even_a_friend_that_it_bumps_into():
    game = hydra_in_the_dark("1..oho...2", o=foe("orc", hp=99))
    blows = only(play(game, "end", dice=[1, 3]), "attacked")
    assert [blow["target"]["kind"] for blow in blows] == ["orc"] * 5


def test_a_creature_with_its_wits_is_not_lost_in_the_dark():
    game = position("1...w...2", w=foe("wolf"), one={"spell": "darkness"})
    assert not rolls(play(game, "cast 1,1 darkness 5,1", "end"), "save")


def test_fear_reaches_six_and_a_save_stops_it():
    game = position("1s.....w2", s=friend("skeleton"), w=foe("wolf"))
    assert listed(game, "use") == ["use 2,1 frighten 8,1"]
    play(game, "use 2,1 frighten 8,1", dice=[12])
    assert at(game, "8,1")["conditions"] == []


def test_the_frightened_flee_as_far_as_they_can_and_save_again_each_round():
    game = position(f"12sw{'.' * 20}", s=friend("skeleton"), w=foe("wolf"))
    play(game, "use 3,1 frighten 4,1", "end", dice=[11, 4])
    assert "nothing more" in refusal(game, "move 10,1 9,1")
    play(game, "end", "end", dice=[11])
    assert places(game, "wolf") == ["16,1"]
    play(game, "end", "end", dice=[12])
    assert (places(game, "wolf"), at(game, "16,1")["can_act"]) == (["16,1"], True)


def test_wine_ends_fear_and_wards_it_off_for_three_rounds():
    wolf = friend("wolf", conditions=["frightened"])
    game = position("1w s2", w=wolf, s=foe("skeleton"), one={"gear": ["wine"]})
    play(game, "use 1,1 wine 2,1", "end")
    assert only(play(game, "use 1,2 frighten 2,1"), "unaffected")
    next_round(game, 2)
    assert at(game, "2,1")["conditions"] == ["bold"]
    play(game, "end")
    assert at(game, "2,1")["conditions"] == []
