"""Asking the computer what it would do."""

from __future__ import annotations

from collections.abc import Generator

from web.browser.gradual_import import COMPUTER_MODULES, import_gradually
from wizardduel.analysis.listings import follows_from, try_out
from wizardduel.base.rng import Rng
from wizardduel.model.actions import Action, Move
from wizardduel.model.state import State

ADVISER = "archmage"


def hint_for(state: State) -> Generator[None, None, tuple[Action, ...]]:
    """The computer's next action, and the one after if the first only leads up to it."""
    yield from import_gradually(*COMPUTER_MODULES)
    from wizardduel.ai.players import PLAYERS, think

    adviser, rng = PLAYERS[ADVISER], Rng.from_seed("page", "hint")
    first = yield from think(adviser, state, rng)
    if not (isinstance(first, Move) and (trial := try_out(state, first)).can_be_undone):
        return (first,)
    second = yield from think(adviser, trial.after, rng)
    return (first, second) if follows_from(trial.after, first, second) else (first,)
