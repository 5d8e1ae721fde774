from pathlib import Path

import pytest

from wizardduel import Game
from wizardduel.simulation import folders, outcomes, simulations
from wizardduel.simulation.folders import Folder, OtherRunError
from wizardduel.simulation.matches import Match, Run
from wizardduel.simulation.simulations import Simulation

RUN = Run(("random", "random"), "oak")


@pytest.fixture(autouse=True)
def short_games(monkeypatch):
    monkeypatch.setattr(outcomes, "MAX_ROUNDS", 2)


@pytest.fixture
def played(monkeypatch):
    """The numbers of the games that the players are asked to play."""
    numbers, play = [], Match.play
    monkeypatch.setattr(Match, "play", lambda match: numbers.append(match.number) or play(match))
    return numbers


def simulate(games, folder=None, run=RUN):
    simulation = Simulation(run, games, folder)
    simulation.play()
    return simulation.totals


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


def change_the_code(monkeypatch):
    monkeypatch.setattr(simulations, "code_digest", lambda: "changed")


def test_a_run_is_extended_and_its_gaps_filled_without_replaying(tmp_path, played, monkeypatch):
    unbroken = simulate(6)
    simulate(3, tmp_path)
    (tmp_path / "game-00002.txt").unlink()
    played.clear()
    assert simulate(6, tmp_path) == unbroken
    assert played == [1, 3, 4, 5]
    monkeypatch.delattr(Game, "play")
    assert simulate(6, tmp_path) == unbroken


def test_a_shorter_run_counts_only_its_own_games(tmp_path):
    simulate(3, tmp_path)
    assert simulate(2, tmp_path) == simulate(2)
    assert len(contents(tmp_path)) == 3


def test_thinking_time_is_read_back(tmp_path):
    first, second = (simulate(2, tmp_path).players[0].thinking_ns for _ in range(2))
    assert first == second


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[:60],
        lambda data: data.removesuffix(b"end\n"),
        lambda data: data[:-20] + b"\xff\0" * 10,
        lambda data: data.replace(b'"winner": null', b'"winner": 0'),
        lambda data: data.replace(b'"seed": "oak"', b'"seed": "oaf"'),
        lambda data: data.replace(b"oak dice", b"oaf dice"),
    ],
)
def test_a_damaged_record_is_reported_kept_and_played_again(tmp_path, played, capsys, damage):
    whole = simulate(3, tmp_path)
    file = tmp_path / "game-00002.txt"
    damaged = damage(file.read_bytes())
    for copy in (1, 2):
        file.write_bytes(damaged)
        played.clear()
        assert (simulate(3, tmp_path), played) == (whole, [1])
        assert f"{file} is cut off or damaged" in capsys.readouterr().err
        assert (tmp_path / f"game-00002.damaged-{copy}").read_bytes() == damaged


def test_a_copied_record_is_not_counted_twice(tmp_path, capsys):
    simulate(1, tmp_path)
    (tmp_path / "game-00002.txt").write_bytes((tmp_path / "game-00001.txt").read_bytes())
    assert simulate(2, tmp_path) == simulate(2)
    assert "is a copy of game 1" in capsys.readouterr().err


def test_a_record_saved_again_on_windows_is_still_sound(tmp_path, played):
    whole = simulate(1, tmp_path)
    file = tmp_path / "game-00001.txt"
    file.write_text(file.read_text("utf-8") + "\n# Close!", "utf-8-sig", newline="\r\n")
    assert (simulate(1, tmp_path), played) == (whole, [0])


def test_a_write_that_fails_leaves_the_folder_as_it_was(tmp_path, monkeypatch):
    simulate(1, tmp_path)
    before, folder = contents(tmp_path), Folder(tmp_path, RUN)

    def fill_the_disk(file, text, *_, **__):
        file.write_bytes(text[:50].encode())
        raise OSError("full")

    monkeypatch.setattr(Path, "write_text", fill_the_disk)
    with pytest.raises(OSError, match="full"):
        folder.write(folder.read(0))
    assert contents(tmp_path) == before


@pytest.mark.parametrize(
    ("run", "cause"),
    [
        (Run(("random", "adept"), "oak"), "its players are random,random, not random,adept"),
        (Run(RUN.players, "elm"), "its seed is 'oak', not 'elm'"),
        (Run(RUN.players, "oak", classic=True), "it is not Classic"),
    ],
)
def test_another_runs_folder_is_refused_and_left_alone(tmp_path, run, cause):
    simulate(2, tmp_path)
    (tmp_path / "game-00001.txt").write_text("cut off")
    before = contents(tmp_path)
    with pytest.raises(OtherRunError, match=f"game-00002.txt is from another run: {cause}"):
        simulate(1, tmp_path, run)
    assert contents(tmp_path) == before


def test_somebodys_own_record_is_not_taken_for_damage(tmp_path):
    (tmp_path / "game-00001.txt").write_text(Game.new("mine", "1").record(), "utf-8")
    with pytest.raises(OtherRunError, match="not of this game"):
        simulate(1, tmp_path)


@pytest.mark.parametrize("games", [1, 2, 4])
def test_a_folder_from_other_code_is_refused_and_left_alone(tmp_path, played, monkeypatch, games):
    simulate(2, tmp_path)
    (tmp_path / "game-00001.txt").write_text("cut off")
    before = contents(tmp_path)
    change_the_code(monkeypatch)
    with pytest.raises(OtherRunError, match=r"game-00002\.txt .* code .* use another folder"):
        simulate(games, tmp_path)
    assert (contents(tmp_path), played) == (before, [0, 1])


def test_a_game_from_a_worker_with_newer_code_is_not_kept(tmp_path, monkeypatch):
    monkeypatch.setattr(simulations, "code_digest", iter(["parent", "worker"]).__next__)
    with pytest.raises(ValueError, match="the code has changed since this program started"):
        simulate(2, tmp_path)
    assert contents(tmp_path) == {}


def test_the_code_digest_follows_the_players_and_not_the_command_line(tmp_path, monkeypatch):
    monkeypatch.setattr(folders.wizardduel, "__file__", tmp_path / "__init__.py")
    digests = []
    for name in ("rules", "cli", "ai"):
        (tmp_path / name).mkdir()
        (tmp_path / name / "new.py").write_text("pass")
        digests.append(folders.code_digest.__wrapped__())
    assert digests[0] == digests[1] != digests[2]


def test_reading_alone_plays_and_changes_nothing(tmp_path, played, monkeypatch, capsys):
    two = simulate(2, tmp_path)
    (tmp_path / "game-00003.txt").write_text("cut off")
    before = contents(tmp_path)
    change_the_code(monkeypatch)
    simulation = Simulation(RUN, 6, tmp_path)
    assert simulation.read() == 2
    assert (simulation.totals, played, contents(tmp_path)) == (two, [0, 1], before)
    assert "left out" in capsys.readouterr().err
