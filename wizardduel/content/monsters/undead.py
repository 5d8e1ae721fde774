"""The walking dead."""

from wizardduel.abilities import aims
from wizardduel.abilities.bodies import FightsBlind, Flies, OnlyMagicHarms, Regenerates, Vulnerable
from wizardduel.abilities.bonuses import Immune
from wizardduel.abilities.changes import Charm, Inflict
from wizardduel.abilities.compulsions import Dim
from wizardduel.abilities.effects import Gaze
from wizardduel.abilities.fighting import OnHit
from wizardduel.base.dice import dice
from wizardduel.content.monsters.parts import (
    DEATHLESS,
    FRIGHTEN,
    LIFE_DRAIN,
    PARALYSIS,
    UNDEAD,
    blow,
    power,
)
from wizardduel.model.ruleset import Kind

# fmt: off
KINDS = (
    Kind("zombie", "shambling-zombie", "Slow to start, and slower to stop.",
         hit_dice=2, ac=11, to_hit=1, attacks=(blow("fist", "1d8"),), tags=UNDEAD,
         traits=(DEATHLESS, Dim())),
    Kind("ghoul", "bone-gnawer", "Likes its meals to keep still.",
         hit_dice=2, ac=13, to_hit=1, attacks=(blow("claw", "1d3", 2), blow("bite", "1d3")),
         tags=UNDEAD, traits=(DEATHLESS, PARALYSIS)),
    Kind("wight", "half-dead", "Its handshake takes years off you.",
         hit_dice=3, ac=14, to_hit=2, attacks=(blow("touch", "1"),), tags=UNDEAD,
         traits=(DEATHLESS, OnlyMagicHarms(), LIFE_DRAIN)),
    Kind("wraith", "grim-reaper", "A cloak with a grudge in it.",
         hit_dice=4, ac=16, to_hit=3, attacks=(blow("touch", "1d6"),), tags=UNDEAD,
         traits=(DEATHLESS, OnlyMagicHarms(), Flies(), LIFE_DRAIN)),
    Kind("mummy", "mummy-head", "Well wrapped, and badly preserved.",
         hit_dice=5, hp_bonus=1, ac=16, to_hit=5, attacks=(blow("fist", "1d12"),), tags=UNDEAD,
         traits=(DEATHLESS, Vulnerable("fire"), OnHit(Inflict("diseased", None))),
         powers=(power("dread", "dread-skull", aims.EnemyInSight(4),
                       Inflict("paralysed", dice("1"), save="wisdom"), uses=2),)),
    Kind("ghost", "floating-ghost", "Has unfinished business, and you are it.",
         hit_dice=6, ac=17, to_hit=5, attacks=(blow("touch", "1d8"),), tags=UNDEAD,
         traits=(DEATHLESS, OnlyMagicHarms(), Flies(), LIFE_DRAIN), powers=(FRIGHTEN,)),
    Kind("vampire", "vampire-dracula", "Charming, until he isn’t.",
         hit_dice=7, ac=17, to_hit=6, attacks=(blow("bite", "1d10"),), tags=UNDEAD,
         traits=(DEATHLESS, OnlyMagicHarms(), LIFE_DRAIN, Regenerates(3, ("fire",))),
         powers=(power("charming-gaze", "bleeding-eye", aims.EnemyInSight(4), Gaze(Charm()),
                       uses=2),)),
    Kind("shadow", "shadow-follower", "Nobody is casting it.",
         hit_dice=2, hp_bonus=2, ac=12, to_hit=2, attacks=(blow("touch", "1d4"),),
         traits=(OnlyMagicHarms(), Immune(("sleep", "charm")), FightsBlind(),
                 OnHit(Inflict("weakened", dice("3"))))),
)
# fmt: on
