"""Finding the other side's last turn, as the player at this device saw it or missed it."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice

from web.features.duel.players import Players
from wizardduel.game.game import Game
from wizardduel.game.turns import Turn, recent_turns
from wizardduel.model.events import Event
from wizardduel.model.state import State


def last_turn(players: Players) -> Turn | None:
    """It may be unfinished, if it has ended the duel or has a question for the player."""
    is_over = players.state.winner is not None
    if not players.sides or (players.why_locked() and not is_over):
        return None
    turns = (turn for turn in islice(recent_turns(players.game), 2) if turn.start < turn.end)
    turn = next((turn for turn in turns if turn.side != players.own_side), None)
    return None if turn and is_over and not is_latest(players.game, turn) else turn


def is_latest(game: Game, turn: Turn) -> bool:
    """Whether nothing has been played since."""
    return turn.end == len(game.history) - 1


def events_of(game: Game, turn: Turn) -> list[Event]:
    actions = game.history[turn.start + 1 : turn.end + 1]
    return [event for played in actions for event in played.events]


def changes_of(game: Game, turn: Turn) -> Iterator[tuple[State, list[Event], State]]:
    """Each action's events, between the positions before and after it. The game is left alone."""
    actions = [played.action for played in game.history[turn.start + 1 : turn.end + 1]]
    twin = Game.midway(game.setup, game.state_after(turn.start), [])
    for action in filter(None, actions):
        before = twin.state
        yield before, twin.play(action), twin.state
