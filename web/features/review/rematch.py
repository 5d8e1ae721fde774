"""A rematch: the same board with fresh dice, and each player in the other's place."""

from __future__ import annotations

from hashlib import sha256

from web.storage.drawn_dice import with_fresh_dice
from web.storage.seats import Seats
from wizardduel.game.game import Game
from wizardduel.game.scenarios import Scenario
from wizardduel.game.seeds import fresh_dice_seed
from wizardduel.game.setup import NewDuel, Setup
from wizardduel.model.events import RollOffWon


def rematch_id(game: Game, duel_id: str) -> str:
    """The id of the rematch of a finished duel by link, which is the same on both devices."""
    return _digest(f"{duel_id} {game.checksum()}")


def with_sides_swapped(setup: Setup, seats: Seats, seed: str = "") -> tuple[Setup, Seats]:
    """Whoever lost the roll-off wins this one. The computer also changes colour with its rival.

    The new dice follow from the `seed`, if there is one.
    """
    dice = seed or fresh_dice_seed()
    swapped = Seats(seats.players[::-1])
    if not isinstance(setup, NewDuel):
        return with_fresh_dice(setup, dice) if isinstance(setup, Scenario) else setup, swapped
    last_winner = _roll_off_winner(setup)
    if seats.has_computer:
        setup = setup.but(wizards=setup.wizards[::-1])
    while True:
        dice = _digest(dice)
        again = setup.but(dice=dice)
        if (_roll_off_winner(again) == last_winner) == seats.has_computer:
            return again, swapped


def what_changes(setup: Setup, seats: Seats) -> str:
    """How a rematch differs, in a few words.

    A scenario has no roll-off, so between two people nothing is swapped. A quick start's wizards
    come from its dice, and so change with them.
    """
    if not isinstance(setup, NewDuel):
        return "sides swapped" if seats.has_computer else "the same sides"
    return f"{'same' if setup.wizards else 'new'} wizards, sides swapped"


def _roll_off_winner(setup: NewDuel) -> int:
    opening = Game(setup).history[0].events
    return next(event.side for event in opening if isinstance(event, RollOffWon))


def _digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:10]
