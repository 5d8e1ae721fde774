"""The players that a simulation can seat."""

from __future__ import annotations

from collections.abc import Callable
from itertools import groupby
from typing import TypeAlias

from wizardduel.ai import effort, weights
from wizardduel.ai.greedy import GreedyPlayer
from wizardduel.ai.turn_search import TurnSearch
from wizardduel.base.rng import Rng
from wizardduel.base.work import Work, finish
from wizardduel.model.actions import Action, OfferDraw, Resign
from wizardduel.model.state import State
from wizardduel.rules.core import legal_actions
from wizardduel.rules.markers import picks_a_find

# A player yields after each unit of work, so that a page can stay responsive while it thinks.
Thinking: TypeAlias = Work[Action]
Player: TypeAlias = Callable[[State, Rng], Thinking]


def random_action(actions: list[Action], rng: Rng) -> Action:
    """A type of action, then one of that type. It never resigns or offers a draw."""
    by_type: dict[type, list[Action]] = {}
    for kind, run in groupby(actions, type):
        if kind not in (Resign, OfferDraw):
            by_type.setdefault(kind, []).extend(run)
    return rng.pick(rng.pick(list(by_type.values())))


def random_player(state: State, rng: Rng) -> Thinking:
    actions = legal_actions(state)
    yield
    return random_action(actions, rng)


def sandbagger(state: State, rng: Rng) -> Thinking:
    """An adept that stays behind on purpose: it wants a marker only if it would pick a find."""
    is_paid = state.question or picks_a_find(state, state.turn)
    return GreedyPlayer(weights.ADEPT if is_paid else weights.ADEPT.but(marker=0))(state, rng)


PLAYERS: dict[str, Player] = {
    "random": random_player,
    "novice": GreedyPlayer(weights.NOVICE),
    "apprentice": GreedyPlayer(weights.APPRENTICE),
    "adept": GreedyPlayer(weights.ADEPT),
    "archmage": TurnSearch(effort.SEARCH),
    "hider": GreedyPlayer(weights.HIDER),
    "earthbound": GreedyPlayer(weights.EARTHBOUND),
    "sandbagger": sandbagger,
}


def think(player: Player, state: State, rng: Rng) -> Thinking:
    """Set a player thinking about a copy of the state with the secrets replaced."""
    return player(state.redacted(str(rng.next32())), rng)


def decide(player: Player, state: State, rng: Rng) -> Action:
    """Let a player think to the end."""
    return finish(think(player, state, rng))
