"""What sets one computer player apart from another: what it heeds, and how much it looks at.

Worth is in points. A newly found adventurer is about 1,000. A share is in hundredths.
"""

from __future__ import annotations

from wizardduel.base.value import Value


class Temperament(Value):
    # Prices
    life: int = 8000  # a main wizard's
    bleeding: int = 10  # the share of its own life that is hit points, not the killing blow
    bloodlust: int = 40  # and of the enemy's
    focus: int = 0  # the share of a minion's worth that only killing it earns
    thrift: int = 0  # what a main wizard's spell is worth unspent
    scholarship: int = 250  # for each spell that a new caster will learn

    # Minions
    advance: int = 25  # for each step nearer to the quarry
    caution: int = 0  # the share of the enemy's answer that is counted
    closing_in: int = 0  # for covering all of the squares to which the enemy wizard could run
    loyalty: int = 0  # the share that is counted of harm kept from their own wizard

    # The wizard
    alarm: int = 100  # the share of next turn's danger that is counted
    wariness: int = 0  # and of the turn after
    curiosity: int = 12  # for each step nearer to the next marker
    greed: int = 0  # the share that is counted of a marker in next turn's reach
    pursuit: int = 4  # for each step nearer to the enemy wizard, when ahead with nothing to find
    spite: int = 0  # the share that is counted of what a shift costs the enemy wizard
    appetite: int = 950  # for a marker, while there is room for a minion
    elbow_room: int = 0  # for having somewhere to run to, when it is hunted
    roams: bool = False  # whether it teleports to explore, as well as to escape
    teleport_above: int | None = 100  # what a teleport must be likely to gain
    shift_above: int = 100
    is_peaceful: bool = False  # it wants no marker and no fight

    # Work
    stands_tried: int = 6  # squares from which a creature considers acting
    aims_tried: int = 6
    shifts_tried: int = 2


class Foresight(Value):
    """How the archmage searches. Work is counted in creatures' turns, never by the clock."""

    imagined: Temperament  # how everyone plays in its head
    trust: int = 30  # the share that is counted of all that follows a plan
    patience: int = 70  # and within that, of its own next turn
    doubt: int = 700  # a plan that looks worse than the best by more is not followed
    horizon: int = 9  # the range within which a minion's choice is taken to matter
    landings: int = 4  # followed for each teleport
    wizard_work: int = 90
    minion_work: int = 30


# The yardstick for the others, so it does not change.
APPRENTICE = Temperament()

ADEPT = Temperament(
    life=7000,
    bleeding=40,
    bloodlust=50,
    focus=55,
    thrift=350,
    scholarship=400,
    caution=35,
    closing_in=850,
    loyalty=15,
    alarm=110,
    wariness=5,
    greed=12,
    curiosity=20,
    pursuit=10,
    spite=60,
    appetite=1600,
    elbow_room=400,
    roams=True,
    teleport_above=80,
    shift_above=20,
    stands_tried=8,
    shifts_tried=7,
)

ARCHMAGE = ADEPT.but(stands_tried=20, aims_tried=12, shifts_tried=40)
FORESIGHT = Foresight(
    ADEPT.but(
        closing_in=0,
        elbow_room=0,
        spite=0,
        curiosity=2,
        pursuit=2,
        appetite=1200,
        stands_tried=3,
        aims_tried=2,
        shifts_tried=2,
    )
)

# These two are for measuring the game, and no person is offered them.
EARTHBOUND = ADEPT.but(teleport_above=None, shifts_tried=0)
HIDER = ADEPT.but(is_peaceful=True, alarm=300, wariness=60, curiosity=0, greed=0, pursuit=0)
