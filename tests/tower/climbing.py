"""Climbs that are won and lost at once, whatever the Tower's figures are."""

from wizardduel import Game
from wizardduel.tower.climbs import OVER, Climb


def duel_of(climb):
    return Game.from_record(climb.record)


def finish(game, winner):
    """Turns pass until the other side can resign."""
    while game.state.decider == winner:
        game.play(game.legal_actions()[0] if game.state.question else "end")
    game.play("resign")
    return game


def after_floor(climb, winner=1, offer=0):
    climb = climb.after_choosing(climb.offers[offer])
    return climb.with_duel(finish(duel_of(climb), winner))


def every_stage(seed, difficulty=1):
    """All the way to the top, with a different sort of reward each time."""
    climb = Climb.begin(seed, difficulty)
    while climb.stage != OVER:
        yield climb
        if climb.offers:
            climb = climb.after_choosing(climb.offers[0])
        elif climb.chosen:
            climb = climb.with_duel(finish(duel_of(climb), 1))
        else:
            climb = climb.after_taking(climb.rewards[climb.cleared % len(climb.rewards)])
    yield climb
