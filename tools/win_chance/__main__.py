"""Play the computer against itself, fit the chance to win, and test it on other boards.

Run it as `python -m tools.win_chance DIR`. Games are kept in DIR, so a stopped run resumes.
"""

from __future__ import annotations

import argparse
from importlib import reload
from pathlib import Path

from tools.win_chance import self_play
from tools.win_chance.fitting import fit
from tools.win_chance.scoring import Score, scores
from tools.win_chance.self_play import TESTING, TRAINING, Series
from tools.win_chance.table import module_text
from wizardduel import Game
from wizardduel.analysis.winning import chance, weights
from wizardduel.analysis.winning.inputs import inputs_of
from wizardduel.simulation.workers import usable_cores

_SKILL = {"apprentice": 0.0, "adept": 0.5, "archmage": 1.0}


def refit(series: list[Series], folder: Path) -> None:
    network = fit([(self_play.load(one, folder), _SKILL[one.level]) for one in series])
    names = inputs_of(Game.new("any", "any").state).names()
    Path(weights.__file__).write_text(module_text(network, names), encoding="utf-8")
    reload(weights)
    reload(chance)


def report(series: Series, folder: Path) -> None:
    found, low, high = scores(self_play.load(series, folder))
    for name, *figures in zip(Score._fields, found, low, high, strict=True):
        print("{}, {}: {:.3f} ({:.3f}–{:.3f})".format(series.name, name, *figures))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.win_chance", description=__doc__)
    parser.add_argument("games", type=Path, metavar="DIR", help="empty it when the code changes")
    folder = parser.parse_args().games
    folder.mkdir(parents=True, exist_ok=True)
    for count, series in enumerate(TRAINING):
        if series.level == "archmage":
            # It plays by the weights, so it learns from all that was played before.
            refit(list(TRAINING[:count]), folder)
        self_play.play(series, folder, usable_cores())
    refit(list(TRAINING), folder)
    self_play.play(TESTING, folder, usable_cores())
    report(TESTING, folder)


if __name__ == "__main__":
    main()
