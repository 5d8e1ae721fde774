"""Fitting a small network to the positions of self-play, with scikit-learn."""

from __future__ import annotations

import warnings
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import LogisticRegression
from sklearn.neural_network import MLPClassifier

from tools.win_chance.self_play import FIRST_INPUT, GAME, HALF_POINTS, MOVER, STARTS_TURN

Floats = NDArray[np.float64]
Rows = NDArray[np.int32]

_HIDDEN_UNITS = 16
_STEP_SIZES = (0.004, 0.002, 0.001, 0.0003)
_PASSES_AT_EACH = 4
_LINEAR_SHARE = 0.3
# The share of a position's label that comes from later than the next turn.
_TRACE = 0.6


class Network(NamedTuple):
    """Log-odds are the first unit, plus each other unit times its sign where it is above zero."""

    weights: Floats
    biases: Floats
    signs: Floats


def fit(series: list[tuple[Rows, float]]) -> Network:
    """Each series comes with how well it was played, from 0 to 1. The network is for 1."""
    rows = np.concatenate([part for part, _ in series])
    skill = np.concatenate([np.full(len(part), level) for part, level in series])
    inputs = np.column_stack([rows[:, FIRST_INPUT:], skill]).astype(np.float32)
    # A rare switch would otherwise be scaled up, and its few games overfitted.
    scale = np.maximum(inputs.std(axis=0), np.ptp(inputs, axis=0) / 8).clip(0.1)
    mean = inputs.mean(axis=0)
    inputs = (inputs - mean) / scale
    weights, biases, signs = _fit_standardised(rows, inputs)
    weights = weights / scale[:, None]
    return Network(weights[:-1], biases - mean @ weights + weights[-1], signs)


def _fit_standardised(rows: Rows, inputs: NDArray[np.float32]) -> Network:
    """A blend of a linear model, which is steady, and a hidden layer, which sees combinations."""
    # A label between 0 and 1 is given as a win and a loss, each with its weight.
    twice, results = np.tile(inputs, (2, 1)), np.repeat([1, 0], len(rows))
    linear = LogisticRegression(max_iter=60, warm_start=True)
    hidden = MLPClassifier(
        (_HIDDEN_UNITS,), alpha=0.3, batch_size=2048, warm_start=True, random_state=0
    )
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
        judge = linear.fit(inputs, rows[:, HALF_POINTS] == 2)
        for step in _STEP_SIZES:
            labels = smoothed(rows, judge.predict_proba(inputs)[:, 1])
            shares = np.concatenate([labels, 1 - labels])
            hidden.set_params(learning_rate_init=step, max_iter=_PASSES_AT_EACH)
            judge = hidden.fit(twice, results, sample_weight=shares)
        linear.fit(twice, results, sample_weight=shares)
    outward, last_bias = (1 - _LINEAR_SHARE) * hidden.coefs_[1][:, 0], hidden.intercepts_[1]
    bias = _LINEAR_SHARE * linear.intercept_ + (1 - _LINEAR_SHARE) * last_bias
    return Network(
        np.column_stack([_LINEAR_SHARE * linear.coef_[0], hidden.coefs_[0] * abs(outward)]),
        np.concatenate([bias, hidden.intercepts_[0] * abs(outward)]),
        np.sign(outward),
    )


def smoothed(rows: Rows, chances: Floats) -> Floats:
    """Labels by TD(λ): the result, with later turns' judgement in place of much of its luck."""
    labels = np.empty(len(rows))
    game, ahead = None, 0.0  # side 1's label, from the next turn's start
    facts = rows[:, [GAME, MOVER, STARTS_TURN, HALF_POINTS]].tolist()
    for index, chance in reversed(list(enumerate(chances.tolist()))):
        number, mover, starts_turn, half_points = facts[index]
        if number != game:
            game, ahead = number, half_points / 2 if mover == 1 else 1 - half_points / 2
        labels[index] = ahead if mover == 1 else 1 - ahead
        if starts_turn:
            ahead += (1 - _TRACE) * ((chance if mover == 1 else 1 - chance) - ahead)
    return labels
