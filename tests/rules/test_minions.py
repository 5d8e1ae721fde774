import pytest

from tests.support.positions import (
    at,
    floor_items,
    foe,
    friend,
    listed,
    marker,
    only,
    places,
    play,
    position,
    refusal,
    units,
)
from wizardduel.analysis.estimates import power_prospects
from wizardduel.base.grid import square_at
from wizardduel.model.actions import Choose
from wizardduel.rules import core


def crowded(minions, holds="wolf", **one):
    """Wizard 1 is a step from seeing a marker, with a row of orcs to the south."""
    rows = f"1.A2 BmCC DDDD {'o' * min(minions, 4):.<4} {'o' * (minions - 4):.<4}"
    return position(rows, o=friend("orc", gear=["mace"]), m=marker(holds), one=one)


@pytest.mark.parametrize(("charisma", "limit"), [(3, 3), (8, 4), (10, 5), (13, 6), (18, 7)])
def test_the_limit_is_five_plus_the_charisma_modifier(charisma, limit):
    under, full = crowded(limit - 1, charisma=charisma), crowded(limit, charisma=charisma)
    for game in (under, full):
        play(game, "move 1,1 2,1")
    assert places(under, "wolf") == ["2,2"]
    assert len(listed(full, "choose dismiss")) == limit


def test_a_dismissed_minion_makes_room_and_drops_what_it_was_handed():
    game = crowded(5)
    play(game, "move 1,1 2,1")
    assert "must first choose" in refusal(game, "choose dismiss 2,1")
    play(game, "choose dismiss 3,4")
    assert (at(game, "3,4"), places(game, "wolf", 1)) == (None, ["2,2"])
    assert floor_items(game) == [("mace", "3,4")]


def test_a_released_newcomer_leaves_nothing_and_is_asked_no_spells():
    game = crowded(5, "elf")
    play(game, "move 1,1 2,1", "choose mage", "choose release")
    assert (at(game, "2,2"), floor_items(game), len(units(game, "orc"))) == (None, [], 5)
    assert game.to_json()["question"] is None


def test_a_dismissed_skeleton_leaves_no_bones():
    game = position(
        "1.A2 BmCC DDDD sss.", s=friend("skeleton"), m=marker("orc"), one={"charisma": 3}
    )
    play(game, "move 1,1 2,1", "choose dismiss 1,4")
    assert (len(units(game, "skeleton")), game.to_json()["bones"]) == (2, [])


def test_a_charmed_creature_changes_side_as_a_newcomer():
    game = position("1.o2", o=foe("orc", hp=7), one={"gear": ["beguiling-flute"]})
    play(game, "use 1,1 beguiling-flute 3,1", dice=[1])
    assert (at(game, "3,1")["side"], at(game, "3,1")["hp"]) == (1, 7)
    assert "only just arrived" in refusal(game, "attack 3,1 4,1")


def test_charming_at_the_limit_asks_for_room():
    one = {"gear": ["beguiling-flute"], "charisma": 3}
    game = position("www1.o2", w=friend("wolf"), o=foe("orc"), one=one)
    play(game, "use 4,1 beguiling-flute 6,1", "choose dismiss 1,1", dice=[1])
    assert (places(game, "orc", 1), places(game, "wolf")) == (["6,1"], ["2,1", "3,1"])


def test_a_position_that_waits_for_room_shares_no_creature_with_the_next():
    game = crowded(5)
    play(game, "move 1,1 2,1")
    after, _ = core.apply(game.state, Choose("dismiss 1,4"))
    after.unit_at(square_at(2, 2)).hp = 0
    assert game.state.question.newcomer.hp > 0


def howling(rows="ooo1...2", **keys):
    return position(rows, o=friend("orc"), one={"spell": "call-wolf", "charisma": 3}, **keys)


@pytest.mark.parametrize("classic", [False, True])
@pytest.mark.parametrize(("answer", "orcs", "wolves"), [("dismiss 1,1", 2, 1), ("release", 3, 0)])
def test_a_summoning_at_the_limit_asks_whom_to_dismiss(classic, answer, orcs, wolves):
    game = howling(classic=classic)
    events = play(game, "cast 4,1 call-wolf", f"choose {answer}")
    assert (len(units(game, "orc")), places(game, "wolf", 1)) == (orcs, ["5,1"] * wolves)
    assert not only(events, "fizzled")


@pytest.mark.parametrize("keys", [{"edition": 1}, {"rows": "ooo1A..2"}], ids=str)
def test_a_summoning_fizzles_at_edition_1s_limit_and_with_nowhere_to_stand(keys):
    game = howling(**keys)
    assert only(play(game, "cast 4,1 call-wolf"), "fizzled")
    assert game.to_json()["question"] is None


@pytest.mark.parametrize(("rows", "asked"), [("1.k.....2", 0), ("1kkk....2", 1)])
def test_a_call_for_many_asks_only_if_none_can_come_and_then_only_once(rows, asked):
    game = position(rows, k=friend("kobold"), one={"charisma": 3})
    play(game, "use 3,1 call-for-help", *["choose dismiss 3,1"] * asked, dice=[6])
    assert (len(units(game, "kobold")), game.to_json()["question"]) == (3, None)


@pytest.mark.parametrize(("hp", "change"), [(1, [("wolf", 1), ("orc", -1)]), (40, [])])
def test_a_summoning_at_the_limit_is_estimated_as_an_exchange_if_that_would_gain(hp, change):
    state = howling().state
    for orc in state.minions(1):
        orc.hp = hp
    spell = state.ruleset.spells["call-wolf"]
    prospects = power_prospects(state, state.units[1], spell, None, is_spell=True)
    assert [(each.kind, each.number) for each in prospects] == change
