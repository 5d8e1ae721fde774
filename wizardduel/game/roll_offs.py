"""Answering the roll-off for players who would rather just begin."""

from __future__ import annotations

from itertools import takewhile

from wizardduel.base.grid import square_name
from wizardduel.game.game import Game
from wizardduel.game.setup import NewDuel
from wizardduel.model.actions import Choose
from wizardduel.rules.roll_off import GO_FIRST, PickPrivilege


def settled(duel: NewDuel, first: int | None = None) -> Game:
    """The duel past its roll-off: one side moves first, and the other has the better start.

    That side is `first`, or else the winner, as in a quick start. Under initiative nobody can
    choose to move first, so the winner takes the better start.
    """
    game, layout = Game(duel), duel.board.layout(duel.edition)
    better_start = f"start {square_name(layout.starts[layout.better_start])}"
    while isinstance(question := game.state.question, PickPrivilege):
        goes_first = question.may_go_first and first in (None, question.side)
        game.play(Choose(GO_FIRST if goes_first else better_start))
    return game


def settled_as(duel: NewDuel, earlier: Game) -> Game:
    """The duel, with the answers that were given to the roll-off of an earlier one on its board."""
    game = Game(duel)
    for answer in takewhile(lambda action: isinstance(action, Choose), earlier.actions):
        if isinstance(game.state.question, PickPrivilege):
            game.play(answer)
    return game
