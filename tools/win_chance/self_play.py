"""The games that the chance to win is fitted to and tested on, and the positions kept of them."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wizardduel.ai.players import PLAYERS, decide
from wizardduel.analysis.winning.inputs import inputs_of
from wizardduel.base.rng import Rng
from wizardduel.content import LATEST_EDITION
from wizardduel.game.game import Game
from wizardduel.game.setup import BoardOptions, NewDuel, house_rules
from wizardduel.model.state import State
from wizardduel.model.units import other_side
from wizardduel.simulation.workers import spread

BATCH = 100
_GAMES_ON_A_BOARD = 4
_MOST_ROUNDS = 60  # a longer game counts as a draw
_MID_TURN_ONE_IN = 16

# The columns of a position's row. Its inputs follow them.
GAME, MOVER, STARTS_TURN, HALF_POINTS, HP_LEAD, FIRST_INPUT = range(6)


class Series(NamedTuple):
    """Games of one level against itself. The name seeds the boards, so no two series share one."""

    name: str
    level: str
    games: int
    size: str = "standard"
    path_width: int = 1
    edition: int = LATEST_EDITION
    classic: bool = False
    house_rules: tuple[str, ...] = ()

    def opening(self, number: int) -> Game:
        board = number // _GAMES_ON_A_BOARD
        seed, rules = f"{self.name} {board}", house_rules(self.house_rules)
        options = BoardOptions.checked(seed, self.size, self.path_width, board % 3)
        return Game(NewDuel(self.edition, options, f"{seed}.{number}", self.classic, (), rules))

    def files(self, folder: Path) -> list[Path]:
        return [folder / f"{self.name} {batch}.npy" for batch in range(self.games // BATCH)]


TRAINING = (
    Series("apprentices, small", "apprentice", 8400, "small"),
    Series("adepts, small", "adept", 4000, "small"),
    Series("adepts", "adept", 5600),
    Series("adepts, large", "adept", 200, "large"),
    Series("adepts, wide paths", "adept", 200, path_width=2),
    Series("adepts, first edition", "adept", 400, edition=1),
    Series("adepts, classic", "adept", 200, classic=True),
    Series("adepts, initiative", "adept", 200, house_rules=("initiative",)),
    Series("archmages", "archmage", 800),
)
TESTING = Series("unseen adepts", "adept", 1000)


def positions_of(series: Series, number: int) -> list[list[int]]:
    """Play one game. Keep the start of each turn, and now and then a position within one."""
    game, rng = series.opening(number), Rng.from_seed(f"{number}", "self-play")
    rows, clock = [], 0
    while (state := game.state).winner is None and state.round <= _MOST_ROUNDS:
        if not state.question and (state.clock != clock or not rng.below(_MID_TURN_ONE_IN)):
            facts = [number, state.turn, state.clock != clock, 1, _hp_lead(state)]
            rows.append(facts + inputs_of(state).numbers())
            clock = state.clock
        game.play(decide(PLAYERS[series.level], state, rng))
    for row in rows if isinstance(state.winner, int) else ():
        row[HALF_POINTS] = 2 * (row[MOVER] == state.winner)
    return rows


def _hp_lead(state: State) -> int:
    sides = state.turn, other_side(state.turn)
    ours, theirs = (sum(unit.hp for unit in state.side_units(side)) for side in sides)
    return ours - theirs


def _play_batch(task: tuple[Series, int, Path]) -> Iterator[Path]:
    series, batch, path = task
    numbers = range(batch * BATCH, (batch + 1) * BATCH)
    rows = [row for number in numbers for row in positions_of(series, number)]
    unfinished = path.with_suffix(".part.npy")
    np.save(unfinished, np.array(rows, dtype=np.int32))
    yield unfinished.replace(path)


def play(series: Series, folder: Path, jobs: int) -> None:
    """Play the batches that the folder does not yet hold."""
    files = enumerate(series.files(folder))
    tasks = [(series, batch, path) for batch, path in files if not path.exists()]
    spread(_play_batch, tasks, jobs, lambda path: print(path.stem, flush=True))


def load(series: Series, folder: Path) -> NDArray[np.int32]:
    return np.concatenate([np.load(path) for path in series.files(folder)])
