"""Things that creep, buzz and ooze."""

from wizardduel.abilities import aims
from wizardduel.abilities.bodies import FightsBlind, Flies, SeesInvisible, Vulnerable, WhenHurtBy
from wizardduel.abilities.bonuses import Imbued, Immune
from wizardduel.abilities.changes import Corrode, Inflict
from wizardduel.abilities.compulsions import Dim
from wizardduel.abilities.defences import Splits, WhenHit
from wizardduel.abilities.fighting import OnHit, StingsOnce
from wizardduel.abilities.summons import Summon
from wizardduel.abilities.wounds import Drain, Harm, Slay
from wizardduel.base.dice import dice
from wizardduel.content.equipment import METAL
from wizardduel.content.monsters.parts import BEAST, DEADLY_POISON, MINDLESS, PARALYSIS, blow, power
from wizardduel.model.ruleset import Kind

# fmt: off
KINDS = (
    Kind("giant-rat", "rat", "Carries more than fleas.",
         hit_dice=1, hit_die=4, ac=12, to_hit=0, attacks=(blow("bite", "1d3"),), tags=BEAST,
         traits=(OnHit(Inflict("diseased", dice("6"), save="constitution")),
                 WhenHurtBy(("fire",), Inflict("frightened", dice("2"))))),
    Kind("giant-bat", "bat", "Hears exactly where you are.",
         hit_dice=2, ac=13, to_hit=1, attacks=(blow("bite", "1d4"),), tags=BEAST,
         traits=(Flies(), FightsBlind(), SeesInvisible(4))),
    Kind("stirge", "amber-mosquito", "A drinking straw with wings.",
         hit_dice=1, ac=12, to_hit=0, attacks=(blow("proboscis", "1d3"),),
         traits=(Flies(), OnHit(Drain(dice("1d3"))))),
    Kind("killer-bee", "bee", "Has one thing to say, and says it once.",
         hit_dice=1, hit_die=4, ac=12, to_hit=0, attacks=(blow("sting", "1d3"),),
         traits=(Flies(), DEADLY_POISON, StingsOnce())),
    Kind("giant-centipede", "centipede", "Far too many of everything.",
         hit_dice=1, hit_die=4, ac=10, to_hit=0, attacks=(blow("bite", "1"),),
         traits=(OnHit(Inflict("poisoned", dice("3"), save="constitution")),)),
    Kind("giant-spider", "masked-spider", "One bite may be all that it needs.",
         hit_dice=3, ac=13, to_hit=2, attacks=(blow("bite", "2d6"),),
         traits=(DEADLY_POISON, Immune(("webs",))),
         powers=(power("spin-web", "web-spit", aims.EnemyInSight(3),
                       Inflict("webbed", dice("2"), save="dexterity")),)),
    Kind("giant-scorpion", "scorpion", "Holds you still for the sting.",
         hit_dice=4, ac=17, to_hit=3, attacks=(blow("claw", "1d10", 2), blow("sting", "1d4")),
         traits=(OnHit(Inflict("gripped", dice("1"), save="dexterity"), nth=1),
                 OnHit(Slay("poison", "constitution"), nth=2))),
    Kind("giant-crab", "crab", "A suit of armour with two opinions.",
         hit_dice=3, ac=17, to_hit=2, attacks=(blow("pincer", "2d6", 2),), tags=BEAST),
    Kind("fire-beetle", "scarab-beetle", "Glows a little, bites a lot.",
         hit_dice=1, hp_bonus=2, ac=15, to_hit=1, attacks=(blow("bite", "2d4"),),
         traits=(SeesInvisible(2),)),
    Kind("giant-leech", "leeching-worm", "Grows very attached.",
         hit_dice=6, ac=12, to_hit=5, attacks=(blow("bite", "1d6"),),
         traits=(OnHit(Drain(dice("1d6"))), Dim())),
    Kind("gelatinous-cube", "ice-cube", "Exactly the width of the path.",
         hit_dice=4, ac=11, to_hit=3, attacks=(blow("touch", "2d4"),),
         traits=(PARALYSIS, MINDLESS, Dim())),
    Kind("ochre-jelly", "jelly", "Cutting it only makes more.",
         hit_dice=5, ac=11, to_hit=4, attacks=(blow("touch", "2d6"),),
         traits=(Imbued("acid"), Splits("blade", into="ooze"), MINDLESS, Dim())),
    Kind("grey-ooze", "acid-blob", "Looks like wet stone, and stings to touch.",
         hit_dice=3, ac=11, to_hit=2, attacks=(blow("touch", "2d8"),),
         traits=(Imbued("acid"), WhenHit(Harm(dice("1d4"), "acid")), MINDLESS, Dim())),
    Kind("black-pudding", "dripping-goo", "Not the breakfast kind.",
         hit_dice=10, ac=13, to_hit=8, attacks=(blow("touch", "3d8"),),
         traits=(Splits("blade", into="ooze"), Vulnerable("fire"), MINDLESS, Dim())),
    Kind("rust-monster", "insect-jaws", "The only thing that a knight really fears.",
         hit_dice=5, ac=17, to_hit=4, attacks=(blow("feelers", "1"),),
         traits=(OnHit(Corrode(METAL, Inflict("corroded", dice("3")))),)),
    Kind("shrieker", "spotted-mushroom", "A mushroom with a lot to say.",
         hit_dice=3, ac=12, to_hit=2, attacks=(), traits=(MINDLESS,),
         powers=(power("shriek", "sonic-screech", None, Summon(dice("1"), "giant-bat"), uses=3),)),
)
# fmt: on
