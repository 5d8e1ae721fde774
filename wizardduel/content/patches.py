"""What can cover a square of floor."""

from wizardduel.abilities.changes import Inflict
from wizardduel.abilities.wounds import Harm
from wizardduel.base.dice import dice
from wizardduel.model.ruleset import PatchKind

# fmt: off
PATCHES = (
    PatchKind("caltrops", "caltrops", "Stops whoever steps in.",
              Harm(dice("1")), stops=True, is_trap=True),
    PatchKind("oil", "oily-spiral", "Harmless until fire touches it.", burns_into="fire"),
    PatchKind("fire", "flame", "Spreads to any oil or webs that it touches.",
              Harm(dice("1d6"), "fire"), lingers=True),
    PatchKind("webs", "spider-web", "Stops whoever enters, even a flyer, and burns well.",
              Inflict("webbed", dice("2"), save="dexterity"),
              stops=True, lingers=True, tall=True, burns_into="fire"),
    PatchKind("fumes", "poison-cloud", "Reaches even a flyer.",
              Harm(dice("2d4"), "poison", save="constitution"), lingers=True, tall=True),
)
# fmt: on

FUEL = tuple(patch.name for patch in PATCHES if patch.burns_into)
