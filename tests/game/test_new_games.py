import json
import os
import subprocess
import sys

import pytest

from tests.cli.running import ROOT
from tests.support.positions import (
    RULES,
    marker,
    position,
    wizard,
)
from wizardduel import Game
from wizardduel.game.wizards import WizardSheet, attribute_dice
from wizardduel.rules.figures import usable_items

SHEET = WizardSheet("Hob", (10,) * 6, "sleep")


def small(board, dice):
    return Game.new(board, dice, size="small")


def test_case_outer_spaces_and_unicode_form_do_not_matter_in_either_seed():
    assert small(" Cafe\u0301 Tower ", "SEVEN ").record() == small("café tower", "seven").record()


def test_the_board_seed_fixes_the_maze_and_the_dice_seed_the_wizards():
    def parts(game):
        return game.to_json()["map"], [wizard(game, side)["attributes"] for side in (1, 2)]

    (maze, wizards), other_dice = parts(small("a", "1")), parts(small("a", "2"))
    other_board = parts(small("b", "1"))
    assert other_dice[0] == maze != other_board[0]
    assert other_dice[1] != wizards == other_board[1]


def test_seeds_left_out_are_fresh_and_recorded():
    first, second = Game.new(size="small"), Game.new(size="small")
    assert first.setup.dice != second.setup.dice
    assert Game.from_record(first.record()).to_json() == first.to_json()


def test_another_process_plays_the_same_game():
    script = (
        "from wizardduel.simulation.matches import Match, Run;"
        "print(Match(Run(('random', 'random'), 'twin'), 0).play()[0].record())"
    )
    first, second = (
        subprocess.check_output(
            [sys.executable, "-c", script], cwd=ROOT, env=os.environ | {"PYTHONHASHSEED": salt}
        )
        for salt in "12"
    )
    assert first == second


def test_a_quick_start_rolls_3d6_and_gives_one_spell_and_a_pack():
    game = small("a", "1")
    for side in (1, 2):
        dice = attribute_dice("1", side)
        assert [len(faces) for faces in dice] == [3] * 6
        assert list(wizard(game, side)["attributes"].values()) == [sum(faces) for faces in dice]
        assert len(wizard(game, side)["spells"]) == 1
        assert tuple(wizard(game, side)["gear"]) in RULES.quick_packs


@pytest.mark.parametrize("pack", RULES.quick_packs, ids=" ".join)
def test_a_quick_pack_holds_only_what_its_wizard_can_use(pack):
    state = position("1.2", one={"gear": pack}).state
    for item in map(RULES.items.get, pack):
        assert item in usable_items(state, state.units[1]) or item.power or item.traits
        assert item.needs in (None, *pack)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"size": "huge"}, "size must be one of small, standard, large, not 'huge'"),
        ({"path_width": 3}, "path width must be one of 1, 2"),
        ({"hazards": "1"}, "hazards must be one of 0, 1, 2"),
        ({"classic": "false"}, "classic must be true or false"),
        ({"board": b"moss"}, "the board seed must be text"),
        ({"dice": "x" * 1001}, "at most 1,000 characters"),
        ({"wizards": [SHEET]}, "two wizards"),
        ({"wizards": ["Ada", "Hob"]}, "must be a WizardSheet"),
    ],
)
def test_a_bad_option_is_named(options, cause):
    with pytest.raises(ValueError, match=cause):
        Game.new(**options)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"name": " "}, "from 1 to 24 characters"),
        ({"name": "x" * 25}, "from 1 to 24 characters"),
        ({"scores": (10,) * 5}, "6 attributes"),
        ({"scores": (2,) * 6}, "strength must be"),
        ({"spell": None}, "spell"),
        ({"gear": ("heavy-armour", "medium-armour", "bow", "staff")}, "1 gold more"),
        ({"gear": ("dagger",) * 7}, "only 6 things"),
        ({"gear": ("guardian-ring",)}, "does not sell"),
    ],
)
def test_a_wizard_against_the_rules_is_refused(changes, cause):
    with pytest.raises(ValueError, match=cause):
        Game.new("a", "1", wizards=[SHEET, SHEET.but(**changes)])


@pytest.mark.parametrize(
    "gear", [("heavy-armour", "medium-armour", "bow"), ("sacks", *["bow"] * 7)]
)
def test_a_wizard_may_spend_all_its_gold_or_fill_its_sacks(gear):
    assert SHEET.but(gear=gear).checked(RULES).gear == gear


def test_the_public_view_is_plain_data_with_no_secrets():
    views = [position("1AmB2", m=marker(holds), dice=holds).to_json() for holds in ("orc", "trap")]
    assert views[0] == views[1] == json.loads(json.dumps(views[0]))


def test_sight_off_the_board_is_refused():
    with pytest.raises(ValueError, match="x must be a whole number from 1 to 2"):
        position("12").sees((1, 1), (3, 1))
