"""Two spells, veterans, and every mix of house rules in whole games, records and links."""

import json
from itertools import combinations

import pytest

from tests.game.random_games import check_copies, deal, deal_any, play_checked, play_out
from tests.support.invariants import check_position
from wizardduel import Game
from wizardduel.ai.levels import LEVELS
from wizardduel.ai.outfitting import build_wizard
from wizardduel.ai.players import PLAYERS, decide
from wizardduel.base.rng import Rng
from wizardduel.cli.main import main
from wizardduel.game.board_links import BoardLink
from wizardduel.game.fragments import read_fields
from wizardduel.game.setup import HOUSE_RULES, BoardOptions, house_rules, ruleset_for
from wizardduel.game.veterans import Service, magic_shop
from wizardduel.game.wizards import WizardSheet
from wizardduel.rules.checks import save_modifiers

MIXES = [mix for size in (1, 2, 3) for mix in combinations(HOUSE_RULES, size)]
RULES = ruleset_for(1, False, house_rules(["veterans"]))
HOB = WizardSheet("Hob", (10,) * 6, "sleep")
ADA = WizardSheet(
    "Ada",
    (10, 10, 6, 10, 10, 10),
    "fireball",
    ("warding-robe",),
    ("sleep", "sleep"),
    Service("a1", (4, 1, 3), 700, 500, ("warding-robe", "hawk-bow"), 14),
)


def duel(*wizards, house=("veterans",)):
    return Game.new("a", "7", size="small", wizards=wizards, house_rules=house)


def test_two_spells_adds_a_different_one_to_a_quick_start_and_changes_nothing_else():
    for dice in "12345678":
        plain, double = (Game.new("a", dice, house_rules=house) for house in ([], ["two-spells"]))
        for side in (1, 2):
            one, two = plain.state.units[side], double.state.units[side]
            assert len(set(two.spells)) == 2
            assert two.but(spells=two.spells[:1]) == one


def test_a_wizard_has_just_as_many_spells_as_the_table_allows():
    both = HOB.with_spells(["sleep", "web"])
    assert duel(both, both, house=["two-spells"]).state.units[1].spells == ("sleep", "web")
    with pytest.raises(ValueError, match="must be 1, not 2"):
        duel(both, HOB, house=[])
    with pytest.raises(ValueError, match="must be 2, not 1"):
        duel(both, HOB, house=["two-spells"])


def test_a_duel_earns_a_tenth_of_a_level_and_a_win_three_tenths_and_500_gold():
    third = Service("a", (1, 1))
    assert third.after_duel(RULES, has_won=False) == third.but(experience=300, duels=1)
    assert third.after_duel(RULES, has_won=True) == third.but(experience=900, gold=500, duels=1)


@pytest.mark.parametrize(("before", "level", "after"), [(699, 1, 999), (700, 2, 0), (900, 2, 200)])
def test_a_level_comes_at_level_times_1000(before, level, after):
    paid = Service("a", experience=before).after_duel(RULES, has_won=True)
    assert (paid.level, paid.experience) == (level, after)


def test_levels_end_at_twenty_and_each_rolls_a_d4():
    top = Service("a").at_level(RULES, 20, "a").but(experience=19_999)
    assert set(top.hit_dice) == {1, 2, 3, 4}
    assert top.after_duel(RULES, has_won=True) == top.but(gold=500, duels=1)


def test_levels_bring_the_mages_hit_points_saves_and_spells():
    state = duel(ADA, HOB).state
    ada = state.units[1]
    assert (ada.level, ada.max_hp) == (4, 11 + 3 + 1 + 2)
    assert sum(part.amount for part in save_modifiers(state, ada, "wisdom", ("fear",))) == 2 + 4
    sheets = [HOB.but(service=Service(hit_dice=(1,) * extra)) for extra in range(6)]
    assert [sheet.spell_count(RULES) for sheet in sheets] == [1, 2, 2, 3, 3, 4]


def test_the_magic_shop_sells_the_simple_items_at_1000_a_bonus():
    prices = magic_shop(RULES)
    assert tuple(prices) == RULES.magic_tables[0]
    assert [prices[n] for n in ("thunder-staff", "starry-mantle", "silver-mail")] == [
        2000,
        3000,
        2000,
    ]
    bought = Service(gold=2500).after_buying(RULES, "hawk-bow")
    assert (bought.gold, bought.treasures) == (500, ("hawk-bow",))
    with pytest.raises(ValueError, match="1,500 gold more"):
        bought.after_buying(RULES, "warding-robe")


@pytest.mark.parametrize(
    ("sheet", "house", "cause"),
    [
        (ADA, [], "only under the veterans"),
        (ADA.but(gear=("skull-staff",)), ["veterans"], "does not sell"),
        (ADA.but(gear=("hawk-bow",) * 2), ["veterans"], "owns only one"),
        (HOB.but(spell="fireball", service=Service()), ["veterans"], "no first-level spell"),
        (HOB.but(service=Service(hit_dice=(5,))), ["veterans"], "hit die"),
        (HOB.but(service=Service(treasures=("genie-lamp",))), ["veterans"], "simple magic item"),
    ],
)
def test_a_veteran_that_could_not_exist_is_refused(sheet, house, cause):
    with pytest.raises(ValueError, match=cause):
        duel(sheet, HOB, house=house)


def test_a_record_and_a_link_carry_the_veteran_whole():
    game = duel(ADA, HOB)
    assert Game.from_record(game.record()).setup.wizards == (ADA, HOB)
    check_copies(game)


def test_the_computer_brings_a_wizard_to_match():
    built = build_wizard(RULES, "7", 2, ADA)
    assert built.checked(RULES) == built
    assert (built.level, built.treasures, built.service.id) == (4, ("warding-robe",), "")
    assert "warding-robe" in built.gear
    assert build_wizard(RULES, "7", 2, HOB).level == 1


@pytest.mark.parametrize("mix", MIXES, ids="+".join)
def test_random_games_keep_the_invariants_and_survive_every_copy(mix):
    seed = " ".join(mix)
    game = deal(seed, ("small", 1, 1, False, mix != ("two-spells",)), mix)
    play_checked(game, seed, last_round=3)
    check_copies(game)
    play_out(game, seed)
    check_copies(game)


def test_the_soak_draws_on_every_house_rule_and_on_collections():
    setups = [deal_any(str(seed)).setup for seed in range(24)]
    assert {name for setup in setups for name in setup.house.names()} == set(HOUSE_RULES)
    assert {setup.collection is None for setup in setups} == {True, False}


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("rule", HOUSE_RULES)
def test_each_computer_level_plays_a_whole_duel_and_beats_random_play(level, rule):
    ruleset = ruleset_for(1, False, house_rules([rule]))
    rival = ADA if rule == "veterans" else None
    game = duel(*(build_wizard(ruleset, "7", side, rival) for side in (1, 2)), house=[rule])
    rng = Rng.from_seed(rule, "players")
    while game.state.winner is None:
        game.play(decide(PLAYERS[level if game.state.decider == 1 else "random"], game.state, rng))
        check_position(game.state)
    assert game.state.winner == 1


@pytest.mark.parametrize("mix", MIXES, ids="+".join)
def test_a_board_link_carries_its_house_rules_or_is_seen_to_be_cut(mix):
    link = BoardLink(BoardOptions("a b", "large", 2, 0), "7", True, house_rules(mix))
    assert BoardLink.from_fields(read_fields(link.fragment())) == link
    with pytest.raises(ValueError, match="cut off"):
        BoardLink.from_fields(read_fields(link.fragment().replace(f"&{mix[0]}=1", "")))


def test_simulate_plays_under_house_rules_and_keeps_runs_apart(tmp_path, capsys):
    words = ["simulate", "--games", "1", "--players", "random,random", "--jobs", "1", "--json"]
    words += ["--records", str(tmp_path)]
    assert main([*words, "--house-rules", "initiative, Two Spells"]) == 0
    assert json.loads(capsys.readouterr().out)["house_rules"] == ["two-spells", "initiative"]
    assert Game.from_record((tmp_path / "game-00001.txt").read_text("utf-8")).state.order
    assert main(words) == 2
    assert "house rules are two-spells,initiative, not none" in capsys.readouterr().err
