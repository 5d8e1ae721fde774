from collections import Counter

import pytest

from tests.support.positions import (
    RULES,
    at,
    change_kind,
    floor_items,
    foe,
    friend,
    listed,
    marker,
    next_round,
    only,
    path,
    places,
    play,
    position,
    refusal,
    rolls,
    units,
    wizard,
)
from wizardduel.rules.markers import marker_table

# The marker shows only from the top of its shaft, three steps along.
SHAFT = """
    1.........
    AAA.BBBBBB
    AAAmBBBBBB
    CCCCCCCCCC
    .........2
"""
OPEN = "move 1,1 4,1"


def shaft(holds, **keys):
    return position(SHAFT, m=marker(holds), **keys)


def unknown(dice, rows=SHAFT, **keys):
    return position(rows.replace("m", "?"), dice=str(dice), **keys)


def test_a_move_stops_on_the_step_that_reveals():
    game = shaft("orc")
    assert path(play(game, "move 1,1 9,1")) == ["2,1", "3,1", "4,1"]
    orc = at(game, "4,3")
    assert (orc["kind"], orc["side"], orc["hp"], orc["ac"]) == ("orc", 1, 15, 12)
    assert "?" not in "".join(game.to_json()["map"])


def test_a_discovery_halts_the_finder_who_may_still_act():
    game = shaft("orc", one={"spell": "sleep"})
    play(game, "move 1,1 9,1")
    assert "halted by a discovery" in refusal(game, "move 4,1 5,1")
    assert {"teleport", "cast 4,1 sleep 4,1"} <= set(listed(game))


def test_in_classic_the_finder_keeps_its_other_steps():
    game = shaft("orc", classic=True)
    play(game, "move 1,1 9,1")
    assert wizard(game)["steps_left"] == 9
    assert path(play(game, "move 4,1 9,1"))[-1] == "9,1"


def test_stopped_on_a_friend_the_finder_drops_back_and_regains_the_steps():
    game = position(
        SHAFT, *[friend("orc", at=[x, 1]) for x in (3, 4)], m=marker("wolf"), classic=True
    )
    events = play(game, "move 1,1 9,1")
    assert [event["manner"] for event in only(events, "moved")] == ["walk", "drop-back"]
    assert (places(game, "wizard", 1), wizard(game)["steps_left"]) == (["2,1"], 11)
    assert places(game, "wolf") == ["4,3"]


def test_a_minion_reveals_nothing():
    game = position(SHAFT, friend("orc", at=[2, 1]), m=marker("wolf"))
    play(game, "move 2,1 4,2", "end", "end")
    assert game.to_json()["map"][2] == "AAA?BBBBBB"


def test_a_newcomer_can_be_attacked_at_once_and_acts_on_its_owners_next_turn():
    game = position("1mo2", m=marker("wolf"), o=foe("orc"))
    assert "only just arrived" in refusal(game, "attack 2,1 3,1")
    play(game, "end")
    assert "attack 3,1 2,1" in listed(game)
    play(game, "end")
    assert "attack 2,1 3,1" in listed(game)


def test_a_teleport_reveals():
    game = position("1A.mB2", m=marker("wolf"))
    play(game, "teleport")
    assert places(game, "wolf", 1) == ["4,1"]


def test_a_shift_can_reveal_to_the_other_wizard_who_must_then_choose():
    game = position("1...B 2.A.m", m=marker("dwarf"))
    assert game.to_json()["question"] is None
    play(game, "shift A north")
    assert (game.to_json()["turn"], game.to_json()["decider"]) == (1, 2)
    assert listed(game) == [*(f"choose {name}" for name in RULES.classes), "resign"]
    assert "Wizard 2 must first choose" in refusal(game, "end")
    assert not any(unit["can_act"] for unit in game.to_json()["units"])
    play(game, "choose rogue")
    assert (at(game, "5,2")["side"], game.to_json()["decider"]) == (2, 1)


def test_the_end_of_darkness_reveals():
    game = position("1.... AAAAm 2BBBB", m=marker("wolf"), one={"spell": "darkness"})
    play(game, "cast 1,1 darkness 5,1", "move 1,1 5,1", dice=[1])
    next_round(game, 2)
    assert not units(game, "wolf")
    next_round(game)
    assert places(game, "wolf", 1) == ["5,2"]


@pytest.mark.parametrize(
    ("rows", "turn", "finder"), [("1m..2", 2, 1), ("1..m2", 1, 2), ("1.m.2", 1, 1), ("1.m.2", 2, 2)]
)
def test_the_nearer_wizard_finds_it_and_a_tie_goes_to_the_one_playing(rows, turn, finder):
    assert units(position(rows, m=marker("wolf"), turn=turn), "wolf")[0]["side"] == finder


def test_several_resolve_nearest_first_then_in_reading_order():
    game = position("m..m.A2 .m1..A. ..mm.A.", m=marker("dagger"))
    order = [event.to_json()["at"] for event in game.history[0].events if event.tag == "revealed"]
    assert order == [[4, 1], [2, 2], [3, 3], [4, 3], [1, 1]]


def test_revealing_stops_when_a_wizard_dies():
    game = position("1.A2 Bt.C BmDD", t=marker("trap"), m=marker("wolf"), one={"hp": 1})
    play(game, "move 1,1 2,1", dice=[1, 1])
    assert game.to_json()["winner"] == 2
    assert game.to_json()["map"][2] == "B?DD"


@pytest.mark.parametrize(("dice", "hp"), [([13], 12), ([12, 1], 11), ([12, 6], 6)])
def test_a_trap_hurts_a_distant_finder_who_fails_a_save(dice, hp):
    game = shaft("trap")
    play(game, OPEN, dice=dice)
    assert wizard(game)["hp"] == hp


def test_fair_dice_give_every_result_of_a_trap():
    left = set()
    for seed in range(120):
        game = shaft("trap", dice=str(seed))
        game.play(OPEN)
        left.add(wizard(game)["hp"])
    assert left == set(range(6, 13))


def test_an_item_is_left_on_the_markers_square():
    game = shaft("rune-sword")
    play(game, OPEN)
    assert floor_items(game) == [("rune-sword", "4,3")]


def test_the_table_has_the_twenty_rows_of_the_rules():
    table = marker_table(RULES)
    expected = ["trap"] + ["item"] * 2 + ["adventurer"] * 4 + ["creature"] * 13
    assert [row.category for row in table] == expected
    assert [row.names for row in table[1:3]] == list(RULES.magic_tables)
    assert [row.names[0] for row in table[3:7]] == ["human", "dwarf", "elf", "halfling"]


def test_copies_in_a_drawer_do_not_make_a_kind_likelier():
    drawer = RULES.drawers[0].but(kinds=("orc", "orc", "wolf", "orc"))
    assert marker_table(RULES.but(drawers=(drawer,)))[-1].names == ("orc", "wolf")


def test_what_appears_is_what_the_d20_shows():
    table, faces, levels = marker_table(RULES), Counter(), set()
    for seed in range(300):
        game = unknown(seed)
        events = play(game, OPEN)
        (face,) = rolls(events, "marker")[0]["faces"]
        (revealed,) = only(events, "revealed")
        faces[face] += 1
        assert revealed["category"] == table[face - 1].category
        assert revealed["name"] in table[face - 1].names
        if revealed["name"] in RULES.classes:
            levels.add(at(game, "4,3")["level"])
    assert set(faces) == set(range(1, 21))
    assert levels == {2, 3, 4, 5}


def test_a_marker_holds_the_same_whoever_opens_it_and_whenever():
    def found(seed, *actions):
        game = unknown(seed, "1....2 AAmBBB", one={"spell": "magic-missile"})
        revealed = only(play(game, *actions), "revealed")[0]
        return revealed["name"], (at(game, "3,2") or {}).get("hp")

    for seed in range(20):
        later = found(seed, "cast 1,1 magic-missile 6,1", "end", "move 6,1 3,1")
        assert found(seed, "move 1,1 3,1") == later


@pytest.mark.parametrize(
    ("kind", "extra"), [("fighter", []), ("rogue", []), ("cleric", ["mace"]), ("mage", ["staff"])]
)
def test_an_adventurer_is_first_level_with_a_sword_and_a_bow(kind, extra):
    game = shaft("elf")
    events = play(game, OPEN, f"choose {kind}")
    elf = at(game, "4,3")
    assert (elf["kind"], elf["ancestry"], elf["level"]) == (kind, "elf", 1)
    assert elf["gear"] == [*extra, "longsword", "bow"]
    (die,) = rolls(events, "hit-points")
    assert die["sides"] == [{"fighter": 10, "mage": 4}.get(kind, 6)]
    assert elf["hp"] == die["faces"][0] + elf["attributes"]["constitution"]


def test_in_edition_1_the_finder_picks_an_adventurers_spells():
    game = shaft("human", edition=1)
    play(game, OPEN, "choose mage", "choose sleep")
    assert "must first choose" in refusal(game, "choose fighter")
    play(game, "choose darkness")
    assert at(game, "4,3")["spells"] == ["sleep", "darkness"]
    assert "nothing to choose" in refusal(game, "choose sleep")


def test_an_adventurers_spells_are_rolled_and_shown_before_its_class_is_picked():
    brought = set()
    for seed in range(60):
        game = shaft("human", dice=str(seed))
        play(game, OPEN)
        shown = game.to_json()["question"]["spells"]
        play(game, "choose mage")
        assert (at(game, "4,3")["spells"], game.to_json()["question"]) == (shown, None)
        assert shown == [shown[0]] * 2
        brought.update(shown)
    assert brought == set(RULES.spells_for(1)) - {"beckon"}


def test_only_a_mage_keeps_the_spells_that_were_shown():
    game = shaft("human")
    play(game, OPEN, "choose fighter")
    assert at(game, "4,3")["spells"] == []


@pytest.mark.parametrize(("edition", "learns_it"), [(1, True), (RULES.edition, False)])
def test_the_finder_picks_the_spells_of_a_mage_from_a_drawer_but_not_beckon(edition, learns_it):
    game = shaft("mage", edition=edition)
    play(game, OPEN)
    assert "choose sleep" in listed(game)
    assert ("choose beckon" in listed(game)) == learns_it


def test_a_mage_from_a_drawer_has_a_spell_more_at_each_even_level():
    for seed in range(12):
        game = shaft("mage", dice=str(seed))
        play(game, OPEN)
        while game.to_json()["question"]:
            play(game, "choose sleep")
        mage = at(game, "4,3")
        assert len(mage["spells"]) == 2 + mage["level"] // 2


def test_a_monster_rolls_a_d8_for_each_hit_die():
    game = shaft("ogre")
    (roll,) = rolls(play(game, OPEN), "hit-points")
    assert roll["sides"] == [8] * 4
    assert at(game, "4,3")["hp"] == sum(roll["faces"]) + 1


def test_half_a_hit_die_is_a_d4():
    game = shaft("bandit")
    change_kind(game, "bandit", hit_die=4)
    assert rolls(play(game, OPEN), "hit-points")[0]["sides"] == [4]


def test_each_later_level_adds_a_die_and_the_modifier_but_at_least_one():
    raised = 0
    for seed in range(60):
        game = shaft("mage", dice=str(seed))
        first, *later = (r["faces"][0] + r["bonus"] for r in rolls(play(game, OPEN), "hit-points"))
        mage = at(game, "4,3")
        assert len(later) == mage["level"] - 1
        assert mage["hp"] == first + sum(max(1, gain) for gain in later)
        raised += min(later) < 1
    assert raised
