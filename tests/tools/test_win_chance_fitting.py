"""The command that makes the table of weights, on a few positions."""

import numpy as np
import pytest

from tools.win_chance import fitting, self_play
from tools.win_chance.scoring import scores
from tools.win_chance.self_play import FIRST_INPUT, HALF_POINTS, MOVER, STARTS_TURN, Series
from tools.win_chance.table import module_text
from wizardduel.analysis.winning import chance, weights


def test_it_is_fitted_to_enough_games_and_tested_on_other_boards():
    assert sum(series.games for series in self_play.TRAINING) >= 20_000
    names = [series.name for series in (*self_play.TRAINING, self_play.TESTING)]
    assert len(set(names)) == len(names)
    assert all(series.games % self_play.BATCH == 0 for series in self_play.TRAINING)


def test_a_games_positions_are_labelled_for_whoever_is_to_play():
    rows = np.array(self_play.positions_of(Series("test", "apprentice", 1, "small"), 0))
    assert rows.shape[1] == FIRST_INPUT + len(weights.INPUTS)
    starts = rows[rows[:, STARTS_TURN] == 1]
    assert (starts[1:, MOVER] != starts[:-1, MOVER]).all()
    assert (starts[1:, HALF_POINTS] + starts[:-1, HALF_POINTS] == 2).all()


def test_a_label_blends_the_result_with_the_next_turns_judgement():
    rows = np.array([[0, 1, 1, 2], [0, 2, 1, 0], [1, 1, 1, 0]])
    labels = fitting.smoothed(rows, np.array([0.5, 0.25, 0.9]))
    assert labels.tolist() == pytest.approx([0.6 * 1 + 0.4 * 0.75, 0, 0])


def test_the_table_that_it_writes_gives_the_chances_that_it_was_taught(monkeypatch):
    """Each made-up game is one position, won with a chance that follows two inputs."""
    rng, count = np.random.default_rng(0), 60_000
    inputs = rng.integers(0, 100, (count, 2))
    truth = 1 / (1 + np.exp((inputs[:, 1] - inputs[:, 0]) / 30))
    ones, won = np.ones(count), rng.random(count) < truth
    facts = [np.arange(count), ones, ones, 2 * won, rng.integers(-9, 9, count)]
    rows = np.column_stack([*facts, inputs]).astype(np.int32)

    table = {}
    exec(module_text(fitting.fit([(rows, 1.0)]), ["own", "rival"]), table)
    units = zip(table["BIASES"], zip(*table["INPUTS"].values(), strict=True), strict=True)
    monkeypatch.setattr(chance, "_UNITS", list(units))
    monkeypatch.setattr(weights, "SIGNS", table["SIGNS"])
    score, low, high = scores(rows[:3000])
    assert low.log_loss < score.log_loss < high.log_loss < 0.85
    assert score.calibration < 0.04
