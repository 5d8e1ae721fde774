"""A solution, handed out a step at a time."""

from __future__ import annotations

from collections.abc import Sequence

from wizardduel.analysis.listings import follows_from, try_out
from wizardduel.game.game import Game
from wizardduel.game.notation import parse_action
from wizardduel.model.actions import Action, IllegalAction, Move
from wizardduel.model.state import State


def first_step(state: State, actions: Sequence[Action]) -> Sequence[Action]:
    """The first, or the first two if the one only leads up to the other."""
    first = actions[0]
    if isinstance(first, Move) and len(actions) > 1:
        trial = try_out(state, first)
        if trial.can_be_undone and follows_from(trial.after, first, actions[1]):
            return actions[:2]
    return actions[:1]


def next_step(game: Game, solution: Sequence[str]) -> Sequence[Action]:
    """Raises `IllegalAction` if the game has left the solution."""
    actions, played = [*map(parse_action, solution)], game.actions
    if played != actions[: len(played)]:
        raise IllegalAction("The hints begin from the start. Press Restart, and ask again.")
    return first_step(game.state, actions[len(played) :])
