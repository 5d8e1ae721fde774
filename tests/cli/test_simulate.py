import json

import pytest

from tests.cli.running import output, refusal
from wizardduel import Game

RANDOM = ("simulate", "--players", "random,random")


def totals(*options):
    figures = json.loads(output(*RANDOM, "--json", *options))
    assert figures.pop("seconds") > 0
    return figures


def test_the_totals_are_those_of_the_records(tmp_path):
    folder = tmp_path / "new" / "records"
    figures = totals("--games", 3, "--jobs", 1, "--records", folder)
    games = [Game.from_record(file.read_text("utf-8")) for file in sorted(folder.iterdir())]
    a_wins = sum(game.state.winner == side for game, side in zip(games, (1, 2, 1), strict=True))
    openers = [Game(game.setup).state.turn for game in games]
    assert figures == {
        "games": 3,
        "wins": [a_wins, 3 - a_wins],
        "draws": 0,
        "unfinished": 0,
        "first_player_wins": sum(g.state.winner == o for g, o in zip(games, openers, strict=True)),
        "median_rounds": sorted(game.state.round for game in games)[1],
        "decisions": sum(len(game.actions) for game in games),
    }


def test_the_seed_fixes_the_games_and_the_number_of_jobs_does_not():
    alone = totals("--games", 2, "--seed", "Oak", "--jobs", 1)
    assert totals("--games", 2, "--seed", "oak", "--jobs", 2) == alone
    assert totals("--games", 2, "--seed", "elm", "--jobs", 1) != alone


def test_classic_reaches_the_games_and_the_report_is_for_people(tmp_path):
    report = output(*RANDOM, "--games", 1, "--classic", "--records", tmp_path)
    assert "Wins for A (random)" in report
    assert "classic: true" in (tmp_path / "game-00001.txt").read_text("utf-8")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ((), "--games"),
        (("--games", 0), "--games must be a whole number from 1 to 1,000,000"),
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
