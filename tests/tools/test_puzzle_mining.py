"""The miner finds each sort of trick, strips what plays no part, and writes what it found."""

import pytest

from tests.support.positions import foe, friend, lying, position
from tools.puzzles.__main__ import module_text
from tools.puzzles.mining import puzzle_at, puzzle_in
from tools.puzzles.positions import cropped
from tools.puzzles.solving import solve
from web.features.lessons.puzzles import PUZZLES
from wizardduel import Game
from wizardduel.puzzles.catalogue import MinedPuzzle
from wizardduel.puzzles.proofs import prove

TAUGHT = {puzzle.name: puzzle for puzzle in PUZZLES}
WALLED_IN = """
    ....1..........
    mAAA.BB.CC.DD.z
    .AAA.BB.CC.DD..
    .....BB..o2.EE.
    .FFF....GG..EE.
    .FFF.HH.GG.....
    .....HH......ri
"""


def walled_in():
    return position(
        WALLED_IN,
        m=friend("mage", spells=["magic-missile", "web"], gear=["longsword"]),
        o=foe("ogre"),
        z=foe("zombie"),
        r=friend("shrieker"),
        i=lying("rope"),
        two={"hp": 2, "spell": "sleep"},
    )


@pytest.mark.parametrize("name", ["a-clear-shot", "special-delivery"])
def test_the_search_finds_a_teaching_puzzles_sure_win(name):
    assert solve(Game.from_scenario(TAUGHT[name].scenario).state).chance == 1


def test_the_search_strikes_and_then_makes_way_for_a_friend():
    game = position("1...ao2", a=friend("lion"), o=friend("orc"), two={"hp": 14})
    line = [str(action) for action in solve(game.state).actions]
    assert line == ["attack 6,1 7,1", line[1], "move 5,1 6,1", "attack 6,1 7,1"]


def test_a_puzzle_keeps_only_what_plays_a_part_and_passes_its_proof():
    puzzle = puzzle_at(walled_in().state)
    state = Game.from_scenario(puzzle.scenario).state
    kept = [(unit.kind, unit.spells, unit.pack) for unit in state.units.values()]
    assert kept == [("wizard", (), ()), ("wizard", (), ()), ("mage", ("magic-missile",), ())]
    assert (state.items, state.terrain.width < 15) == ((), True)
    assert puzzle.themes == ("shift", "sight", "spell")
    assert prove(puzzle).faults == ()


def test_a_win_that_the_apprentice_would_find_is_no_puzzle():
    assert puzzle_at(position("1.a..2", a=friend("lion"), two={"hp": 2}).state) is None


def test_a_record_gives_a_puzzle_only_of_the_wanted_themes_and_it_is_written_whole():
    game = walled_in()
    game.play("end")
    assert puzzle_in(game.record(), ["gift"]) is None
    puzzle, module = puzzle_in(game.record()), {}
    exec(module_text([puzzle]), module)
    assert [MinedPuzzle(*row) for row in module["ROWS"]] == [puzzle]


def test_a_table_that_is_already_small_is_not_cropped():
    state = position("1.... .A... ....2").state
    assert cropped(state, 0).terrain == state.terrain
