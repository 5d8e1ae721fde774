"""A rematch: the same board with fresh dice, and each player in the other's place."""

from __future__ import annotations

from web.computer.seats import Seats
from wizardduel.game.game import Game
from wizardduel.game.seeds import fresh_dice_seed
from wizardduel.game.setup import NewDuel, Setup
from wizardduel.model.events import RollOffWon


def with_sides_swapped(setup: Setup, seats: Seats) -> tuple[Setup, Seats]:
    """Whoever lost the roll-off wins this one. The computer also changes colour with its rival."""
    swapped = Seats(seats.players[::-1])
    if not isinstance(setup, NewDuel):
        return setup, swapped
    last_winner = _roll_off_winner(setup)
    if seats.has_computer:
        setup = setup.but(wizards=setup.wizards[::-1])
    while True:
        again = setup.but(dice=fresh_dice_seed())
        if (_roll_off_winner(again) == last_winner) == seats.has_computer:
            return again, swapped


def _roll_off_winner(setup: NewDuel) -> int:
    opening = Game(setup).history[0].events
    return next(event.side for event in opening if isinstance(event, RollOffWon))
