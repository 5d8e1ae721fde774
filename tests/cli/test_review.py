import json
import os
import pty
import re
import subprocess

import pytest

from tests.cli.running import COMMAND, ROOT, output, refusal
from tests.support.blunders import walk_up_to_the_dragon
from wizardduel.game.links import game_fragment


@pytest.fixture
def game():
    game = walk_up_to_the_dragon()
    game.play("end")
    return game


@pytest.fixture
def file(game, tmp_path):
    file = tmp_path / "duel.txt"
    file.write_text(game.record(), encoding="utf-8")
    return file


def test_json_has_every_turn_and_a_link_gives_the_same(game, file):
    printed = output("review", file, "--json")
    blunder, reply = json.loads(printed)["turns"]
    assert [(turn["round"], turn["side"]) for turn in (blunder, reply)] == [(1, 1), (1, 2)]
    assert 0 <= reply["win_chance"] < blunder["win_chance"] < 1
    assert (blunder["luck"], blunder["error"] > 0, blunder["better"][-1]) == (0, True, "end")
    file.write_text(f"https://example.org/#{game_fragment(game)}", encoding="utf-8")
    assert output("review", file, "--json") == printed


def test_the_table_has_each_sides_totals_and_costliest_turns(file):
    printed = output("review", file)
    assert printed.startswith("Unfinished in round 2: player 1 to play.\n")
    assert len(re.findall(r"(?m)^ +1 +[12] +\d+% +\+0 +[+-]\d+", printed)) == 2
    mistake = r"Ada: luck \+0, error (\d+)\n  Round 1 cost \1\. .+\n +played: (.+)\n +better: "
    assert re.search(mistake, printed)[2] == "move 7,1 16,3; end"
    assert "Player 2, Bo: luck" in printed


def test_a_game_with_no_turn_has_nothing_to_review(file):
    file.write_text('map = "1.2"', encoding="utf-8")
    assert "nothing to review" in output("review", file)
    assert json.loads(output("review", file, "--json")) == {"turns": []}


def test_a_bad_file_is_refused_with_its_cause(game, file):
    file.write_text(game.record().replace("16,3\n", "1,4\n"), encoding="utf-8")
    assert '("move 7,1 1,4")' in refusal("review", file, "--json").replace("'", '"')
    assert "No such file" in refusal("review", file.with_name("none.txt"))


def test_a_terminal_is_shown_the_progress(file):
    screen, terminal = pty.openpty()
    command = [*COMMAND, "review", file, "--json"]
    printed = subprocess.check_output(command, cwd=ROOT, stderr=terminal)
    shown = os.read(screen, 1000)
    os.close(screen)
    os.close(terminal)
    assert b"Reviewed 1 of 2 turns" in shown
    assert len(json.loads(printed)["turns"]) == 2
