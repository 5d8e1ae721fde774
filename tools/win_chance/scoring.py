"""How well the shipped chance to win foretells games that it was not fitted to."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from sklearn.linear_model import LogisticRegression

from tools.win_chance.fitting import Floats, Rows
from tools.win_chance.self_play import FIRST_INPUT, GAME, HALF_POINTS, HP_LEAD, STARTS_TURN
from wizardduel.analysis.winning.chance import chance_from
from wizardduel.base.odds import CERTAIN

_BINS = 5
_RESAMPLES = 200


class Score(NamedTuple):
    """`log_loss` is a ratio to that of the best fit to the lead in hit points alone."""

    log_loss: float
    calibration: float
    worst_bin: float


def scores(rows: Rows) -> tuple[Score, Score, Score]:
    """At the starts of turns: the score, and the ends of its 95% interval, by resampling games."""
    rows = rows[rows[:, STARTS_TURN] == 1]
    results = rows[:, HALF_POINTS] / 2
    chances = np.array([chance_from(row) for row in rows[:, FIRST_INPUT:].tolist()]) / CERTAIN
    # The rival is fitted to the very games that it is scored on, which can only flatter it.
    leads = rows[:, [HP_LEAD]]
    by_lead = LogisticRegression().fit(leads, results > 0.5).predict_proba(leads)[:, 1]
    games = np.split(np.arange(len(rows)), np.flatnonzero(np.diff(rows[:, GAME])) + 1)
    draws = np.random.default_rng(0).integers(len(games), size=(_RESAMPLES, len(games)))
    samples = (np.concatenate([games[number] for number in draw]) for draw in draws)
    spread = [_score(chances[kept], by_lead[kept], results[kept]) for kept in samples]
    low, high = np.percentile(spread, [2.5, 97.5], axis=0)
    return _score(chances, by_lead, results), Score(*low), Score(*high)


def _score(chances: Floats, by_lead: Floats, results: Floats) -> Score:
    bins = (chances * _BINS).astype(int)
    counts = np.bincount(bins, minlength=_BINS)
    gaps = abs(np.bincount(bins, chances - results, minlength=_BINS))
    return Score(
        _log_loss(chances, results) / _log_loss(by_lead, results),
        gaps.sum() / counts.sum(),
        (gaps / counts.clip(1)).max(),
    )


def _log_loss(chances: Floats, results: Floats) -> float:
    return float(-np.mean(results * np.log(chances) + (1 - results) * np.log1p(-chances)))
