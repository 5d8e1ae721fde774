"""Twelve first-level spells, and eight greater ones for mages of the third level and above."""

from wizardduel.abilities import aims
from wizardduel.abilities.area_effects import Area, Darken, Overcome
from wizardduel.abilities.changes import Charm, Hasten, Inflict, Polymorph
from wizardduel.abilities.effects import Both, OnUser
from wizardduel.abilities.floor_effects import Cover
from wizardduel.abilities.maze_effects import Crumble, OpenMarkers
from wizardduel.abilities.motion import Leap, Swap
from wizardduel.abilities.shapes import Ball, Beam, Cone
from wizardduel.abilities.summons import Summon
from wizardduel.abilities.wounds import Harm, Missiles
from wizardduel.base.dice import dice
from wizardduel.model.hooks import Aim, Effect
from wizardduel.model.ruleset import ByLevel, Power

_PER_TWO_LEVELS, _PER_THREE_LEVELS = ByLevel(step=1), ByLevel(step=1, every=3)
_SHIMMER = Inflict("shimmering", dice("2"), growth=_PER_TWO_LEVELS)


def spell(name: str, icon: str, aim: Aim | None, *effects: Effect, level: int = 1) -> Power:
    return Power(name, icon, aim, effects, level=level)


# fmt: off
FIRST_LEVEL = (
    spell("magic-missile", "comet-spark", aims.EnemyInSight(), Missiles(dice("1d4+1"))),
    spell("sleep", "night-sleep", aims.SquareInSight(),
          Overcome(2, dice("1d4+2"), "asleep", hit_dice=dice("2d8"), strongest=5)),
    spell("darkness", "dust-cloud", aims.SquareInSight(), Darken(2, dice("1d4+2"))),
    spell("charm", "charm", aims.EnemyInSight(), Charm(sure_up_to=ByLevel(1, 1))),
    spell("web", "spider-web", aims.SquareInSight(),
          Cover("webs", 1, dice("1d4+2"), _PER_TWO_LEVELS)),
    spell("flame-fan", "fire-wave", aims.Heading(4),
          Area(Cone(4), Harm(dice("2d6"), "fire", "dexterity", _PER_THREE_LEVELS))),
    spell("stoneskin", "stone-bust", aims.FriendInSight(),
          Inflict("stone-skinned", dice("1d4+4"), growth=_PER_TWO_LEVELS)),
    spell("vanish", "invisible", aims.FriendInSight(),
          Inflict("invisible", dice("1d4+2"), growth=_PER_TWO_LEVELS)),
    spell("call-wolf", "wolf-howl", None, Summon(dice("1"), "wolf", ByLevel(step=1, every=4))),
    spell("beckon", "magic-palm", aims.AnyMarker(), OpenMarkers(ByLevel(1, 1, every=4))),
    spell("crumble", "broken-wall", aims.BlockNear(),
          Crumble(Harm(dice("1d6"), None, "dexterity", _PER_THREE_LEVELS))),
    spell("switcheroo", "body-swapping", aims.AnyoneInSight(), Swap(), OnUser(_SHIMMER)),
)

GREATER = (
    spell("fireball", "fireball", aims.SquareInSight(),
          Area(Ball(2), Harm(dice("2d6"), "fire", "dexterity", _PER_TWO_LEVELS)), level=3),
    spell("lightning-bolt", "focused-lightning", aims.Heading(12),
          Area(Beam(12), Harm(dice("2d6"), "lightning", "dexterity", _PER_TWO_LEVELS)), level=3),
    spell("hold-fast", "frozen-body", aims.EnemyInSight(),
          Inflict("paralysed", dice("1d4"), "constitution", _PER_TWO_LEVELS), level=3),
    spell("haste", "sprint", aims.MinionInSight(), Both(Hasten(), _SHIMMER), level=3),
    spell("far-step", "magic-portal", aims.FreeSquare(10), Leap(), OnUser(_SHIMMER), level=3),
    spell("panic", "screaming", aims.SquareInSight(),
          Area(Ball(2), Inflict("frightened", dice("1d4"), "wisdom", _PER_THREE_LEVELS),
               spares_friends=True), level=3),
    spell("foul-fumes", "poison-cloud", aims.SquareInSight(),
          Cover("fumes", 2, dice("1d4"), _PER_TWO_LEVELS), level=4),
    spell("polymorph", "transform", aims.EnemyInSight(),
          Polymorph(sure_up_to=ByLevel(step=1, every=1), into="giant-rat"), level=4),
)
# fmt: on

SPELLS = (*FIRST_LEVEL, *GREATER)
