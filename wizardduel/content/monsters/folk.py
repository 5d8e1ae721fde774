"""People, and things that are nearly people."""

from wizardduel.abilities import aims
from wizardduel.abilities.bodies import Aura, Fades, Flies, OnlyMagicHarms, Regenerates
from wizardduel.abilities.bonuses import Immune
from wizardduel.abilities.changes import Charm, Inflict, Mimic
from wizardduel.abilities.compulsions import Dim
from wizardduel.abilities.fighting import Ambushes, HuntsInPacks, OnHit, Rages
from wizardduel.abilities.maze_effects import Foresee
from wizardduel.abilities.motion import Push
from wizardduel.abilities.summons import Summon
from wizardduel.abilities.wounds import Harm, Hurl
from wizardduel.base.dice import dice
from wizardduel.content.monsters.parts import CHARGE, HANDS, blow, power
from wizardduel.model.ruleset import Kind

# fmt: off
KINDS = (
    Kind("bandit", "bandit", "Works for whoever saw him first.",
         hit_dice=1, ac=13, to_hit=0, attacks=(blow("cudgel", "1d6"),), groups=HANDS),
    Kind("berserker", "viking-head", "A scratch only encourages him.",
         hit_dice=1, hp_bonus=1, ac=12, to_hit=1, attacks=(blow("axe", "1d8"),), groups=HANDS,
         traits=(Rages(2, dice("1d6")), Immune(("fear",)))),
    Kind("hobgoblin", "brutal-helm", "A goblin with drill and a decent sword.",
         hit_dice=1, hp_bonus=1, ac=13, to_hit=1, attacks=(blow("sabre", "1d8"),), groups=HANDS,
         traits=(HuntsInPacks(2),)),
    Kind("bugbear", "barbarian", "Surprisingly quiet for its size.",
         hit_dice=3, hp_bonus=1, ac=14, to_hit=3, attacks=(blow("morning-star", "2d4"),),
         groups=HANDS, traits=(Ambushes(3),)),
    Kind("gnoll", "hyena-head", "Laughs at all the wrong moments.",
         hit_dice=2, ac=14, to_hit=1, attacks=(blow("flail", "2d4"),), groups=HANDS),
    Kind("lizardfolk", "lizardman", "Patient, scaly and a long way from its swamp.",
         hit_dice=2, hp_bonus=1, ac=14, to_hit=2, attacks=(blow("club", "1d6+1"),), groups=HANDS),
    Kind("troglodyte", "troglodyte", "You will smell it first.",
         hit_dice=2, ac=14, to_hit=1, attacks=(blow("claw", "1d4", 2), blow("bite", "1d4")),
         groups=HANDS, traits=(Aura(Inflict("sickened", dice("2"), save="constitution")),)),
    Kind("ogre", "ogre", "Has one idea, and it is made of oak.",
         hit_dice=4, hp_bonus=1, ac=14, to_hit=4, attacks=(blow("club", "1d10"),), groups=HANDS,
         traits=(Dim(),)),
    Kind("troll", "troll", "Gets better. Bring fire.",
         hit_dice=6, hp_bonus=3, ac=15, to_hit=6,
         attacks=(blow("claw", "1d6", 2), blow("bite", "1d10")), groups=HANDS,
         traits=(Regenerates(3, ("fire", "acid")),)),
    Kind("minotaur", "minotaur", "Feels quite at home here.",
         hit_dice=6, ac=13, to_hit=5, attacks=(blow("horns", "1d6"), blow("bite", "1d6")),
         groups=HANDS, traits=(CHARGE,),
         powers=(power("maze-sense", "maze", aims.AnyMarker(only_unknown=True), Foresee(),
                       uses=2),)),
    Kind("hill-giant", "giant", "Barely fits between the blocks.",
         hit_dice=8, ac=15, to_hit=7, attacks=(blow("tree-trunk", "2d8"),), groups=HANDS,
         traits=(OnHit(Push(2, Harm(dice("1d6")), save="dexterity")),)),
    Kind("cyclops", "cyclops", "Strong of arm, and poor at judging distance.",
         hit_dice=13, ac=14, to_hit=9, attacks=(blow("club", "3d10"),), groups=HANDS,
         traits=(Dim(),),
         powers=(power("hurl-rock", "rock", aims.EnemyInSight(12), Hurl(blow("rock", "3d6")),
                       uses=3),)),
    Kind("centaur", "centaur", "Kicks at both ends of an argument.",
         hit_dice=4, ac=14, to_hit=3, attacks=(blow("hoof", "1d6", 2), blow("club", "1d6")),
         groups=HANDS, carries=("bow",)),
    Kind("werewolf", "werewolf", "It is always full moon in the maze.",
         hit_dice=4, ac=14, to_hit=3, attacks=(blow("bite", "2d4"),), traits=(OnlyMagicHarms(),),
         powers=(power("howl", "wolf-howl", None, Summon(dice("1"), "wolf"), uses=1),)),
    Kind("wererat", "seated-mouse", "Has friends in low places.",
         hit_dice=3, ac=12, to_hit=2, attacks=(blow("bite", "1d4"),), groups=HANDS,
         traits=(OnlyMagicHarms(),),
         powers=(power("squeak", "rat", None, Summon(dice("1d2"), "giant-rat"), uses=1),)),
    Kind("doppelganger", "duality-mask", "Looks strangely familiar.",
         hit_dice=4, ac=14, to_hit=3, attacks=(blow("claw", "1d12"),), groups=HANDS,
         traits=(Immune(("sleep", "charm")),),
         powers=(power("steal-shape", "duality", aims.EnemyInSight(6), Mimic()),)),
    Kind("pixie", "fairy", "Now you see it.",
         hit_dice=1, ac=16, to_hit=0, attacks=(blow("tiny-dagger", "1d4"),),
         traits=(Flies(), Fades("invisible"))),
    Kind("dryad", "flower-twirl", "Asks so very nicely.",
         hit_dice=2, ac=14, to_hit=1, attacks=(blow("twig", "1"),),
         powers=(power("beguile", "charm", aims.EnemyInSight(6), Charm(), uses=2),)),
)
# fmt: on
