"""The monsters. `docs/credits.md` says where their figures come from."""

from wizardduel.abilities.aims import EnemyInSight
from wizardduel.abilities.area_effects import CallKin
from wizardduel.abilities.bonuses import Immune, SkilledWith
from wizardduel.abilities.compulsions import Dim
from wizardduel.abilities.effects import Inflict, Slay
from wizardduel.abilities.fighting import Dodges, ManyHeaded, OnHit, Rampages, RisesAgain, Splits
from wizardduel.base.dice import dice
from wizardduel.content.equipment import ANY_WEAPON
from wizardduel.model.ruleset import Blow, Kind, Power


def blow(name: str, damage: str, times: int = 1) -> Blow:
    return Blow(name, dice(damage), times)


UNDEAD = ("undead",)
DEATHLESS = Immune(("sleep", "poison"))
# A monster's listed AC already counts its armour, so it can use weapons only.
HANDS = ANY_WEAPON

# fmt: off
CLASSICS = (
    Kind("skeleton", "skeleton", "Rattles, scares, and will not stay down.",
         hit_dice=2, fixed_hp=10, ac=14, to_hit=1, attacks=(blow("rusty-blade", "1d6+1"),),
         tags=UNDEAD, groups=HANDS, traits=(DEATHLESS, RisesAgain(dice("1d10"), hp_lost=2)),
         powers=(Power("frighten", "terror", EnemyInSight(6),
                       (Inflict("frightened", dice("1d4"), save="wisdom"),)),)),
    Kind("goblin", "goblin-head", "Small, slippery, and fond of its spear.",
         hit_dice=1, fixed_hp=5, ac=16, to_hit=2, attacks=(),
         groups=HANDS, carries=("spear",), traits=(Dodges(), SkilledWith("spear", 1))),
    Kind("orc", "orc-head", "One kill only whets its appetite.",
         hit_dice=3, fixed_hp=15, ac=12, to_hit=2, attacks=(blow("cleaver", "1d10+4"),),
         groups=HANDS, traits=(Rampages(),)),
    Kind("kobold", "imp-laugh", "Never alone for long.",
         hit_dice=1, fixed_hp=1, ac=18, to_hit=-1, attacks=(blow("shiv", "1d4"),), groups=HANDS,
         powers=(Power("call-for-help", "hunting-horn", None, (CallKin(dice("1d6")),)),)),
    Kind("ooze", "slime", "Easy to hit. Think before you use the magic sword.",
         hit_dice=2, fixed_hp=10, ac=5, to_hit=1, attacks=(blow("pseudopod", "1d4"),),
         traits=(Splits("magic"), Dim())),
)

FOLK = (
    Kind("bandit", "bandit", "Works for whoever saw him first.",
         hit_dice=1, ac=13, to_hit=0, attacks=(blow("cudgel", "1d6"),), groups=HANDS),
    Kind("hobgoblin", "brutal-helm", "A goblin with drill and a decent sword.",
         hit_dice=1, hp_bonus=1, ac=13, to_hit=1, attacks=(blow("sabre", "1d8"),), groups=HANDS),
    Kind("gnoll", "hyena-head", "Laughs at all the wrong moments.",
         hit_dice=2, ac=14, to_hit=1, attacks=(blow("flail", "2d4"),), groups=HANDS),
    Kind("lizardfolk", "lizardman", "Patient, scaly and a long way from its swamp.",
         hit_dice=2, hp_bonus=1, ac=14, to_hit=2, attacks=(blow("club", "1d6+1"),), groups=HANDS),
    Kind("ogre", "ogre", "Has one idea, and it is made of oak.",
         hit_dice=4, hp_bonus=1, ac=14, to_hit=4, attacks=(blow("club", "1d10"),), groups=HANDS),
    Kind("centaur", "centaur", "Kicks at both ends of an argument.",
         hit_dice=4, ac=14, to_hit=3, attacks=(blow("hoof", "1d6", 2), blow("club", "1d6")),
         groups=HANDS),
    Kind("hill-giant", "giant", "Barely fits between the blocks.",
         hit_dice=8, ac=15, to_hit=7, attacks=(blow("tree-trunk", "2d8"),), groups=HANDS),
)

BEASTS = (
    Kind("wolf", "wolf-head", "Lean, grey and hungry.",
         hit_dice=2, hp_bonus=2, ac=12, to_hit=2, attacks=(blow("bite", "1d6"),)),
    Kind("dire-wolf", "wolf-howl", "What wolves tell their cubs about.",
         hit_dice=4, hp_bonus=1, ac=13, to_hit=4, attacks=(blow("bite", "2d4"),)),
    Kind("boar", "boar", "Bad temper on four short legs.",
         hit_dice=3, ac=12, to_hit=2, attacks=(blow("tusks", "2d4"),)),
    Kind("crocodile", "croc-jaws", "Mostly mouth.",
         hit_dice=2, ac=14, to_hit=1, attacks=(blow("bite", "1d8"),)),
    Kind("fire-beetle", "scarab-beetle", "Glows a little, bites a lot.",
         hit_dice=1, hp_bonus=2, ac=15, to_hit=1, attacks=(blow("bite", "2d4"),)),
    Kind("giant-crab", "crab", "A suit of armour with two opinions.",
         hit_dice=3, ac=17, to_hit=2, attacks=(blow("pincer", "2d6", 2),)),
    Kind("giant-spider", "masked-spider", "One bite may be all that it needs.",
         hit_dice=3, ac=13, to_hit=2, attacks=(blow("bite", "2d6"),),
         traits=(OnHit(Slay("poison", save="constitution")),),
         powers=(Power("spin-web", "web-spit", EnemyInSight(3),
                       (Inflict("webbed", dice("2"), save="dexterity"),)),)),
    Kind("panther", "feline", "You will not hear it coming.",
         hit_dice=4, ac=15, to_hit=3, attacks=(blow("claw", "1d4", 2), blow("bite", "1d8"))),
    Kind("white-ape", "gorilla", "Pale from a life in caves, and all arms.",
         hit_dice=4, ac=13, to_hit=3, attacks=(blow("claw", "1d4", 2),)),
    Kind("lion", "lion", "Expects everyone else to move aside.",
         hit_dice=5, ac=13, to_hit=4, attacks=(blow("claw", "1d4+1", 2), blow("bite", "1d10"))),
    Kind("sabre-toothed-tiger", "saber-toothed-cat-head", "Extinct everywhere but here.",
         hit_dice=8, ac=13, to_hit=7, attacks=(blow("claw", "1d8", 2), blow("bite", "2d8"))),
)

HORRORS = (
    Kind("zombie", "shambling-zombie", "Slow to start, and slower to stop.",
         hit_dice=2, ac=11, to_hit=1, attacks=(blow("fist", "1d8"),),
         tags=UNDEAD, traits=(DEATHLESS, Dim())),
    Kind("ghoul", "bone-gnawer", "Likes its meals to keep still.",
         hit_dice=2, ac=13, to_hit=1, attacks=(blow("claw", "1d3", 2), blow("bite", "1d3")),
         tags=UNDEAD,
         traits=(DEATHLESS, OnHit(Inflict("paralysed", dice("1d4"), save="constitution")))),
    Kind("hydra", "hydra", "Five heads, and not a brain between them.",
         hit_dice=5, ac=14, to_hit=4, attacks=(blow("bite", "1d10", 5),),
         traits=(ManyHeaded(), Dim())),
    Kind("treant", "tree-face", "Was here before the maze.",
         hit_dice=8, ac=17, to_hit=7, attacks=(blow("branch", "2d6", 2),)),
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

MONSTERS = (*CLASSICS, *FOLK, *BEASTS, *HORRORS, *KEEPERS)
