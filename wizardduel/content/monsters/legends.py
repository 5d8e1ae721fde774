"""Creatures out of the old stories."""

from wizardduel.abilities import aims
from wizardduel.abilities.bodies import Flies, SeesInvisible
from wizardduel.abilities.bonuses import Immune
from wizardduel.abilities.changes import Cure, Inflict
from wizardduel.abilities.compulsions import Dim
from wizardduel.abilities.defences import Dodges
from wizardduel.abilities.effects import Both, Gaze
from wizardduel.abilities.fighting import ManyHeaded, OnHit
from wizardduel.abilities.motion import Leap, Pull
from wizardduel.abilities.wounds import Harm, Heal, Hurl, Slay
from wizardduel.base.dice import dice
from wizardduel.content.monsters.parts import (
    BEAST,
    CHARGE,
    HANDS,
    PETRIFY,
    WARDED,
    blow,
    breath,
    hug,
    power,
)
from wizardduel.model.ruleset import Kind

# fmt: off
KINDS = (
    Kind("hydra", "hydra", "Five heads, and not a brain between them.",
         hit_dice=5, ac=14, to_hit=4, attacks=(blow("bite", "1d10", 5),),
         traits=(ManyHeaded(), Dim())),
    Kind("basilisk", "gecko", "Never wins a staring contest twice.",
         hit_dice=6, hp_bonus=1, ac=15, to_hit=6, attacks=(blow("bite", "1d10"),),
         powers=(power("stony-gaze", "gaze", aims.EnemyInSight(3), Gaze(PETRIFY)),)),
    Kind("cockatrice", "rooster", "A chicken with a terrible secret.",
         hit_dice=5, ac=13, to_hit=4, attacks=(blow("beak", "1d6"),), traits=(OnHit(PETRIFY),)),
    Kind("medusa", "medusa-head", "Has a fine collection of statues.",
         hit_dice=4, ac=11, to_hit=3, attacks=(blow("snakes", "1d6"),), groups=HANDS,
         traits=(WARDED, OnHit(Inflict("poisoned", dice("3"), save="constitution"))),
         powers=(power("stony-gaze", "gaze", aims.EnemyInSight(3), Gaze(PETRIFY)),)),
    Kind("gorgon", "charging-bull", "An iron bull with very bad breath.",
         hit_dice=8, ac=17, to_hit=7, attacks=(blow("horns", "2d6"),), traits=(CHARGE,),
         powers=(breath("stone-breath", "stone-pile", 3, PETRIFY, uses=2),)),
    Kind("chimera", "horned-reptile", "Lion, goat and dragon, and they never agree.",
         hit_dice=9, ac=15, to_hit=7,
         attacks=(blow("claw", "1d3", 2), blow("horns", "2d4"), blow("lion-bite", "2d4"),
                  blow("dragon-bite", "3d4")),
         traits=(Flies(),),
         powers=(breath("fire-breath", "fire-breath", 4, Harm(dice("3d6"), "fire", "dexterity")),)),
    Kind("manticore", "spiked-tail", "Keeps its worst for last.",
         hit_dice=6, hp_bonus=1, ac=15, to_hit=6,
         attacks=(blow("claw", "1d4", 2), blow("bite", "2d4")), traits=(Flies(),),
         powers=(power("tail-spikes", "spikes", aims.EnemyInSight(10),
                       Hurl(blow("spike", "1d6", 6)), uses=2),)),
    Kind("griffon", "griffin-symbol", "Half eagle, half lion, all pride.",
         hit_dice=7, ac=14, to_hit=6, attacks=(blow("claw", "1d4", 2), blow("beak", "2d8")),
         tags=BEAST, traits=(Flies(),)),
    Kind("harpy", "harpy", "Lovely voice. Shame about the rest.",
         hit_dice=3, ac=12, to_hit=2, attacks=(blow("claw", "1d4", 2), blow("club", "1d6")),
         traits=(Flies(), WARDED),
         powers=(power("siren-song", "sing", aims.EnemyInSight(8), Pull("wisdom")),)),
    Kind("owlbear", "barn-owl", "Somebody’s experiment, and cross about it.",
         hit_dice=5, ac=14, to_hit=4, attacks=(blow("claw", "1d8", 2), blow("beak", "1d8")),
         tags=BEAST, traits=(hug("2d8"),)),
    Kind("wyvern", "wyvern", "Not quite a dragon, and touchy about it.",
         hit_dice=7, ac=16, to_hit=6, attacks=(blow("bite", "2d8"), blow("sting", "1d6")),
         traits=(Flies(), OnHit(Slay("poison", "constitution"), nth=2))),
    Kind("white-dragon", "spiked-dragon-head", "Brings its own winter.",
         hit_dice=6, ac=16, to_hit=5, attacks=(blow("claw", "1d4", 2), blow("bite", "2d8")),
         traits=(Flies(), Immune(("cold",))),
         powers=(breath("frost-breath", "snowflake-2", 5,
                        Harm(dice("3d8"), "cold", "dexterity")),)),
    Kind("green-dragon", "sea-dragon", "Do not stand downwind.",
         hit_dice=8, ac=18, to_hit=7, attacks=(blow("claw", "1d6", 2), blow("bite", "3d8")),
         traits=(Flies(), Immune(("poison",))),
         powers=(breath("poison-breath", "poison-gas", 5,
                        Harm(dice("4d8"), "poison", "constitution")),)),
    Kind("red-dragon", "dragon-head", "The one on the lid of the box.",
         hit_dice=10, ac=20, to_hit=8, attacks=(blow("claw", "1d8", 2), blow("bite", "4d8")),
         traits=(Flies(), Immune(("fire",))),
         powers=(breath("fire-breath", "fire-breath", 6, Harm(dice("5d8"), "fire", "dexterity")),)),
    Kind("hell-hound", "hound", "Fetches souls.",
         hit_dice=3, ac=15, to_hit=2, attacks=(blow("bite", "1d6"),), tags=BEAST,
         traits=(Immune(("fire",)), SeesInvisible(6)),
         powers=(breath("fire-breath", "fire-breath", 2, Harm(dice("3d6"), "fire", "dexterity"),
                        uses=2),)),
    Kind("blink-dog", "jumping-dog", "Will not stay, and cannot be made to.",
         hit_dice=4, ac=14, to_hit=3, attacks=(blow("bite", "1d6"),), tags=BEAST,
         traits=(Dodges(),), powers=(power("blink", "magic-portal", aims.FreeSquare(4), Leap()),)),
    Kind("unicorn", "unicorn", "Gentle with friends, and pointed with others.",
         hit_dice=4, ac=17, to_hit=3, attacks=(blow("hoof", "1d8", 2), blow("horn", "1d8")),
         traits=(Immune(("poison",)),),
         powers=(power("wish-away", "magic-portal", aims.FreeSquare(10), Leap(), uses=1),
                 power("healing-horn", "healing", aims.FriendAtHand(),
                       Both(Cure(("poisoned", "diseased")), Heal(dice("1d6"))), uses=2))),
    Kind("pegasus", "pegasus", "Above all this.",
         hit_dice=2, hp_bonus=2, ac=13, to_hit=2, attacks=(blow("hoof", "1d6", 2),), tags=BEAST,
         traits=(Flies(),)),
)
# fmt: on
