import json
from collections import Counter

import pytest

from tests.collection.tables import CLEAN, RULES, kinds_in, many_kinds, one_kind, read
from tests.support.invariants import check_position
from tests.support.positions import foe, friend, position
from web.browser.markup import lines_of
from web.features.duel.attack_text import attack_breakdown
from web.text.cards import creature_details, creature_heading
from web.text.narrate import narrate
from wizardduel import Game
from wizardduel.ai.players import PLAYERS, decide
from wizardduel.base.rng import Rng
from wizardduel.collection.designs import catalogue_of
from wizardduel.collection.limits import MAX_POWERS
from wizardduel.game.fragments import read_fields
from wizardduel.game.links import game_fragment, read_game_link
from wizardduel.model.actions import Attack
from wizardduel.model.ruleset import CREATURE
from wizardduel.model.units import Marker
from wizardduel.rules.markers import contents, marker_table

TALENTS = list(catalogue_of(RULES).talents)
HUGE = {"hit_dice": "100+100", "ac": 100, "to_hit": 100, "damage": "20x100d100+100"}
FEEBLE = {"hit_dice": "1-100", "ac": 0, "to_hit": -100, "damage": "100d100-100; 0"}


def face_off(table, kind):
    units = "".join(
        f"[[unit]]\nkind = {json.dumps(kind, ensure_ascii=False)}\nside = {n}\nat = [{n + 2}, 1]\n"
        for n in (1, 2)
    )
    collection = json.dumps(table, ensure_ascii=False)
    return Game.from_scenario(f'collection = {collection}\nmap = "1......2"\n{units}')


def test_the_die_follows_the_drawers_and_copies_count_for_nothing():
    game = Game.new(board="a", dice="1", collection=CLEAN.replace("12,,", "900,,") + "x,(empty)")
    assert len(marker_table(game.state.ruleset)) == 9
    found = Counter(contents(game.state, Marker(number, 0)).name for number in range(2700))
    assert all(70 < found[name] < 130 for name in ("goblin", "Dust Bunny", "Crème brûlée"))


def test_figures_beside_a_built_in_name_make_a_twin_that_keeps_the_rest():
    ruleset = read(one_kind("troll", ac=9)).applied_to(RULES)
    assert ruleset.drawers[0].kinds == ("Troll",)
    assert ruleset.kinds["Troll"] == RULES.kinds["troll"].but(name="Troll", ac=9)


def test_a_built_in_kind_with_its_own_figures_is_still_built_in():
    (kind,) = kinds_in(one_kind("Dire Wolf", hit_dice="4+1", ac=13, damage="2d4"))
    assert (kind["name"], kind["built_in"]) == ("dire-wolf", True)


@pytest.mark.parametrize("name", ["wizard", "octopus", "wolf", "mage", "elf", "spear", "trap"])
def test_no_name_takes_the_place_of_anything_built_in(name):
    ruleset = read(one_kind(name, ac=1)).applied_to(RULES)
    (own,) = ruleset.drawers[0].kinds
    assert ruleset.kinds[own].ac == 1
    assert ruleset.category_of(own) == CREATURE
    assert ruleset.category_of(name) == RULES.category_of(name)
    assert RULES.kinds.items() <= ruleset.kinds.items()


def test_a_record_and_a_link_carry_the_kinds_but_not_the_counts():
    game = Game.new(board="a", dice="1", collection=CLEAN)
    game.play("end")
    assert "count" not in game.record()
    linked = read_game_link(read_fields(game_fragment(game))).game
    for copy in (Game.from_record(game.record()), linked):
        assert copy.state.ruleset.kinds["Rex, the Bold"].ac == 17
        assert copy.to_json() == game.to_json()


def test_a_collection_too_large_for_a_link_says_so():
    names = (f"box,{Rng.from_seed(str(n), '').next32() ** 3:x}\n" for n in range(2000))
    game = Game.new(board="a", dice="1", collection="drawer,name\n" + "".join(names))
    with pytest.raises(ValueError, match=r"too long for a link.*own miniatures"):
        game_fragment(game)


def test_the_most_kinds_fit_in_a_record():
    game = Game.new(board="a", dice="1", collection=many_kinds(2000, 500))
    assert len(marker_table(Game.from_record(game.record()).state.ruleset)) == 507


def test_a_name_stays_as_it_was_typed_on_cards_and_in_the_history():
    name = "Émile-Ω <b>&"
    game = face_off(one_kind(name), name.upper())
    unit = game.state.units[3]
    assert game.to_json()["units"][2]["kind"] == name
    assert name in lines_of(creature_heading(game.state, unit))
    assert name in repr(narrate(game.state, game.play("attack 3,1 4,1")))


@pytest.mark.parametrize("figures", [{}, HUGE, FEEBLE], ids=["usual", "huge", "feeble"])
@pytest.mark.parametrize("first", range(7))
def test_any_legal_kind_can_be_played_described_and_judged(figures, first):
    powers = TALENTS[first::7]
    assert len(powers) <= MAX_POWERS
    game = face_off(one_kind("It", powers=";".join(powers), **figures), "it")
    state, rng = game.state, Rng(first, 1)
    assert "Health" in creature_heading(state, state.units[3])
    assert "<li>" in creature_details(state, state.units[3])
    assert attack_breakdown(state, Attack(state.units[3].at, state.units[4].at))
    while game.state.winner is None and game.state.round < 3:
        player = PLAYERS["adept" if game.state.decider == 1 else "random"]
        narrate(game.state, game.play(decide(player, game.state, rng)))
        check_position(game.state)


def test_every_power_adds_something():
    plain = read(one_kind()).applied_to(RULES).kinds["blob"]
    for power in TALENTS:
        assert read(one_kind(powers=power)).applied_to(RULES).kinds["blob"] != plain, power


def test_the_odds_of_a_huge_roll_are_exact():
    game = position(
        "1bo2", b=friend("blob"), o=foe("orc", hp=5339), collection=one_kind(damage="100d100")
    )
    [odds], hit = game.odds("attack 2,1 3,1"), 0.6
    assert odds["mean_damage"] == pytest.approx(hit * 5050)
    # It has one standard deviation more than the mean.
    assert odds["dies"] == pytest.approx(hit * 0.159, abs=0.001)
