import json
import os
import re
import signal
import subprocess
import time
from contextlib import contextmanager, suppress

import pytest

from tests.cli.running import COMMAND, ROOT, output, refusal
from wizardduel import Game

RANDOM = ("simulate", "--players", "random,random")

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs signals and terminals")


def totals(*options):
    """All but the figures that depend on the machine."""
    figures = json.loads(output(*RANDOM, "--json", *options))
    del figures["seconds"], figures["effort"]
    return figures


@contextmanager
def running(*options, stderr=subprocess.PIPE):
    with subprocess.Popen(
        [*COMMAND, *RANDOM, "--json", *map(str, options)],
        cwd=ROOT,
        stdout=subprocess.PIPE,
        stderr=stderr,
        text=True,
        start_new_session=True,
    ) as process:
        try:
            yield process
        finally:
            process.kill()


def wait_for_a_record(process, folder):
    while not any(folder.glob("game-*.txt")):
        assert process.poll() is None, process.stderr.read()
        time.sleep(0.01)


def test_the_totals_are_those_of_the_records(tmp_path):
    folder = tmp_path / "new" / "records"
    figures = totals("--games", 3, "--jobs", 1, "--records", folder)
    games = [Game.from_record(file.read_text("utf-8")) for file in sorted(folder.iterdir())]
    a_wins = sum(game.state.winner == side for game, side in zip(games, (1, 2, 1), strict=True))
    openers = [Game(game.setup).state.turn for game in games]
    expected = {
        "games": 3,
        "wins": [a_wins, 3 - a_wins],
        "draws": 0,
        "unfinished": 0,
        "first_player_wins": sum(g.state.winner == o for g, o in zip(games, openers, strict=True)),
        "median_rounds": sorted(game.state.round for game in games)[1],
        "decisions": sum(len(game.actions) for game in games),
    }
    assert {key: figures[key] for key in expected} == expected
    assert json.loads(output("replay", folder / "game-00003.txt", "--json")) == games[2].to_json()


def test_the_seed_fixes_the_games_and_the_number_of_jobs_does_not():
    alone = totals("--games", 5, "--seed", "Oak", "--jobs", 1)
    assert totals("--games", 5, "--seed", "oak", "--jobs", 2) == alone
    assert totals("--games", 5, "--seed", "elm", "--jobs", 2)["spells"] != alone["spells"]


@posix_only
@pytest.mark.parametrize(
    ("name", "jobs", "status"), [("SIGINT", 1, 130), ("SIGINT", 2, 130), ("SIGTERM", 2, 143)]
)
def test_an_interrupted_run_prints_what_it_has_and_resumes(tmp_path, name, jobs, status):
    with running("--games", 100_000, "--jobs", jobs, "--records", tmp_path) as process:
        wait_for_a_record(process, tmp_path)
        os.killpg(process.pid, getattr(signal, name))
        report, errors = process.communicate()
    assert (process.returncode, errors) == (status, "")
    figures = json.loads(report)
    assert figures["games"] == len(list(tmp_path.iterdir()))
    assert figures["effort"]["peak_memory_mb"] > 5
    assert totals("--games", 4, "--records", tmp_path) == totals("--games", 4)


@posix_only
def test_no_worker_outlives_a_run_that_is_killed(tmp_path):
    with running("--games", 100_000, "--jobs", 2, "--records", tmp_path) as process:
        wait_for_a_record(process, tmp_path)
        process.kill()
        # The workers share these pipes, which close only when the last has gone.
        assert process.communicate(timeout=120) == ("", "")


@posix_only
def test_a_terminal_gets_a_progress_bar_that_is_wiped_at_the_end():
    screen, terminal = os.openpty()
    with running("--games", 2, stderr=terminal) as process, os.fdopen(screen, "rb", 0) as stream:
        os.close(terminal)
        drawn = b""
        with suppress(OSError):
            while more := stream.read(1000):
                drawn += more
        assert json.loads(process.stdout.read())["games"] == 2
    assert re.fullmatch(rb"\rrandom v random \[-+\] 0/2 .*\r +\r", drawn)


def test_another_runs_folder_is_one_line_of_error(tmp_path):
    totals("--games", 1, "--records", tmp_path)
    line = refusal(*RANDOM, "--games", 2, "--seed", "elm", "--records", tmp_path)
    assert line.endswith("is from another run: its seed is '0', not 'elm'; use another folder")


def test_classic_reaches_the_games_and_the_report_is_for_people(tmp_path):
    report = output(*RANDOM, "--games", 1, "--classic", "--records", tmp_path)
    assert "Wins for A (random)" in report
    assert "classic: true" in (tmp_path / "game-00001.txt").read_text("utf-8")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ((), "--games"),
        (("--games", 0), "--games must be a whole number from 1 to 1,000,000"),
        (("--games", -3), "not -3"),
        (("--games", "many"), "'many'"),
        (("--games", 1, "--jobs", 0), "--jobs must be"),
        (("--games", 1, "--players", "random"), "two names"),
        (("--games", 1, "--players", "random,merlin"), "'merlin'"),
        (("--games", 1, "--seed", "x" * 901), "at most 900 characters"),
        (("--games", 1, "--records", __file__), "test_simulate.py"),
    ],
)
def test_a_bad_option_is_named(options, cause):
    assert cause in refusal(*RANDOM, *options)
