import json

import pytest

from tests.cli.running import output, refusal
from wizardduel import Game
from wizardduel.game.records import MAX_RECORD_LENGTH


@pytest.fixture
def game():
    game = Game.new(board="tour d'\u00e9b\u00e8ne", dice="7")
    game.play("end")
    return game


@pytest.fixture
def file(tmp_path):
    return tmp_path / "duel.txt"


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_a_record_replays_however_it_was_saved(game, file, encoding, newline):
    file.write_text(game.record(), encoding=encoding, newline=newline)
    assert json.loads(output("replay", file, "--json")) == game.to_json()


def test_an_unfinished_game_says_who_is_to_play(game, file):
    file.write_text(game.record(), encoding="utf-8")
    assert f"player {game.to_json()['decider']} to play" in output("replay", file)


def test_a_finished_game_names_the_winner(game, file):
    game.play("resign")
    file.write_text(game.record(), encoding="utf-8")
    assert f"Player {game.to_json()['winner']} wins" in output("replay", file)


def test_an_illegal_move_is_refused_with_its_line(game, file):
    lines = game.record().splitlines()
    index = lines.index("end")
    lines[index] = "move 1,1 99,99"
    file.write_text("\n".join(lines), encoding="utf-8")
    assert f"line {index + 1}" in refusal("replay", file, "--json")


def test_bytes_that_are_not_text_are_refused_with_their_line(file):
    file.write_bytes(b"one\ntwo\n\xff\xd8\x00")
    assert "line 3 is not UTF-8" in refusal("replay", file)


@pytest.mark.parametrize("length", [MAX_RECORD_LENGTH + 1, 5 * MAX_RECORD_LENGTH])
def test_a_file_past_the_limit_is_refused(file, length):
    file.write_text("x" * length)
    assert f"{MAX_RECORD_LENGTH:,}" in refusal("replay", file)


def test_a_missing_file_an_empty_file_and_a_folder_are_named(file, tmp_path):
    (tmp_path / "empty").touch()
    for path in (file, tmp_path / "empty", tmp_path):
        assert str(path) in refusal("replay", path)


def test_an_exported_save_replays(game, file):
    file.write_text(json.dumps({"format": 1, "record": game.record(), "title": "A v B"}), "utf-8")
    assert json.loads(output("replay", file, "--json")) == game.to_json()
