"""Puzzles drawn as little maps."""

from tests.support.positions import friend, position
from wizardduel.puzzles.catalogue import MinedPuzzle
from wizardduel.puzzles.proofs import odds_of


def puzzle(drawing, *solution, hp=6, themes=(), **keys):
    """Ada is to kill Bo."""
    one = {"name": "Ada", **keys.pop("one", {})}
    game = position(drawing, one=one, two={"name": "Bo", "hp": hp}, **keys)
    chance = odds_of(game.state, solution).chance
    return MinedPuzzle("drawn", 1200, themes, chance, solution, game.setup.text)


def two_blows():
    """The ogre can reach only one square beside Bo, so the orc must leave it free."""
    return puzzle(
        """
        1AAAAAAAAAAAA
        .AAAAAAAAAAAA
        .AAAAAAAAAAAA
        .....g...o..2
        .............
        """,
        *("move 10,4 12,5", "attack 12,5 13,4", "move 6,4 12,4", "attack 12,4 13,4"),
        o=friend("orc"),
        g=friend("ogre"),
        themes=("order",),
    )
