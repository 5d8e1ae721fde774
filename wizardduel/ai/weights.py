"""The weights and search limits that set one computer player apart from another.

Worth is in points. A newly found adventurer is about 1,000. A share is in hundredths.
"""

from __future__ import annotations

from wizardduel.base.value import Value


class SpellWeights(Value):
    """What a spell is worth before it has a target."""

    prey: int = 1500  # the minion that it hopes to meet
    sniping: int = 110  # for each hit point that it could take from the enemy wizard
    scouting: int = 100  # the share that is counted of a marker that it could open next turn
    unspent: int = 35  # the share of all this that adds to its caster's worth
    patience: int = 25  # and the share that a casting must beat, at the start of a duel


class Weights(Value):
    # Prices
    life: int = 8000  # a main wizard's
    own_wounds: int = 10  # the share of its own life that is hit points, not the killing blow
    enemy_wounds: int = 40  # and of the enemy's
    focus: int = 0  # the share of a minion's worth that only killing it earns
    spell_kept: int = 0  # what a main wizard's spell is worth unspent
    spell_learnt: int = 250  # for each spell that a new caster will learn
    spells: SpellWeights | None = None  # without it, a spell is judged as a weapon

    # Minions
    advance: int = 25  # for each step nearer to the quarry
    caution: int = 0  # the share of the enemy's answer that is counted
    trapping: int = 0  # the share that is counted of harm that the enemy wizard could not escape
    squeeze: int = 0  # for leaving it no safe square at all
    crowding: int = 0  # for each safe square that it loses
    guarding: int = 0  # the share that is counted of a marker kept from it
    making_way: int = 0  # the share that is counted of a friend's blow, for standing in its way
    shielding: int = 0  # the share that is counted of harm kept from their own wizard
    is_orderly: bool = False  # whether casters go first, and finishers last

    # The wizard
    alarm: int = 100  # the share of next turn's danger that is counted
    wariness: int = 0  # and of the turn after
    exploring: int = 12  # for each step nearer to the next marker
    next_marker: int = 0  # the share that is counted of a marker in next turn's reach
    pursuit: int = 4  # for each step nearer to the enemy wizard, when ahead with nothing to find
    hindering: int = 0  # the share that is counted of what a shift costs the enemy wizard
    marker: int = 950  # for a marker, while there is room for a minion
    fog_sense: int = 0  # the rounds ahead for which it edges away from the fog
    ambushing: int = 0  # the share that is counted of the blows that a shift makes possible
    runs: bool = True
    roams: bool = False  # whether it teleports to explore, as well as to escape
    teleport_above: int | None = 100  # what a teleport must be likely to gain
    shift_above: int = 100
    contests: bool = False  # whether it races for a marker that is coming on the rival's turn
    is_peaceful: bool = False  # it wants no marker and no fight

    # Work
    stands_tried: int = 6  # squares from which a creature considers acting
    aims_tried: int = 6
    shifts_tried: int = 2
    variations: int = 1  # squares from which each shift or teleport is tried


# The yardstick for the others, so it does not change.
APPRENTICE = Weights()

# It never thinks of running, shifting or teleporting, and hardly looks at what could hit it.
NOVICE = APPRENTICE.but(alarm=30, runs=False, teleport_above=None, shifts_tried=0, stands_tried=3)

ADEPT = Weights(
    own_wounds=55,
    enemy_wounds=55,
    focus=62,
    spell_kept=350,
    spell_learnt=600,
    spells=SpellWeights(),
    advance=16,
    caution=75,
    trapping=90,
    squeeze=1100,
    crowding=4,
    guarding=80,
    making_way=120,
    shielding=15,
    is_orderly=True,
    next_marker=4,
    exploring=20,
    pursuit=18,
    hindering=55,
    marker=1900,
    fog_sense=4,
    roams=True,
    contests=True,
    teleport_above=180,
    shift_above=150,
    stands_tried=8,
    shifts_tried=6,
)

# By these it only proposes plans, and the chance to win decides among them.
ARCHMAGE = ADEPT.but(ambushing=130, stands_tried=12, aims_tried=8, shifts_tried=20, variations=3)

# These two are for measuring the game, and no person is offered them.
EARTHBOUND = ADEPT.but(teleport_above=None, shifts_tried=0)
HIDER = ADEPT.but(is_peaceful=True, alarm=300, wariness=60, exploring=0, next_marker=0, pursuit=0)
