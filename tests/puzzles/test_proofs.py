"""The shipped puzzles are what they claim. `wizardduel puzzles --prove` proves them all."""

import json
from pathlib import Path

import pytest

from tests.cli.running import output
from tests.support.positions import friend, position
from wizardduel import Game
from wizardduel.base.rng import Rng
from wizardduel.cli import puzzles as command
from wizardduel.cli.main import main
from wizardduel.model.actions import Move
from wizardduel.model.events import Roll
from wizardduel.puzzles.catalogue import THEMES, MinedPuzzle, catalogue
from wizardduel.puzzles.proofs import players_chance, prove

PUZZLES = list(catalogue().values())
SAMPLE = Rng.from_seed("sample", "puzzles").shuffled(PUZZLES)[:20]


def test_there_are_hundreds_and_most_turn_on_what_is_special_to_the_game():
    assert len({puzzle.scenario for puzzle in PUZZLES}) == len(PUZZLES) >= 200
    assert {theme for puzzle in PUZZLES for theme in puzzle.themes} == set(THEMES)
    special = [p for p in PUZZLES if {"shift", "sight", "spell", "order"} & set(p.themes)]
    assert len(special) > 0.9 * len(PUZZLES)


def test_no_released_puzzle_has_gone():
    released = Path(__file__).with_name("released_names.txt").read_text(encoding="utf-8").split()
    assert set(released) - catalogue().keys() == set()


@pytest.mark.parametrize("puzzle", SAMPLE, ids=lambda puzzle: puzzle.name)
def test_a_seeded_sample_is_proved(puzzle):
    proof = prove(puzzle)
    assert (proof.faults, proof.chance >= 0.6, proof.obvious_chance <= 0.25) == ((), True, True)


def test_every_solution_wins_with_the_dice_of_its_scenario_and_walks_into_no_harm():
    for puzzle in json.loads(output("puzzles", "--json"))["puzzles"]:
        assert {"name", "rating", "themes", "scenario", "solution"} <= set(puzzle)
        game = Game.from_scenario(puzzle["scenario"])
        game.fast_forward(puzzle["solution"])
        assert game.state.winner == 1, puzzle["name"]
        walks = [played for played in game.history if isinstance(played.action, Move)]
        assert not [e for played in walks for e in played.events if isinstance(e, Roll)]


def test_a_players_chance_follows_it_through_every_roll():
    game = position("1o2b", o=friend("orc"), b=friend("bandit"), two={"hp": 1})
    assert players_chance(game.state, "apprentice") == pytest.approx(1 - 0.35 * 0.45)


def test_the_command_names_each_fault_and_fails(monkeypatch, capsys):
    scenario = position("1o2", o=friend("orc"), two={"hp": 1}).setup.text
    false = MinedPuzzle("false", 900, (), 0.9, ("move 2,1 3,1",), scenario)
    monkeypatch.setattr(command, "catalogue", lambda: {"false": false, "true": PUZZLES[0]})
    assert main(["puzzles", "--prove"]) == 2
    printed = capsys.readouterr().out
    for part in ("not always legal", "wins only 0%", "is not 0.9", "wins 65%", "Proved 1 of 2"):
        assert part in printed
