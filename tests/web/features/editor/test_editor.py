"""The board editor, without a browser."""

import json
import random
import re
import tomllib
from contextlib import suppress

import pytest

from tests.corpus.entries import text_of
from tests.support.stores import MemoryStore
from web.features.editor import panels, picker
from web.features.editor.advice import advice_on
from web.features.editor.board_store import BoardStore
from web.features.editor.controller import EditorController
from web.features.editor.draft import Draft
from web.features.editor.dragging import grab, handles
from web.features.editor.edits import new_shape, playable, replaced
from web.features.editor.fields import set_field, with_typing
from web.features.editor.files import imported
from web.features.editor.layout import TOOLS, frame
from web.features.editor.scene import marks_of, scene_of
from web.features.review.rematch import with_sides_swapped
from web.storage.drawn_dice import with_fresh_dice, without_drawn_dice
from web.storage.seats import TWO_PEOPLE
from wizardduel import Game
from wizardduel.base.grid import mask_of, square_at
from wizardduel.game.board_links import BoardLink
from wizardduel.game.links.scenario_links import scenario_fragment
from wizardduel.game.scenarios import Scenario
from wizardduel.game.setup import HOUSE_RULES, BoardOptions, house_rules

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


def use(editor, tool, *squares):
    editor.take_tool(tool)
    for square in squares:
        editor.tap(square_at(*square))


def rows_of(editor):
    return " ".join(tomllib.loads(editor.draft.text)["map"].split())


def offered(editor, purpose, query=""):
    buttons = picker.choices(editor, purpose, query).split('data-command="choose ')[1:]
    return [button.partition('"')[0] for button in buttons]


def drag(editor, start, *stops):
    """Whole numbers are the middles of squares, so a handle is at a half."""
    held = grab(editor, (start[0] - 0.5, start[1] - 0.5), 0.7)
    for x, y in stops:
        held.carry((x - 0.5, y - 0.5))
    return held


def edit_at_random(editor, rng):
    def pick():
        purpose = rng.choice(["creature", "item", "holds", "gear", "spells", "conditions", "kind"])
        picker.choose(editor, purpose, rng.choice(offered(editor, purpose)))

    def pull():
        start, end = ((rng.uniform(-1, 10), rng.uniform(-1, 8)) for _ in range(2))
        if held := grab(editor, rng.choice([start, *handles(editor.selected)]), 0.7):
            held.carry(start), held.carry(end), marks_of(editor, held, 0)
            held.drop()
            assert editor.draft == held.preview

    def tap():
        terrain = editor.draft.terrain
        editor.tap(square_at(rng.randint(1, terrain.width), rng.randint(1, terrain.height)))

    step = (rng.randint(-1, 1), rng.randint(-1, 1))
    others = [
        *[pick] * 2,
        *[pull] * 5,
        lambda: editor.take_tool(rng.choice(list(TOOLS))),
        lambda: use(editor, "moon", (rng.randint(1, 5), 1)),
        lambda: editor.nudge(*step),
        lambda: editor.resize(*step),
        lambda: editor.set_key("name", rng.choice(NAMES)),
        lambda: editor.set_key("hp", rng.randint(0, 30)),
        lambda: editor.set_setting(rng.choice(["name", "dice"]), rng.choice(NAMES)),
        lambda: editor.set_setting(rng.choice(["width", "height"]), rng.randint(5, 12)),
    ]
    rng.choice([tap] * 8 + others)()


@pytest.mark.parametrize("seed", range(8))
def test_every_draft_plays_round_trips_and_undoes(seed):
    rng, blank = random.Random(seed), Draft.blank(9, 7)
    editor = EditorController(blank)
    for _ in range(150):
        before = editor.draft
        with suppress(ValueError):
            edit_at_random(editor, rng)
        if editor.draft is not before:
            assert Draft.read(Game.from_scenario(editor.draft.text).setup.text) == editor.draft
            advice_on(editor.draft), scene_of(editor.draft), panels.piece_panel(editor)
    last, steps = editor.draft, len(editor.earlier)
    assert steps > 15
    for _ in range(steps):
        editor.undo()
    assert editor.draft == blank
    for _ in range(steps):
        editor.redo()
    assert editor.draft == last


@pytest.mark.parametrize("name", NAMES)
def test_any_name_reaches_the_game(name):
    editor = EditorController(Draft.blank(5, 5))
    use(editor, "select", (1, 1))
    editor.set_key("name", name)
    editor.set_setting("name", name)
    assert Game.from_scenario(editor.draft.text).state.names[0] == name
    assert Draft.read(editor.draft.text).name == name


def test_an_imported_scenario_loses_nothing():
    text = Draft.read(RICH).text
    tidy = RICH.replace("DICE", "dice").replace("HP", "hp").replace("path-width", "path_width")
    assert tomllib.loads(text) == tomllib.loads(tidy)
    assert "# A note of the author's" in text
    assert Game.from_scenario(text).to_json() == Game.from_scenario(RICH).to_json()


@pytest.mark.parametrize(
    ("lines", "kept"),
    [
        ("turn = 2  # the Sun's first", ["# turn: the Sun's first"]),
        ('dice = "a # \\" b" # mine\n  # alone', ["# dice: mine", "# alone"]),
        ("house_rules = [ # few\n 'initiative', # slow\n]", ["# house_rules: few", "# slow"]),
        ('dice = """\n# no comment""""', []),
        ("dice = '#\\' #", ["# dice:"]),
    ],
)
def test_every_comment_is_kept_once(lines, kept):
    draft = drawn("1.2", lines)
    assert list(draft.comments) == kept
    assert Draft.read(draft.text) == draft


def test_a_file_names_a_board_that_has_no_name():
    assert imported(RICH, "my cave").name == "my cave"
    link = "https://a.example/#" + scenario_fragment("# Board: Hall\n" + RICH)
    assert imported(link, "my cave").name == "Hall"
    assert imported(Draft.blank(3, 3).text, "my cave") == Draft.blank(3, 3)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (" \n", "no scenario or link"),
        ("https://a.example/#board=oak", "not from the board editor"),
        ("map = '1x2'", "line 1"),
        ("map = '12'\n#" + "x" * 99_980, "at most 100,000"),
    ],
    ids=["empty", "another link", "bad map", "too long to write out"],
)
def test_what_cannot_be_imported_says_why(text, reason):
    with pytest.raises(ValueError, match=reason):
        imported(text)


def dice_of(setup):
    return tomllib.loads(setup.text)["dice"]


@pytest.mark.parametrize("text", [Draft.blank(5, 5).text, "map = '1.2'\n[wizard.1]\nhp = 3"])
def test_each_rematch_in_a_scenario_has_fresh_dice(text):
    setups = [with_fresh_dice(Scenario.from_text(text))]
    for _ in range(2):
        saved = Game.from_record(Game(setups[-1]).record())
        setups.append(with_sides_swapped(saved.setup, TWO_PEOPLE)[0])
    assert len(set(map(dice_of, setups))) == 3
    assert Draft.read(setups[-1].text).name == Draft.read(text).name
    assert without_drawn_dice(setups[-1]) == Scenario.from_text(text).text


def test_a_rematch_keeps_the_dice_that_a_scenario_fixes():
    setup = Scenario.from_text(RICH)
    assert with_sides_swapped(setup, TWO_PEOPLE)[0] == setup


def test_a_shrinking_table_pushes_a_start_along():
    editor = EditorController(Draft.blank(5, 3))
    use(editor, "select", (5, 3))
    set_field(editor, "setting width", "3")
    assert (rows_of(editor), editor.selected) == ("1.. ... ..2", None)


def test_the_picker_lists_an_exact_match_and_then_own_kinds_first():
    editor = EditorController(Draft.read(RICH))
    assert offered(editor, "creature")[0] == "Dust Bunny"
    assert offered(editor, "creature", "wolf")[:2] == ["wolf", "dire-wolf"]


def test_the_picker_searches_own_kinds_too():
    found = picker.choices(EditorController(Draft.read(RICH)), "creature", "BUNNY du")
    assert found.count("<button") == 1
    assert "Dust Bunny" in found


def test_placing_sizing_moving_and_erasing():
    editor = EditorController(Draft.blank(5, 3))
    use(editor, "block", (3, 2), (2, 1))
    assert rows_of(editor) == "1AA.. .AA.. ....2"
    editor.resize(-1, 1)
    editor.nudge(1, 0)
    use(editor, "pool", (4, 1), (4, 1), (5, 1), (5, 1))
    use(editor, "select", (5, 1), (1, 3))
    use(editor, "marker", (4, 2))
    use(editor, "sun", (5, 1))
    assert rows_of(editor) == "1.A.2 ..A?. ~~A.."
    use(editor, "erase", (3, 3))
    assert rows_of(editor) == "1...2 ...?. ~~..."


@pytest.mark.parametrize(
    ("tool", "stops", "rows"),
    [
        ("select", [(3, 2), (4, 3)], "1..... ..AA.. ..AA.. ?....2"),
        ("marker", [(1, 4), (5, 1)], "1AA.?. .AA... ...... .....2"),
        ("select", [(1, 1), (-5, 3)], ".AA... .AA... 1..... ?....2"),
        ("select", [(2, 1), (20, 1)], "1...AA ....AA ...... ?....2"),
        ("block", [(5, 3), (4, 2)], "1AA... .AABB. ...BB. ?....2"),
        ("pit", [(5, 1), (9, 1)], "1AA.%% .AA... ...... ?....2"),
        ("select", [(3.7, 2.7), (5.6, 3.6)], "1AAAA. .AAAA. .AAAA. ?....2"),
        ("block", [(1.6, 2.5), (4.6, 1.5)], "1.AAA. ...... ...... ?....2"),
        ("select", [(3, 2), (5, 4), (6, 4)], "1..... ...... ...AA. ?..AA2"),
    ],
)
def test_a_drag_shows_its_result_and_is_one_step_to_undo(tool, stops, rows):
    editor = EditorController(before := drawn("1AA... .AA... ...... ?....2"))
    editor.take_tool(tool)
    editor.select(before.terrain.blocks[0])
    held = drag(editor, *stops)
    assert editor.draft is before
    held.drop()
    assert (rows_of(editor), editor.draft, editor.earlier) == (rows, held.preview, [before])


def test_a_drag_that_never_fits_shows_what_is_in_the_way_and_changes_nothing():
    editor = EditorController(before := drawn("1AA?2"))
    held = drag(editor, (2, 1), (3, 1))
    assert held.trouble == (0b1100, 0b1000)
    with pytest.raises(ValueError, match="marker at 4,1 is in the way"):
        held.drop()
    assert editor.draft is before


@pytest.mark.parametrize(
    ("tool", "at"), [("select", (3, 1)), ("erase", (2, 1)), ("item", (3, 1)), ("block", (0, 1))]
)
def test_a_drag_that_has_nothing_to_carry_is_left_to_the_camera(tool, at):
    editor = EditorController(drawn("1A.2"))
    editor.take_tool(tool)
    assert drag(editor, at) is None


def test_handles_leave_room_to_pick_up_a_small_block_and_its_neighbour():
    editor = EditorController(drawn("1... .A.. ..?2"))
    use(editor, "select", (2, 2))
    assert drag(editor, (3, 3)).wanted.role == "marker"
    drag(editor, (2, 2), (3, 1)).drop()
    assert rows_of(editor) == "1.A. .... ..?2"


@pytest.mark.parametrize(
    ("edit", "reason"),
    [
        (lambda editor: use(editor, "block", (1, 1), (1, 2)), "Moon wizard at 1,1 is in the way"),
        (lambda editor: use(editor, "item", (2, 1)), "block A.* is in the way"),
        (lambda editor: use(editor, "marker", (3, 1)), "pool.* is in the way"),
        (lambda editor: use(editor, "creature", (3, 1)), "^3,1 already holds"),
        (lambda editor: use(editor, "erase", (1, 1)), "both wizards"),
        (lambda editor: (use(editor, "select", (2, 1)), editor.nudge(0, -1)), "leave the table"),
        (lambda editor: (use(editor, "select", (2, 1)), editor.resize(-1, 0)), "thinner"),
        (lambda editor: editor.set_setting("width", 2), "pool, 1 by 1, at 3,1 would be off"),
        (lambda editor: use(editor, "erase", (2, 2)), "nothing at 2,2"),
        (lambda editor: editor.set_setting("height", 61), "60"),
        (lambda editor: editor.undo(), "nothing to undo"),
    ],
)
def test_an_impossible_edit_says_why_and_changes_nothing(edit, reason):
    editor = EditorController(draft := drawn("1A~. ...2"))
    with pytest.raises(ValueError, match=reason):
        edit(editor)
    assert editor.draft is draft


@pytest.mark.parametrize(
    ("rows", "words", "squares"),
    [
        ("1A2", "no way between", [(1, 1), (3, 1)]),
        ("1~2", "crosses a hazard", [(1, 1), (3, 1)]),
        ("1.2", "see each other", [(1, 1), (3, 1)]),
        ("1.?A2", "Moon wizard sees the marker at 3,1", [(1, 1), (3, 1)]),
        ("1A.B2", "cannot be reached", [(3, 1)]),
        ("1AB2", "Block A touches block B", [(2, 1), (3, 1)]),
        ("1~A2", "Block A touches the pool at 2,1", [(2, 1), (3, 1)]),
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


def test_a_new_board_gets_a_name_of_its_own():
    board_store, longest = BoardStore(MemoryStore()), "x" * 60
    for name in ("oak", "oak", "oak", longest, longest):
        board_store.keep(drawn("12").but(name=board_store.free_name(name)))
    names = sorted(board.draft().name for board in board_store.boards())
    assert names == ["oak", "oak 2", "oak 3", "x" * 56 + " 2", longest]


@pytest.mark.parametrize("name", ["oak", "oak (1", "x" * 60])
def test_a_board_that_arrives_again_neither_piles_up_nor_replaces_its_edits(name):
    board_store, sent = BoardStore(MemoryStore()), imported(drawn("1..2").but(name=name).text)
    first = board_store.admit(sent)
    assert board_store.boards() == [board_store.admit(sent)] == [first]
    edited = board_store.keep(drawn("1.?2").but(name=name), first)
    original = board_store.admit(sent)
    assert (original.draft().but(name=name), original.name[-2:]) == (sent, " 2")
    assert board_store.admit(sent) == board_store.admit(imported(original.text)) == original
    assert set(board_store.boards()) == {edited, original}
    assert board_store.admit(sent.but(name="elm")).name == "elm"


@pytest.mark.parametrize(
    "name", ["oak", "e\u0301 \u2028“x”", "\ufeffa\xa0b\u200b", "# Board: a", 'dice = "1"', "a\x85b"]
)
@pytest.mark.parametrize("text", [RICH, "# Mine\nmap = '1.?.2'"])
def test_the_board_of_a_duel_is_found_again_on_the_shelf(text, name):
    board_store, editor = BoardStore(MemoryStore()), EditorController(imported(text))
    set_field(editor, "setting name", name)
    saved = board_store.keep(editor.draft)
    played = Game.from_record(Game(with_fresh_dice(Scenario.from_text(saved.text))).record())
    assert board_store.admit(imported(without_drawn_dice(played.setup))) == saved


def test_typing_is_tried_out_without_touching_the_desk():
    editor = EditorController(before := Draft.blank(20, 5))
    assert with_typing(editor, "setting name", "Ow").name == "Ow"
    assert with_typing(editor, "setting width", "1").terrain.width == 1
    assert with_typing(editor, "setting width", "wide") == before
    assert (editor.draft, editor.earlier) == (before, [])


@pytest.mark.parametrize("rule", HOUSE_RULES)
def test_the_editor_offers_just_the_house_rules_that_change_a_board(rule):
    def opening(draft):
        return Game.from_scenario(draft.text).to_json() | {"house_rules": None}

    link = BoardLink(BoardOptions("oak", "small"))
    editor = EditorController(plain := Draft.generated(link))
    set_field(editor, f"house {rule}", True)
    has_effect = opening(editor.draft) != opening(plain)
    assert (rule in re.findall('data-field="house (.*?)"', frame())) == has_effect
    assert (Draft.generated(link.but(house=house_rules([rule]))) != plain) == has_effect


def test_a_creature_has_an_initiative_field_only_under_that_rule():
    editor = EditorController(drawn("1.2"))
    editor.select(editor.draft.pieces[0])
    assert "key initiative" not in panels.piece_panel(editor)
    set_field(editor, "house initiative", True)
    assert "key initiative" in panels.piece_panel(editor)


def test_two_tabs_that_change_one_board_keep_both():
    store = MemoryStore()
    here, there = BoardStore(store), BoardStore(store)
    saved = here.keep(drawn("12"))
    assert there.keep(drawn("1.2"), saved).id == saved.id
    here.keep(drawn("1..2"), saved)
    assert sorted(board.draft().terrain.width for board in here.boards()) == [3, 4]


def test_a_refused_board_is_stored_once_there_is_room():
    board_store = BoardStore(store := MemoryStore())
    old = board_store.keep(drawn("12"))
    store.is_full = True
    new = board_store.keep(drawn("1.2"))
    assert (board_store.refusal, board_store.board(new.id), len(store)) == ("is full", new, 1)
    store.is_full = False
    board_store.remove(old.id)
    assert BoardStore(store).boards() == [new]


@pytest.mark.parametrize(
    ("entry", "problem"), [('{"form', "cut off"), (json.dumps({"format": 2}), "newer release")]
)
def test_a_damaged_board_is_reported_and_kept(entry, problem):
    (board,) = BoardStore(MemoryStore({"board:a": entry})).boards()
    with pytest.raises(ValueError, match=problem):
        board.draft()
    assert board.text == entry


def test_a_board_that_a_release_exported_is_written_again_to_the_letter():
    text = text_of("scenarios/from-the-editor.toml")
    assert Draft.read(text).text == text


def test_a_scenarios_glimmer_is_kept_until_an_edit_leaves_it_no_place():
    draft = Draft.read("edition = 2\nmap = '1...2'\n[coming_marker]\nat = [3, 1]\nside = 2")
    beside, over = (
        replaced(draft, None, new_shape(draft, "block", square_at(x, 1))) for x in (2, 3)
    )
    assert (beside.state.coming_marker.side, over.state.coming_marker) == (2, None)
