"""The five monsters of the six-page rules, the default monster, and the hazards' keepers."""

from wizardduel.abilities.bonuses import ToDamage
from wizardduel.abilities.changes import Inflict
from wizardduel.abilities.compulsions import Dim
from wizardduel.abilities.defences import Dodges, RisesAgain, Splits
from wizardduel.abilities.fighting import OnHit, Rampages
from wizardduel.abilities.summons import Summon
from wizardduel.base.dice import dice
from wizardduel.content.monsters.parts import DEATHLESS, FRIGHTEN, HANDS, UNDEAD, blow, power
from wizardduel.model.ruleset import Kind

# fmt: off
KINDS = (
    Kind("skeleton", "skeleton", "Rattles, scares, and will not stay down.",
         hit_dice=2, fixed_hp=10, ac=14, to_hit=1, attacks=(blow("rusty-blade", "1d6+1"),),
         tags=UNDEAD, groups=HANDS, traits=(DEATHLESS, RisesAgain(dice("1d10"), hp_lost=2)),
         powers=(FRIGHTEN,)),
    Kind("goblin", "goblin-head", "Small, slippery, and fond of its spear.",
         hit_dice=1, fixed_hp=5, ac=16, to_hit=2, attacks=(),
         groups=HANDS, carries=("spear",), traits=(Dodges(), ToDamage(1, "spear"))),
    Kind("orc", "orc-head", "One kill only whets its appetite.",
         hit_dice=3, fixed_hp=15, ac=12, to_hit=2, attacks=(blow("cleaver", "1d10+4"),),
         groups=HANDS, traits=(Rampages(),)),
    Kind("kobold", "imp-laugh", "Never alone for long.",
         hit_dice=1, fixed_hp=1, ac=18, to_hit=-1, attacks=(blow("shiv", "1d4"),), groups=HANDS,
         powers=(power("call-for-help", "hunting-horn", None, Summon(dice("1d6"))),)),
    Kind("ooze", "slime", "Easy to hit. Think before you use the magic sword.",
         hit_dice=2, fixed_hp=10, ac=5, to_hit=1, attacks=(blow("pseudopod", "1d4"),),
         traits=(Splits("magic"), Dim())),
    Kind("nameless-thing", "fleshy-mass", "Nobody remembers buying this miniature."),
)

KEEPERS = (
    Kind("octopus", "octopus", "Keeps the pool, and attacks whoever wades in.",
         attacks=(blow("tentacle", "1d6"),)),
    Kind("undead-spider", "hanging-spider", "Keeps the pit, and attacks whoever climbs down.",
         hit_dice=3, attacks=(blow("bite", "1d6"),), tags=UNDEAD,
         traits=(DEATHLESS, OnHit(Inflict("webbed", dice("0"), save="dexterity")))),
)
# fmt: on
