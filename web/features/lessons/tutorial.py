"""The tutorial: six short lessons, each with a line of play that its dice are known to follow."""

from __future__ import annotations

from wizardduel.base.value import Value
from wizardduel.content import LATEST_EDITION


class Step(Value):
    """What the coach says, and the actions that it waits for. The rival's `reply` follows.

    In the text, a point of the compass in braces is said as the way that it is seen.
    """

    text: str
    actions: tuple[str, ...]
    reply: tuple[str, ...] = ()


class Lesson(Value):
    """One lesson of the tutorial: a scenario and its steps."""

    name: str
    title: str
    icon: str
    scenario: str
    steps: tuple[Step, ...]
    moral: str


_WIZARDS = """
[wizard.2]
name = "Grimble"
{rival}

[wizard.1]
name = "Wren"
{own}
"""


def _scenario(dice: int, rows: str, rest: str = "", own: str = "", rival: str = "") -> str:
    drawn = "\n".join(rows.split())
    wizards = _WIZARDS.format(own=own, rival=rival)
    return f'edition = {LATEST_EDITION}\ndice = "{dice}"\nmap = """\n{drawn}\n"""\n{wizards}{rest}'


def _unit(kind: str, side: int, x: int, y: int, hp: int) -> str:
    return f'\n[[unit]]\nkind = "{kind}"\nside = {side}\nat = [{x}, {y}]\nhp = {hp}\n'


def _marker(holds: str, x: int, y: int) -> str:
    return f'\n[[marker]]\nat = [{x}, {y}]\nholds = "{holds}"\n'


def _glimmer(holds: str, x: int, y: int) -> str:
    return f'\n[coming_marker]\nat = [{x}, {y}]\nside = 1\nholds = "{holds}"\n'


_MOVE = Lesson(
    "move",
    "Move and reveal",
    "#icon-walk",
    _scenario(
        1,
        """
        1..........
        .AAAA.BB.C.
        .AAAA?BB.C.
        .AAAA.BB.C.
        ..........2
        """,
        _marker("wolf", 6, 3),
    ),
    (
        Step(
            "You are Wren, the blue wizard. She walks up to six squares a turn. "
            "Tap the marked square.",
            ("move 1,1 4,1",),
        ),
        Step(
            "The purple die is a mystery marker. It opens as soon as a wizard sees it. "
            "Tap the square with the eye, then tap again to go.",
            ("move 4,1 6,1",),
        ),
    ),
    "A wolf! It fights for you from next turn. Most markers hold a creature, so race for them.",
)

_MINIONS = Lesson(
    "minions",
    "Minions",
    "#icon-wolf-head",
    _scenario(
        1,
        """
        ...........
        .AA.BBB.CC.
        1AA.BBB.CC.
        ...........
        .EEEE.FFFF.
        ..........2
        """,
        _unit("wolf", 1, 2, 1, 9) + _unit("skeleton", 1, 1, 4, 9) + _unit("bandit", 1, 1, 6, 5),
    ),
    (
        Step(
            "Each turn, you use your wizard and every minion once, in any order. "
            "Tap your wolf, and send it along the edge.",
            ("move 2,1 8,1",),
        ),
        Step(
            "Orders plans a move for all your other minions. Press it, look, and press Go.",
            ("move 1,4 7,4", "move 1,6 7,6"),
        ),
        Step("Wren is safest behind her minions. Press End turn.", ("end",), ("move 11,6 11,1",)),
    ),
    "Grimble backs away. Catch him and kill him, and you win the duel.",
)

_FIGHT = Lesson(
    "fight",
    "Fighting",
    "#icon-crossed-swords",
    _scenario(
        42,
        """
        1..........
        .AAA.BBB.C.
        ...........
        .DD.EEEE.F.
        ..........2
        """,
        _unit("orc", 1, 2, 3, 14) + _unit("zombie", 2, 7, 3, 13),
    ),
    (
        Step(
            "Tap your orc, then the zombie, to see the odds. The skull is your chance of a kill. "
            "Tap the zombie again to walk up and strike.",
            ("move 2,3 6,3", "attack 6,3 7,3"),
        ),
        Step(
            "A hit! The twenty-sided die (d20) plus the orc’s bonus reached the zombie’s armour "
            "class (AC). Its number is the health it has left. End your turn.",
            ("end",),
            ("attack 7,3 6,3", "end"),
        ),
        Step(
            "It missed. Hurt as it is, the odds of a kill are better. Tap the orc, and finish it.",
            ("attack 6,3 7,3",),
        ),
    ),
    "That is all there is to a fight. Press Danger at any time to see where enemies can hit you.",
)

_SHIFT = Lesson(
    "shift",
    "Shifting blocks",
    "#icon-push",
    _scenario(
        1,
        """
        ...........
        .AA.BBB.CC.
        .AA.BBB.CC.
        1...DD.?EE.
        .FF.....EE.
        .FF.GGG...2
        """,
        _marker("ogre", 8, 4) + _glimmer("goblin", 7, 4),
    ),
    (
        Step(
            "Your wizard can slide any block that she sees. Block D hides that marker. "
            "Press Shift, tap D, and slide it one square {south}.",
            ("shift D south",),
        ),
        Step(
            "An ogre, without taking a step! Beside it is a glimmer, where a new marker is about "
            "to appear. The nearer wizard who sees it finds it. Press End turn.",
            ("end",),
        ),
    ),
    "A goblin too! A shift can also wall a monster in, but never shift two turns in a row.",
)

_TELEPORT = Lesson(
    "teleport",
    "Teleporting",
    "#icon-teleport",
    _scenario(
        542,
        """
        1...2......
        .AAA.BB.CC.
        .AAA.BB?CC.
        .....BB....
        .DD.EE.FFF.
        ...........
        """,
        _unit("ogre", 2, 2, 1, 20) + _unit("orc", 2, 1, 2, 14),
    ),
    (
        Step(
            "Wren is cornered! A teleport rolls the letter die, and sets her down beside that "
            "block. Press Teleport to see the odds, then jump.",
            ("teleport",),
        ),
        Step(
            "She has found a marker. A wizard who is well behind gets two finds to pick from. "
            "Pick the unicorn.",
            ("choose unicorn",),
        ),
    ),
    "Safe, and a lucky find as well. A teleport is always a gamble, and never two turns in a row.",
)

_SPELL = Lesson(
    "spell",
    "Your one spell",
    "#icon-comet-spark",
    _scenario(
        1,
        """
        1..........
        .AA.BBB.CC.
        .AA.BBB.CC.
        ....BBB....
        .DD.BBB.EE.
        ........2..
        """,
        own='spell = "magic-missile"',
        rival="hp = 2",
    ),
    (
        Step(
            "Grimble is hurt, and hiding. A wizard can run twelve squares if she does nothing "
            "else. Press Run, and go to the far corner.",
            ("move 1,1 11,1",),
        ),
        Step("That was her whole turn. Press End turn.", ("end",), ("move 9,6 11,6", "end")),
        Step(
            "There he is! You have one spell, for one cast. Press Magic missile, "
            "tap Grimble, and cast it.",
            ("cast 11,1 magic-missile 11,6",),
        ),
    ),
    "You have won your first duel, and you know all that you need. The computer is waiting.",
)

TUTORIAL = (_MOVE, _MINIONS, _FIGHT, _SHIFT, _TELEPORT, _SPELL)
