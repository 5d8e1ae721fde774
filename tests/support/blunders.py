"""A mistake so plain that any judgement must find it."""

from tests.support.positions import foe, friend, play, position

BLUNDER = "move 7,1 16,3"


def before_the_dragon(**keys):
    """Each side has a dragon. It is Ada's turn, and Bo's is round the corner."""
    rows = "e.....1......... " + "AAAAAAAAAAAAAAA. " * 2 + "2..............d"
    dragons = {"d": foe("red-dragon", hp=60), "e": friend("red-dragon", hp=60)}
    game = position(rows, **dragons, one={"name": "Ada"}, two={"name": "Bo"}, **keys)
    while game.state.turn != 1 or game.state.scheduler.actor(game.state) not in (
        None,
        game.state.units[1],
    ):
        game.play("end")
    return game


def walk_up_to_the_dragon(**keys):
    game = before_the_dragon(**keys)
    play(game, BLUNDER, "end")
    return game
