"""A game's history, cut where play passes from one side to the other."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import groupby
from operator import itemgetter

from wizardduel.base.value import Value
from wizardduel.game.game import Game
from wizardduel.model.events import TurnBegan


class Turn(Value):
    """It leads from the position after `start` actions of the `history` to that after `end`.

    Under initiative, it is all the goes that a side has had in a row.
    """

    side: int
    start: int
    end: int


def recent_turns(game: Game) -> Iterator[Turn]:
    """The present turn, and then each before it, as far back as the `history` goes."""
    end = len(game.history) - 1
    for side, beginnings in groupby(_beginnings(game), itemgetter(0)):
        start = min(count for _, count in beginnings)
        yield Turn(side, start, end)
        end = start


def _beginnings(game: Game) -> Iterator[tuple[int, int]]:
    for count in reversed(range(len(game.history))):
        events = game.history[count].events
        if sides := [event.side for event in events if isinstance(event, TurnBegan)]:
            yield sides[-1], count
        elif not count and (first := game.state_after(0)).clock:
            yield first.turn, 0
