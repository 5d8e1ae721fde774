"""Wizards, questions and offers."""

import pytest

from tests.ai.turns import decision, every_level, take_turn
from tests.support.positions import RULES, foe, friend, marker, position, units
from wizardduel import Game
from wizardduel.ai.outfitting import build_wizard
from wizardduel.game.wizards import attribute_dice


def test_its_wizards_are_legal_armed_and_varied():
    pairs = [[build_wizard(RULES, str(seed), side) for side in (1, 2)] for seed in range(30)]
    for seed, pair in enumerate(pairs):
        assert pair[0].name != pair[1].name
        for side, sheet in enumerate(pair, 1):
            assert sheet.checked(RULES) == sheet
            assert sheet.scores == tuple(map(sum, attribute_dice(str(seed), side)))
            assert "dagger" in sheet.gear or "staff" in sheet.gear
            assert all(RULES.items[name].needs in (None, *sheet.gear) for name in sheet.gear)
    assert len({sheet.spell for pair in pairs for sheet in pair}) > 9
    assert len({sheet.gear for pair in pairs for sheet in pair}) > 20


@every_level
def test_it_takes_the_first_turn_and_else_the_better_start(level):
    wizards = [build_wizard(RULES, "1", side) for side in (1, 2)]
    game = Game.new("moss tower", "1", wizards=wizards)
    layout = game.setup.board.layout()
    assert str(decision(level, game)) == "choose go-first"
    game.play("choose go-first")
    picker = game.state.decider
    game.play(decision(level, game))
    assert game.state.units[picker].at == layout.starts[layout.better_start]


@every_level
@pytest.mark.parametrize(("newcomer", "stays"), [("troll", True), ("giant-rat", False)])
def test_at_the_limit_the_weakest_goes(level, newcomer, stays):
    game = position(
        "oo.w1..m AAAAAAAA 2.......",
        o=friend("ogre"),
        w=friend("wolf"),
        m=marker(newcomer),
        one={"charisma": 3},
    )
    game.play(decision(level, game))
    assert bool(units(game, newcomer)) == stays
    assert bool(units(game, "wolf")) != stays
    assert len(units(game, "ogre")) == 2


@every_level
def test_it_picks_a_class_and_a_mages_spells(level):
    game = position("1m.A2 ...A.", m=marker("mage"))
    take_turn(level, game)
    (mage,) = game.state.minions(1)
    assert len(mage.spells) > 1
    # The skilled would rather have their best spell twice.
    assert (len(set(mage.spells)) == 1) == (level in ("adept", "archmage"))
    game = position("1m.A2 ...A.", m=marker("dwarf"))
    take_turn(level, game)
    assert game.state.minions(1)[0].kind in RULES.classes


@every_level
@pytest.mark.parametrize(("piece", "answer"), [(friend, "accept"), (foe, "decline")])
def test_it_accepts_a_draw_only_when_it_is_losing(level, piece, answer):
    game = position("1.tt.2", t=piece("troll"))
    game.play("offer-draw")
    assert str(decision(level, game)) == f"choose {answer}"


@every_level
def test_it_declines_a_draw_with_a_kill_in_hand(level):
    game = position("1.....2Aooo", o=friend("ogre"), one={"hp": 1}, two={"spell": "magic-missile"})
    game.play("offer-draw")
    assert str(decision(level, game)) == "choose decline"
