"""Things of wood, stone and the four elements."""

from wizardduel.abilities import aims
from wizardduel.abilities.bodies import Aura, Flies, OnlyMagicHarms, Vulnerable
from wizardduel.abilities.bonuses import Imbued, Immune
from wizardduel.abilities.changes import Inflict
from wizardduel.abilities.compulsions import Dim
from wizardduel.abilities.defences import WhenHit
from wizardduel.abilities.fighting import OnHit
from wizardduel.abilities.maze_effects import Crumble, PinBlock
from wizardduel.abilities.motion import Push
from wizardduel.abilities.wounds import Harm
from wizardduel.base.dice import dice
from wizardduel.content.monsters.parts import UNLIVING, blow, power
from wizardduel.model.ruleset import Kind

# fmt: off
KINDS = (
    Kind("gargoyle", "gargoyle", "Came down from the roof to see the fight.",
         hit_dice=4, ac=14, to_hit=3,
         attacks=(blow("claw", "1d3", 2), blow("bite", "1d6"), blow("horn", "1d4")),
         traits=(Flies(), OnlyMagicHarms(), UNLIVING)),
    Kind("wood-golem", "puppet", "No strings attached.",
         hit_dice=2, hp_bonus=2, ac=12, to_hit=2, attacks=(blow("fist", "1d8"),),
         traits=(OnlyMagicHarms(), Vulnerable("fire"), UNLIVING, Dim())),
    Kind("bone-golem", "dinosaur-bones", "Four arms, from four different people.",
         hit_dice=8, ac=17, to_hit=7, attacks=(blow("sword", "1d6", 4),),
         traits=(OnlyMagicHarms(), UNLIVING, Dim())),
    Kind("iron-statue", "metal-golem-head", "Hitting it hurts you more.",
         hit_dice=4, ac=17, to_hit=3, attacks=(blow("fist", "1d8", 2),),
         traits=(WhenHit(Harm(dice("1"))), UNLIVING)),
    Kind("treant", "tree-face", "Was here before the maze.",
         hit_dice=8, ac=17, to_hit=7, attacks=(blow("branch", "2d6", 2),),
         traits=(Vulnerable("fire"),),
         powers=(power("take-root", "tree-roots", aims.BlockNear(must_touch=True), PinBlock(3)),)),
    Kind("fire-elemental", "ifrit", "Keep it away from the oil.",
         hit_dice=8, ac=17, to_hit=7, attacks=(blow("flame", "1d8"),),
         traits=(OnlyMagicHarms(), Imbued("fire"), Immune(("fire",)),
                 Aura(Harm(dice("1d4"), "fire")), UNLIVING)),
    Kind("earth-elemental", "rock-golem", "Thinks of blocks as distant cousins.",
         hit_dice=8, ac=17, to_hit=7, attacks=(blow("fist", "1d8"),),
         traits=(OnlyMagicHarms(), UNLIVING),
         powers=(power("tear-down", "broken-wall", aims.BlockNear(must_touch=True),
                       Crumble(Harm(dice("2d6"), save="dexterity")), uses=2),)),
    Kind("air-elemental", "tornado", "Hold on to your hat.",
         hit_dice=8, ac=17, to_hit=7, attacks=(blow("gust", "1d8"),),
         traits=(OnlyMagicHarms(), Flies(), UNLIVING),
         powers=(power("whirlwind", "whirlwind", aims.EnemyInSight(3),
                       Push(4, Harm(dice("2d6")))),)),
    Kind("water-elemental", "big-wave", "Comes in like the tide.",
         hit_dice=8, ac=17, to_hit=7, attacks=(blow("wave", "1d8"),),
         traits=(OnlyMagicHarms(), Immune(("fire",)),
                 OnHit(Inflict("knocked-down", dice("1"), save="dexterity")), UNLIVING)),
)
# fmt: on
