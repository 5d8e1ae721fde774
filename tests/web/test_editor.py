"""The board editor, without a browser."""

import json
import random
import tomllib
from contextlib import suppress

import pytest

from tests.support.stores import MemoryStore
from web.editor import panels, picker
from web.editor.advice import advice_on
from web.editor.desk import Desk
from web.editor.draft import Draft
from web.editor.edits import playable
from web.editor.frame import TOOLS
from web.editor.picture import scene_of
from web.editor.shelf import BoardShelf
from wizardduel import Game
from wizardduel.base.grid import mask_of, square_at
from wizardduel.game.board_links import BoardLink
from wizardduel.game.setup import BoardOptions

NAMES = ['"""', "O'Neil \\", "魔法使い", "ساحر\u200f", "🧙\u200d♀️", "<b>#", "```", "“x”", "a.b=c"]

RICH = '''# A note of the author's
DICE = 7
turn = 2
classic = true
path-width = 2
house_rules = ["initiative"]
collection = "drawer,name,hit dice\\nbox,Dust Bunny,2"
map = """
1.A.?~~
..A..~.
..A.?.2
"""
[wizard.1]
name = "Zoë"
spell = "sleep"
gear = ["dagger"]
HP = 40
charisma = 16
initiative = 3
[[unit]]
kind = "mage"
side = 2
at = [4, 1]
level = 3
ancestry = "dwarf"
spells = ["sleep", "sleep"]
conditions = ["asleep"]
[[unit]]
kind = "Dust Bunny"
side = 1
at = [2, 2]
[[marker]]
at = [5, 3]
holds = "trap"
[[item]]
kind = "dagger"
at = [4, 1]
'''


def drawn(rows, more=""):
    return Draft.read(f"{more}\nmap = '''\n" + "\n".join(rows.split()) + "'''")


def use(desk, tool, *squares):
    desk.take_tool(tool)
    for square in squares:
        desk.tap(square_at(*square))


def rows_of(desk):
    return " ".join(tomllib.loads(desk.draft.text)["map"].split())


def edit_at_random(desk, rng):
    def pick():
        purpose = rng.choice(["creature", "item", "holds", "gear", "spells", "conditions", "kind"])
        offered = picker.choices(desk, purpose, "").split('data-command="choose ')[1:]
        picker.choose(desk, purpose, rng.choice(offered).partition('"')[0])

    def tap():
        terrain = desk.draft.terrain
        desk.tap(square_at(rng.randint(1, terrain.width), rng.randint(1, terrain.height)))

    step = (rng.randint(-1, 1), rng.randint(-1, 1))
    others = [
        pick,
        pick,
        lambda: desk.take_tool(rng.choice(list(TOOLS))),
        lambda: use(desk, "moon", (rng.randint(1, 5), 1)),
        lambda: desk.nudge(*step),
        lambda: desk.resize(*step),
        lambda: desk.set_key("name", rng.choice(NAMES)),
        lambda: desk.set_key("hp", rng.randint(0, 30)),
        lambda: desk.set_setting(rng.choice(["name", "dice"]), rng.choice(NAMES)),
        lambda: desk.set_setting(rng.choice(["width", "height"]), rng.randint(5, 12)),
    ]
    rng.choice([tap] * 8 + others)()


@pytest.mark.parametrize("seed", range(8))
def test_every_draft_plays_round_trips_and_undoes(seed):
    rng, blank = random.Random(seed), Draft.blank(9, 7)
    desk = Desk(blank)
    for _ in range(150):
        before = desk.draft
        with suppress(ValueError):
            edit_at_random(desk, rng)
        if desk.draft is not before:
            assert Draft.read(Game.from_scenario(desk.draft.text).setup.text) == desk.draft
            advice_on(desk.draft), scene_of(desk.draft), panels.piece_panel(desk)
    last, steps = desk.draft, len(desk.earlier)
    assert steps > 15
    for _ in range(steps):
        desk.undo()
    assert desk.draft == blank
    for _ in range(steps):
        desk.redo()
    assert desk.draft == last


@pytest.mark.parametrize("name", NAMES)
def test_any_name_reaches_the_game(name):
    desk = Desk(Draft.blank(5, 5))
    use(desk, "select", (1, 1))
    desk.set_key("name", name)
    desk.set_setting("name", name)
    assert Game.from_scenario(desk.draft.text).state.names[0] == name
    assert Draft.read(desk.draft.text).name == name


def test_an_imported_scenario_loses_nothing():
    text = Draft.read(RICH).text
    tidy = RICH.replace("DICE", "dice").replace("HP", "hp").replace("path-width", "path_width")
    assert tomllib.loads(text) == tomllib.loads(tidy)
    assert "# A note of the author's" in text
    assert Game.from_scenario(text).to_json() == Game.from_scenario(RICH).to_json()


def test_the_picker_searches_own_kinds_too():
    found = picker.choices(Desk(Draft.read(RICH)), "creature", "BUNNY du")
    assert found.count("<button") == 1
    assert "Dust Bunny" in found


def test_placing_sizing_moving_and_erasing():
    desk = Desk(Draft.blank(5, 3))
    use(desk, "block", (3, 2), (2, 1))
    assert rows_of(desk) == "1AA.. .AA.. ....2"
    desk.resize(-1, 1)
    desk.nudge(1, 0)
    use(desk, "pool", (4, 1), (4, 1), (5, 1), (5, 1))
    use(desk, "select", (5, 1), (1, 3))
    use(desk, "marker", (4, 2))
    use(desk, "sun", (5, 1))
    assert rows_of(desk) == "1.A.2 ..A?. ~~A.."
    use(desk, "erase", (3, 3))
    assert rows_of(desk) == "1...2 ...?. ~~..."


@pytest.mark.parametrize(
    ("edit", "reason"),
    [
        (lambda desk: use(desk, "block", (1, 1), (1, 2)), "Moon wizard at 1,1 is in the way"),
        (lambda desk: use(desk, "item", (2, 1)), "block A.* is in the way"),
        (lambda desk: use(desk, "marker", (3, 1)), "pool.* is in the way"),
        (lambda desk: use(desk, "creature", (3, 1)), "^3,1 already holds"),
        (lambda desk: use(desk, "erase", (1, 1)), "both wizards"),
        (lambda desk: (use(desk, "select", (2, 1)), desk.nudge(0, -1)), "leave the table"),
        (lambda desk: (use(desk, "select", (2, 1)), desk.resize(-1, 0)), "thinner"),
        (lambda desk: desk.set_setting("width", 3), "Sun wizard at 4,2 would be off"),
        (lambda desk: desk.set_setting("height", 61), "60"),
        (lambda desk: desk.undo(), "nothing to undo"),
    ],
)
def test_an_impossible_edit_says_why_and_changes_nothing(edit, reason):
    desk = Desk(draft := drawn("1A~. ...2"))
    with pytest.raises(ValueError, match=reason):
        edit(desk)
    assert desk.draft is draft


@pytest.mark.parametrize(
    ("rows", "words", "squares"),
    [
        ("1A2", "no way between", [(1, 1), (3, 1)]),
        ("1~2", "crosses a hazard", [(1, 1), (3, 1)]),
        ("1.2", "see each other", [(1, 1), (3, 1)]),
        ("1.?A2", "Moon wizard sees the marker at 3,1", [(1, 1), (3, 1)]),
        ("1A.B2", "cannot be reached", [(3, 1)]),
        ("1AB2", "Block A touches block B", [(2, 1), (3, 1)]),
        ("1A. .A. ..2", "round the edge", [(2, 1)]),
        ("12...", "opposite ends", [(1, 1), (2, 1)]),
    ],
)
def test_advice_points_at_its_squares(rows, words, squares):
    found = [advice.squares for advice in advice_on(drawn(rows)) if words in advice.text]
    assert found == [mask_of(square_at(*square) for square in squares)]


@pytest.mark.parametrize("path_width", [1, 2])
@pytest.mark.parametrize("size", ["small", "standard", "large"])
def test_a_generated_board_needs_no_advice(size, path_width):
    for seed in "abc":
        link = BoardLink(BoardOptions(seed, size, path_width, 2))
        assert advice_on(playable(Draft.generated(link))) == []


def test_two_tabs_that_change_one_board_keep_both():
    store = MemoryStore()
    here, there = BoardShelf(store), BoardShelf(store)
    saved = here.keep(drawn("12"))
    assert there.keep(drawn("1.2"), saved).id == saved.id
    here.keep(drawn("1..2"), saved)
    assert sorted(board.draft().terrain.width for board in here.boards()) == [3, 4]


def test_a_refused_board_is_stored_once_there_is_room():
    shelf = BoardShelf(store := MemoryStore())
    old = shelf.keep(drawn("12"))
    store.is_full = True
    new = shelf.keep(drawn("1.2"))
    assert (shelf.refusal, shelf.board(new.id), len(store)) == ("is full", new, 1)
    store.is_full = False
    shelf.remove(old.id)
    assert BoardShelf(store).boards() == [new]


@pytest.mark.parametrize(
    ("entry", "problem"), [('{"form', "cut off"), (json.dumps({"format": 2}), "newer release")]
)
def test_a_damaged_board_is_reported_and_kept(entry, problem):
    (board,) = BoardShelf(MemoryStore({"board:a": entry})).boards()
    with pytest.raises(ValueError, match=problem):
        board.draft()
    assert board.text == entry
