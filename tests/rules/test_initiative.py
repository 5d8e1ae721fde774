"""The initiative house rule."""

from tests.support.positions import (
    at,
    cover,
    foe,
    friend,
    hurt,
    listed,
    marker,
    modifiers,
    only,
    play,
    position,
    refusal,
    rolls,
    units,
    wizard,
)
from wizardduel import Game
from wizardduel.base.grid import square_at
from wizardduel.game.setup import ruleset_for
from wizardduel.game.wizards import WizardSheet
from wizardduel.model.ruleset import Figures
from wizardduel.rules.conditions import afflict
from wizardduel.rules.forecast import affliction


def table(drawing, *placed, one=None, two=None, **keys):
    """Wizard 1 has initiative 15 and wizard 2 has 5, unless they are given others."""
    one, two = {"initiative": 15, **(one or {})}, {"initiative": 5, **(two or {})}
    return position(drawing, *placed, one=one, two=two, house_rules=["initiative"], **keys)


def going(game):
    view = game.to_json()
    unit = next(unit for unit in view["units"] if unit["id"] == view["go"])
    return view["round"], f"{unit['kind']} {unit['side']}"


def goes(game, count):
    seen = []
    for _ in range(count):
        seen.append(going(game))
        game.play("end")
    return seen


def until(game, *go):
    events = []
    while going(game) != go:
        assert game.state.round <= go[0]
        events += play(game, "end")
    return events


def retune(game, **figures):
    game.state.ruleset = game.state.ruleset.but(figures=Figures(**figures))


def test_all_act_from_highest_to_lowest_in_every_round():
    game = table("1o.g2", o=friend("orc", initiative=2), g=foe("goblin", initiative=19))
    order = ["goblin 2", "wizard 1", "wizard 2", "orc 1"]
    assert goes(game, 8) == [(number, who) for number in (1, 2) for who in order]


def test_the_roll_is_a_d20_and_a_characters_dexterity_modifier():
    one, two = {"dexterity": 18}, {"dexterity": 6}
    game = position("1o~~2", o=friend("orc"), one=one, two=two, house_rules=["initiative"])
    made = rolls([event.to_json() for event in game.history[0].events], "initiative")
    assert [(r["who"]["kind"], r["sides"], r["bonus"]) for r in made] == [
        ("wizard", [20], 2),
        ("orc", [20], 0),
        ("wizard", [20], -1),
    ]
    totals = sorted((r["faces"][0] + r["bonus"] for r in made), reverse=True)
    assert [place["initiative"] for place in game.to_json()["order"]] == totals


def test_a_tie_goes_to_the_side_that_would_have_gone_first():
    for side in (1, 2):
        assert going(table("1.2", two={"initiative": 15}, turn=side)) == (1, f"wizard {side}")


def test_the_roll_offs_winner_takes_the_start():
    sheets = [WizardSheet(name, (10,) * 6, "sleep") for name in ("Ada", "Bo")]
    game = Game.new("a", "7", wizards=sheets, house_rules=["initiative"])
    assert len(listed(game, "choose")) == len(listed(game, "choose start")) == 2
    quick = Game.new("a", "7", house_rules=["initiative"])
    events = [event.to_json() for event in quick.history[0].events]
    assert only(events, "roll-off-won")[0]["side"] == only(events, "start-taken")[0]["side"]


def test_only_the_creature_whose_go_it_is_may_do_anything():
    game = table("1.o.w.2", o=friend("orc", initiative=12), w=friend("wolf", initiative=11))
    play(game, "end")
    assert "has had its go" in refusal(game, "move 1,1 2,1")
    assert "must wait for its go" in refusal(game, "move 5,1 6,1")
    assert {text.split()[1] for text in listed(game, "move")} == {"3,1"}


def test_a_move_is_taken_back_but_not_the_end_of_a_go():
    game = table("1.o..2", o=friend("orc", initiative=12))
    play(game, "end", "move 3,1 4,1")
    game.undo()
    assert at(game, "3,1")
    assert game.why_no_undo() == "The last go has ended, and cannot be taken back."


def test_a_newcomer_rolls_as_it_arrives_and_acts_from_the_next_round_after_its_equals():
    game = table("1.B2 A.BC AmBC", m=marker("orc"))
    play(game, "move 1,1 2,1", dice=[5])
    assert "acts from next round" in refusal(game, "move 2,3 2,2")
    assert [who for _, who in goes(game, 5)] == ["wizard 1", "wizard 2"] * 2 + ["orc 1"]


def test_a_charmed_creature_rolls_again_and_waits_for_the_next_round():
    game = table("1.g.2", g=foe("goblin", initiative=10), one={"spell": "charm"})
    play(game, "cast 1,1 charm 3,1", dice=[20])
    assert goes(game, 3) == [(1, "wizard 1"), (1, "wizard 2"), (2, "goblin 1")]


def test_an_effect_ends_at_the_same_point_of_the_order_and_idle_minions_are_passed_over():
    game = table("1.g.2", g=foe("orc", initiative=10))
    afflict(game.state, game.state.units[3], "paralysed", 2, game.state.units[1])
    assert only(play(game, "end"), "go-lost")[0]["who"]["kind"] == "orc"
    assert goes(game, 2) == [(1, "wizard 2"), (2, "wizard 1")]
    assert at(game, "3,1")["conditions"] == ["paralysed"]
    play(game, "end")
    assert at(game, "3,1")["conditions"] == []
    assert goes(game, 2) == [(3, "wizard 1"), (3, "orc 2")]


def test_darkness_outlasts_its_dead_maker_and_lifts_where_its_go_was():
    mage = friend("mage", initiative=10, spells=["darkness"])
    game = table("1.m........2", m=mage)
    play(game, "end")
    play(game, "cast 3,1 darkness 8,1", dice=[1])
    del game.state.units[3]
    play(game, "end")
    until(game, 4, "wizard 1")
    assert game.to_json()["darkness"]
    assert only(play(game, "end"), "darkness-lifted")


def test_a_wizard_cannot_shift_or_teleport_in_two_rounds_running():
    for deed, verb in (("shift A south", "shift"), ("teleport", "teleport")):
        game = table("1..o. .A... ..... ..... ....2", o=friend("orc", initiative=10))
        play(game, deed)
        until(game, 2, "wizard 1")
        assert not listed(game, verb)
        until(game, 3, "wizard 1")
        assert listed(game, verb)


def test_a_wizard_that_loses_one_go_is_free_in_its_next():
    game = table("1.o.2", o=friend("orc", initiative=10), one={"conditions": ["paralysed"]})
    assert going(game) == (1, "wizard 1")
    until(game, 1, "wizard 2")
    assert wizard(game)["conditions"] == ["paralysed"]
    assert affliction(game.state, game.state.units[1], "webbed", 3, 1).rounds == 0
    play(game, "end")
    assert listed(game, "move 1,1")


def test_poison_and_fire_hurt_once_a_round_as_the_creatures_go_ends():
    game = table("1.o.2", o=friend("troll", initiative=10, hp=90, conditions=["poisoned"]))
    cover(game, "fire", "3,1")
    ends = [[e["cause"] for e in only(play(game, "end"), "damaged")] for _ in range(6)]
    assert ends == [[], ["poison", "fire"], []] * 2


def test_upkeep_comes_as_the_creatures_own_go_begins():
    game = table("1.o.2", o=friend("troll", initiative=10, hp=1))
    assert [bool(only(play(game, "end"), "healed")) for _ in range(4)] == [True, False, False, True]


def test_a_keeper_has_no_go_and_strikes_as_an_intruders_go_ends():
    game = table("1...2 .~~.. .~~..", friend("troll", at=[3, 3], initiative=10, hp=90))
    assert len(game.to_json()["order"]) == 3
    assert [len(only(play(game, "end"), "attacked")) for _ in range(3)] == [0, 1, 0]


def test_one_that_dies_in_its_own_go_leaves_the_go_to_be_ended():
    game = table("1.o..2", o=friend("kobold", initiative=10))
    cover(game, "caltrops", "4,1")
    play(game, "end", "move 3,1 4,1")
    assert (game.to_json()["go"], listed(game)) == (None, ["end", "resign", "offer-draw"])
    play(game, "end")
    assert going(game) == (1, "wizard 2")


def test_bones_rise_where_they_fell_in_the_order_and_roll_afresh():
    game = table("1os.2", o=friend("orc", initiative=10), s=foe("skeleton", initiative=8, hp=1))
    play(game, "end")
    play(game, "attack 2,1 3,1", dice=[19, 5, 1])
    until(game, 2, "wizard 1")
    assert not units(game, "skeleton")
    assert only(play(game, "end", dice=[20]), "initiative-taken")[0]["score"] == 20
    until(game, 3, "skeleton 2")


def test_haste_gives_a_go_within_the_casters_and_takes_none_away():
    game = table("1.o....2", o=friend("orc", initiative=3), one={"spell": "haste"})
    play(game, "cast 1,1 haste 3,1", "move 3,1 4,1", "end", "end")
    assert at(game, "4,1")["steps_left"] == 6


def test_haste_does_not_hurry_a_newcomer():
    game = table("1.B2 A.BC AmBC", m=marker("orc"), one={"spell": "haste"})
    play(game, "move 1,1 2,1")
    assert only(play(game, "cast 2,1 haste 2,3"), "unaffected")


def test_a_rogue_has_its_bonus_by_the_order_and_not_by_sight():
    pieces = {"a": foe("orc", initiative=18), "b": foe("orc", initiative=9)}
    game = table("1arb2", r=friend("rogue", initiative=10), **pieces)
    until(game, 1, "rogue 1")
    assert modifiers(game, "attack 3,1 4,1") == {"initiative": 2}
    assert modifiers(game, "attack 3,1 2,1") == {}
    assert "order" not in ruleset_for(1, False).kinds["rogue"].traits[-1].describe(1)


def test_a_rogue_fights_dirty_after_an_allys_hit_in_the_same_round():
    pieces = {"o": friend("orc", initiative=18), "t": foe("troll", initiative=12, hp=90)}
    game = table("1otr2", r=friend("rogue", initiative=10), **pieces)
    play(game, "attack 2,1 3,1", dice=[19])
    until(game, 1, "rogue 1")
    assert "fighting-dirty" in modifiers(game, "attack 4,1 3,1")
    until(game, 2, "rogue 1")
    assert "fighting-dirty" not in modifiers(game, "attack 4,1 3,1")


def test_the_fog_closes_once_a_round_and_bites_as_a_wizards_own_go_ends():
    game = table("1.o.....2", o=friend("orc", initiative=10))
    retune(game, fog_from_round=2)
    assert len(only(until(game, 2, "wizard 1"), "fog-closed")) == 1
    bites = [hurt(play(game, "end", dice=dice)) for dice in ([1], [], [2])]
    assert bites == [[("wizard", 1)], [], [("wizard", 2)]]


def test_a_new_marker_comes_just_before_the_later_wizards_go():
    game = table("1oA.B2", o=friend("orc", initiative=10))
    retune(game, new_markers_from_round=1)
    assert not only(play(game, "end"), "marker-appeared")
    assert only(play(game, "end"), "marker-appeared")
    assert game.state.markers[0].at == square_at(4, 1)
    assert not only(until(game, 3, "wizard 1"), "marker-appeared")


def test_a_draw_may_be_offered_once_a_round():
    game = table("1.o.2", o=friend("orc", initiative=10))
    play(game, "offer-draw", "choose decline", "end")
    assert "this round" in refusal(game, "offer-draw")
    until(game, 2, "wizard 1")
    assert listed(game, "offer-draw")


def test_the_checksum_covers_the_order():
    low, lower = (table("1.2", two={"initiative": score}) for score in (5, 4))
    assert low.checksum() != lower.checksum()
