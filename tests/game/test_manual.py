"""The examples in the manual run, and its tables keep up with the engine."""

import doctest
import re
import shlex

from tests.cli.running import ROOT
from tests.support.positions import floor_items, places, play, position
from wizardduel import Game
from wizardduel.analysis.diceless import Weighed
from wizardduel.base.value import Struct
from wizardduel.cli.main import main
from wizardduel.game import scenarios
from wizardduel.game.notation import EXAMPLES, parse_action
from wizardduel.model.events import Event
from wizardduel.model.state import Question

FORMATS = (ROOT / "docs" / "formats.md").read_text(encoding="utf-8")
PYTHON = (ROOT / "docs" / "python.md").read_text(encoding="utf-8")


def example(page, language):
    (code,) = re.findall(rf"```{language}\n(.*?)```", page, re.DOTALL)
    return code


def table_rows(page, heading):
    """For each row of a section's tables, the code words in each cell."""
    section = page.split(f"## {heading}\n")[1].split("\n## ")[0]
    rows = [line.split("|")[1:-1] for line in section.splitlines() if re.match(r"\|.*`", line)]
    return [[re.findall("`(.+?)`", cell) for cell in row] for row in rows]


def test_the_notation_has_an_example_of_every_verb():
    written = [row[1][0] for row in table_rows(FORMATS, "Notation")]
    assert [str(parse_action(text)) for text in written] == written
    assert {text.split()[0] for text in written} == set(EXAMPLES)


def test_the_scenario_plays():
    game = Game.from_scenario(example(FORMATS, "toml"))
    play(game, "move 1,1 5,1")
    assert (places(game, "orc", 1), floor_items(game)) == (["5,3"], [("healing-potion", "1,2")])


def test_every_key_of_a_scenario_is_described():
    described = {key for row in table_rows(FORMATS, "Scenarios") for key in row[1]}
    tables = {"wizard", "unit", "marker", "item", "coming_marker"}
    assert described >= {*scenarios._TOP_KEYS, *scenarios._CREATURE_KEYS} - tables


def test_the_record_replays():
    assert Game.from_record(example(FORMATS, "text")).to_json()["winner"] == 1


def test_the_python_session_prints_what_it_shows():
    session = doctest.DocTestParser().get_doctest(example(PYTHON, "pycon"), {}, "manual", None, 0)
    failed, attempted = doctest.DocTestRunner().run(session)
    assert (failed, bool(attempted)) == (0, True)


def test_every_key_of_a_position_is_described():
    view = position("12").to_json()
    described = {key for row in table_rows(PYTHON, "The position") for key in row[0]}
    questions = [kind for kind in Struct.registry.values() if Question in kind.__bases__]
    assert described == {*view, *view["units"][0], *(kind.tag for kind in questions)}


def test_every_event_is_described_with_its_fields():
    described = {row[0][0]: tuple(row[1]) for row in table_rows(PYTHON, "Events")}
    events = [kind for kind in Struct.registry.values() if issubclass(kind, Event)]
    assert described == {kind.tag: kind.fields for kind in {*events, Weighed} - {Event}}


def test_the_commands_succeed(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    commands = example(PYTHON, "sh").splitlines()
    assert [main(shlex.split(command)[1:]) for command in commands] == [0, 0, 0]
