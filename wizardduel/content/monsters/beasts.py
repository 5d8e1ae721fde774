"""Animals, from the wolf to the tyrannosaur."""

from wizardduel.abilities import aims
from wizardduel.abilities.bodies import Flies
from wizardduel.abilities.changes import Inflict
from wizardduel.abilities.compulsions import Dim
from wizardduel.abilities.fighting import Ambushes, HuntsInPacks, OnHit, Rages
from wizardduel.abilities.motion import Pull
from wizardduel.abilities.wounds import Hurl, Slay
from wizardduel.base.dice import dice
from wizardduel.content.monsters.parts import BEAST, CHARGE, DEADLY_POISON, GRIP, blow, hug, power
from wizardduel.model.ruleset import Kind

# fmt: off
KINDS = (
    Kind("wolf", "wolf-head", "Lean, grey and hungry.",
         hit_dice=2, hp_bonus=2, ac=12, to_hit=2, attacks=(blow("bite", "1d6"),), tags=BEAST,
         traits=(HuntsInPacks(2),)),
    Kind("dire-wolf", "direwolf", "What wolves tell their cubs about.",
         hit_dice=4, hp_bonus=1, ac=13, to_hit=4, attacks=(blow("bite", "2d4"),), tags=BEAST,
         traits=(HuntsInPacks(2),)),
    Kind("boar", "boar", "Bad temper on four short legs.",
         hit_dice=3, ac=12, to_hit=2, attacks=(blow("tusks", "2d4"),), tags=BEAST,
         traits=(Rages(2, dice("1d4")),)),
    Kind("black-bear", "bear-head", "Only wants a hug.",
         hit_dice=4, ac=13, to_hit=3, attacks=(blow("claw", "1d3", 2), blow("bite", "1d6")),
         tags=BEAST, traits=(hug("2d8"),)),
    Kind("cave-bear", "bear-face", "Has just woken up, and blames you.",
         hit_dice=7, ac=14, to_hit=6, attacks=(blow("claw", "1d8", 2), blow("bite", "2d6")),
         tags=BEAST, traits=(hug("2d8"),)),
    Kind("lion", "lion", "Expects everyone else to move aside.",
         hit_dice=5, ac=13, to_hit=4, attacks=(blow("claw", "1d4+1", 2), blow("bite", "1d10")),
         tags=BEAST),
    Kind("panther", "feline", "You will not hear it coming.",
         hit_dice=4, ac=15, to_hit=3, attacks=(blow("claw", "1d4", 2), blow("bite", "1d8")),
         tags=BEAST, traits=(Ambushes(3),)),
    Kind("sabre-toothed-tiger", "saber-toothed-cat-head", "Extinct everywhere but here.",
         hit_dice=8, ac=13, to_hit=7, attacks=(blow("claw", "1d8", 2), blow("bite", "2d8")),
         tags=BEAST),
    Kind("war-horse", "horse-head", "Lost its knight, and does not miss him.",
         hit_dice=3, ac=12, to_hit=2, attacks=(blow("hoof", "1d6", 2),), tags=BEAST,
         traits=(CHARGE,)),
    Kind("white-ape", "gorilla", "Pale from a life in caves, and all arms.",
         hit_dice=4, ac=13, to_hit=3, attacks=(blow("claw", "1d4", 2),), tags=BEAST,
         powers=(power("throw-stone", "stone-sphere", aims.EnemyInSight(8),
                       Hurl(blow("stone", "1d6"))),)),
    Kind("giant-toad", "frog", "Sits very still, until it doesn’t.",
         hit_dice=2, hp_bonus=2, ac=12, to_hit=2, attacks=(blow("bite", "1d4+1"),), tags=BEAST,
         traits=(OnHit(Slay("swallowing", "dexterity", up_to=1)),),
         powers=(power("sticky-tongue", "lizard-tongue", aims.EnemyInSight(4),
                       Pull("dexterity")),)),
    Kind("python", "snake", "In no hurry, once it has you.",
         hit_dice=5, ac=13, to_hit=4, attacks=(blow("bite", "1d4"),), tags=BEAST, traits=(GRIP,)),
    Kind("spitting-cobra", "cobra", "Aims for the eyes.",
         hit_dice=1, ac=12, to_hit=0, attacks=(blow("bite", "1d3"),), tags=BEAST,
         traits=(DEADLY_POISON,),
         powers=(power("spit", "snake-bite", aims.EnemyInSight(3),
                       Inflict("blinded", dice("1d4"), save="dexterity")),)),
    Kind("crocodile", "croc-jaws", "Mostly mouth.",
         hit_dice=2, ac=14, to_hit=1, attacks=(blow("bite", "1d8"),), tags=BEAST, traits=(GRIP,)),
    Kind("triceratops", "triceratops-head", "Three points, firmly made.",
         hit_dice=11, ac=17, to_hit=8, attacks=(blow("horns", "3d6"),), tags=BEAST,
         traits=(CHARGE, OnHit(Inflict("knocked-down", dice("1"), save="dexterity")))),
    Kind("tyrannosaur", "dinosaur-rex", "From a different toy box altogether.",
         hit_dice=20, ac=16, to_hit=13, attacks=(blow("bite", "6d6"),), tags=BEAST,
         traits=(OnHit(Slay("swallowing", "dexterity", up_to=4)), Dim())),
    Kind("pterodactyl", "pterodactylus", "All elbows and beak.",
         hit_dice=1, ac=12, to_hit=0, attacks=(blow("beak", "1d3"),), tags=BEAST,
         traits=(Flies(),)),
)
# fmt: on
