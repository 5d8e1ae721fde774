"""The examples in a released manual run unchanged. `test_next_edition` runs the last of them."""

import ast
import doctest
import shlex

import pytest

from tests.corpus.released import released
from tests.support.positions import RULES, at, floor_items, foe, friend, places, play, position
from web.features.wizards.veterans.files import read_veterans
from wizardduel import Game
from wizardduel.cli.main import main
from wizardduel.content import EDITIONS
from wizardduel.content.drawers import drawer


@pytest.mark.parametrize(
    ("page", "outcome"),
    [
        ("README", "len(game.actions) == 1"),
        ("computer", "game.to_json()['winner'] in (1, 2)"),
        ("links", "link.for_side == 2"),
        ("simulation", "simulation.totals.games == 2"),
    ],
)
def test_a_program_runs(page, outcome):
    (program,) = released(page, "python")
    names = {}
    exec(program, names)
    assert eval(outcome, names)


def test_the_python_session_prints_what_it_showed():
    (text,) = released("python", "pycon")
    session = doctest.DocTestParser().get_doctest(text, {}, "released", None, 0)
    failed, attempted = doctest.DocTestRunner().run(session)
    assert (failed, bool(attempted)) == (0, True)


def test_the_commands_succeed(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine.csv").write_text(*released("collections", "csv"))
    for line in "".join(released("python", "sh") + released("collections", "sh")).splitlines():
        command = shlex.split(line.partition(">")[0], comments=True)
        assert main(command[1:]) == 0, line
    assert "Rex, the Bold" in capsys.readouterr().out


def test_the_files_open():
    game = Game.from_scenario(*released("formats", "toml"))
    play(game, "move 1,1 5,1")
    assert (places(game, "orc", 1), floor_items(game)) == (["5,3"], [("healing-potion", "1,2")])
    assert Game.from_record(*released("formats", "text")).to_json()["winner"] == 1
    assert [each.sheet.name for each in read_veterans(*released("formats", "json"))] == ["Hob"]


def test_the_monsters_play(monkeypatch):
    names, made = {"drawer": drawer, "__name__": "manual"}, {}
    for statement in ast.parse("".join(released("monsters", "python"))).body:
        if isinstance(statement, ast.Expr):
            entry = eval(ast.unparse(statement), names)
            made[entry.name] = entry
        else:
            exec(ast.unparse(statement), names)
    assert "dream-moth" in made.pop("the old sock").kinds
    monkeypatch.setitem(EDITIONS, 98, RULES.but(edition=98, kinds={**RULES.kinds, **made}))

    pieces = {"m": friend("dream-moth"), "g": friend("glutton", hp=3), "o": foe("orc", hp=1)}
    game = position("1mog2", edition=98, **pieces)
    play(game, "use 2,1 wing-dust 3,1", dice=[1])
    assert at(game, "3,1")["conditions"] == ["asleep"]
    play(game, "attack 4,1 3,1", dice=[19])
    assert at(game, "4,1")["hp"] == 8
