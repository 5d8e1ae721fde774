import re

import pytest

from tests.support.positions import (
    at,
    friend,
    position,
    refusal,
    wizard,
)
from wizardduel import Game
from wizardduel.game.scenarios import MAX_SCENARIO_LENGTH

# Five lines, so that whatever follows begins on line 6.
MAP = 'map = """\n1.A.?\n..A..\n.2A~~\n"""\n'
ORC = '[[unit]]\nkind = "orc"\nside = 1\nat = [2, 1]\n'


def test_a_bare_map_has_plain_wizards_and_dice_zero():
    game = Game.from_scenario(MAP)
    view = game.to_json()
    assert view["map"] == ["..A.?", "..A..", "..A~~"]
    assert (view["round"], view["turn"], view["decider"], view["winner"]) == (1, 1, 1, None)
    expected = {"at": [2, 3], "hp": 12, "ac": 10, "level": 1, "gear": [], "spells": []}
    assert expected.items() <= wizard(game, 2).items()
    assert game.checksum() == Game.from_scenario(f"dice = 0\n{MAP}").checksum()


@pytest.mark.parametrize(
    ("piece", "hp", "level"),
    [
        (friend("fighter"), 15, 1),
        (friend("mage", level=3), 17, 3),
        (friend("cleric", level=2, constitution=16), 25, 2),
        (friend("ogre"), 19, 4),
        (friend("wolf", level=4), 20, 4),
    ],
)
def test_a_unit_has_average_hit_points_and_is_ready(piece, hp, level):
    unit = at(position("1c2", c=piece), "2,1")
    assert (unit["hp"], unit["max_hp"], unit["level"], unit["can_act"]) == (hp, hp, level, True)


def test_hp_raises_the_maximum_only_if_it_must():
    game = position("12", one={"hp": 3}, two={"hp": 40})
    assert [(unit["hp"], unit["max_hp"]) for unit in game.to_json()["units"]] == [(3, 12), (40, 40)]


@pytest.mark.parametrize(
    "retyped",
    [
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "  \n    "),
        lambda text: text.replace('"orc"', '" Orc "').replace("kind", "Kind"),
    ],
)
def test_the_way_that_it_was_typed_or_saved_does_not_matter(retyped):
    text = MAP + ORC
    assert Game.from_scenario(retyped(text)).to_json() == Game.from_scenario(text).to_json()


def drawn(*rows):
    return 'map = """\n' + "\n".join(rows) + '\n"""'


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("", 1, "map is missing"),
        ("map = 7", 1, "rows of text"),
        ('map = ""', 1, "map is empty"),
        ('map = """\n12', 2, "not valid TOML"),
        (drawn("1..", "", ".2"), 4, "row 2 has 2 squares"),
        (drawn("1.", "x2"), 3, "'x' at 1,2"),
        (drawn("1."), 2, "no 2"),
        (drawn("12", "1."), 3, "wizard 1 more than once"),
        (drawn("1A2", "AA."), 3, "block A is not one solid rectangle"),
        (drawn("12" + "." * 59), 2, "at most 60 squares"),
        (drawn("12" + "~%" * 26), 2, "at most 50 pools and pits"),
        (MAP + "trun = 2", 6, "unknown key"),
        (MAP + "turn = 3", 6, "one of 1, 2"),
        (MAP + "turn = true", 6, "one of 1, 2"),
        (MAP + 'classic = "yes"', 6, "true or false"),
        (MAP + "path_width = 3", 6, "one of 1, 2"),
        (MAP + "dice = 1.5", 6, "must be text"),
        (MAP + f'dice = "{"x" * 1001}"', 6, "1,000 characters"),
        (MAP + "[wizard.1]\nhp = 5\n[wizard.3]\nhp = 5", 8, "unknown key"),
        (MAP + "[wizard.1]\nhp = 5\n[wizard.2]\nhp = 0", 9, "from 1 to 100,000"),
        (MAP + "[wizard.1]\ncharisma = 19", 7, "from 3 to 18"),
        (MAP + '[wizard.1]\nspell = "wish"', 7, "'wish'"),
        (MAP + '[wizard.1]\ngear = "bow"', 7, "expected a list"),
        (MAP + '[wizard.1]\ngear = ["daggr"]', 7, "did you mean dagger"),
        (MAP + f"[wizard.1]\ngear = {['bow'] * 201}", 7, "at most 200 entries"),
        (MAP + '[wizard.1]\nconditions = ["asleep"]', 7, "can never be asleep"),
        (MAP + '[unit]\nkind = "orc"', 6, "two pairs of brackets"),
        (MAP + '[[unit]]\nkind = "orc"', 6, "side is missing"),
        (MAP + ORC.replace("orc", "wizard"), 7, "'wizard'"),
        (MAP + ORC.replace("orc", "wolf") + 'gear = ["bow"]', 10, "cannot carry"),
        (MAP + ORC.replace("2, 1", "3, 1"), 9, "part of a block"),
        (MAP + ORC.replace("2, 1", "6, 1"), 9, "from 1 to 5"),
        (MAP + ORC.replace("2, 1", "5, 1"), 9, "already holds"),
        (MAP + ORC.replace("[2, 1]", '"2,1"'), 9, "a square is [x, y]"),
        (MAP + ORC + ORC, 13, "already holds"),
        (MAP + '[[marker]]\nat = [4, 1]\nholds = "orc"', 7, "no ? at 4,1"),
        (MAP + '[[marker]]\nat = [5, 1]\nholds = "cake"', 8, "'cake'"),
        (MAP + '[[marker]]\nat = [5, 1]\nholds = "orc"\n' * 2, 10, "given twice"),
    ],
    ids=lambda value: str(value)[-30:],
)
def test_a_fault_is_named_with_its_line(text, line, cause):
    with pytest.raises(ValueError, match=re.escape(cause)) as caught:
        Game.from_scenario(text)
    assert re.search(rf"\bline {line}\b", str(caught.value))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (MAP.encode(), "must be text, not bytes"),
        ("#" * (MAX_SCENARIO_LENGTH + 1), "at most 100,000 characters"),
        ("a = " + "[" * 5000, "too deeply"),
    ],
    ids=["bytes", "long", "deep"],
)
def test_what_cannot_be_read_at_all_is_refused(text, cause):
    with pytest.raises(ValueError, match=cause):
        Game.from_scenario(text)


def test_the_largest_map_keeps_its_edges_apart():
    game = position(" ".join(["." * 59 + "1", *["." * 60] * 58, "2" + "." * 59]))
    assert game.sees((60, 1), (1, 60))
    assert "too far" in refusal(game, "move 60,1 1,2")


@pytest.mark.parametrize(
    "line",
    [
        "a." * 41 + "b = 1",
        "[" + "a." * 41 + "b]",
        "x = {" + '"a" . ' * 41 + "b = 1}",
        "# " + "a." * 3001 + "b",
    ],
    ids=["key", "header", "inline", "in all"],
)
def test_a_key_with_very_many_parts_is_refused_before_it_is_parsed(line):
    with pytest.raises(ValueError, match="line 2: there are too many dots"):
        Game.from_scenario('map = "1..2"\n' + line)


def test_the_dottiest_map_is_still_allowed_on_one_line():
    rows = ["1" + ".?" * 29 + "2", *[".?" * 30] * 59]
    rows[0] = rows[0].replace("?", ".")
    game = Game.from_scenario('map = "' + "\\n".join([rows[0], "A" * 60, *rows[2:]]) + '"')
    assert len(game.to_json()["map"]) == 60


def test_a_wizard_may_have_a_level_and_anyone_their_own_full_hit_points():
    game = position("1o2", one={"level": 4, "max_hp": 7}, o=friend("ogre", max_hp=9, hp=3))
    wizard, ogre = game.state.units[1], game.state.minions(1)[0]
    assert (wizard.level, wizard.hp, wizard.max_hp, ogre.hp, ogre.max_hp) == (4, 7, 7, 3, 9)


def test_the_fog_may_come_early_and_a_record_keeps_that():
    game = position("1...2", fog_from=2)
    game.fast_forward(["end", "end"])
    assert game.state.units[1].hp == 12
    game.play("end")
    assert Game.from_record(game.record()).state.units[1].hp == game.state.units[1].hp < 12
