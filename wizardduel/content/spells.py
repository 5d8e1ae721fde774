"""First-level spells."""

from wizardduel.abilities.aims import EnemyInSight, SquareInSight
from wizardduel.abilities.area_effects import Darken, Overcome
from wizardduel.abilities.effects import Missiles
from wizardduel.base.dice import dice
from wizardduel.model.ruleset import Power

SPELLS = (
    Power("magic-missile", "comet-spark", EnemyInSight(), (Missiles(dice("1d4+1")),)),
    Power(
        "sleep", "night-sleep", SquareInSight(),
        (Overcome(2, dice("1d4+2"), "asleep", hit_dice=dice("2d8"), strongest=5),),
    ),
    Power("darkness", "dust-cloud", SquareInSight(), (Darken(2, dice("1d4+2")),)),
)  # fmt: skip
