"""The powers that a home-made kind may pick, by the names that tables use.

Records hold these names, so an entry may be added but never changed.
"""

from __future__ import annotations

from wizardduel.abilities.bodies import (
    Aura,
    Fades,
    FightsBlind,
    Flies,
    OnlyMagicHarms,
    Regenerates,
    SeesInvisible,
    Tough,
    Vulnerable,
)
from wizardduel.abilities.bonuses import Imbued, Immune
from wizardduel.abilities.changes import Corrode, Inflict
from wizardduel.abilities.compulsions import Dim
from wizardduel.abilities.defences import Dodges, RisesAgain, Splits, WhenHit
from wizardduel.abilities.fighting import (
    Ambushes,
    CriticalHits,
    HuntsInPacks,
    ManyHeaded,
    OnHit,
    Rages,
    Rampages,
    StingsOnce,
)
from wizardduel.abilities.motion import Push
from wizardduel.abilities.wounds import Drain, Harm, Slay
from wizardduel.base.dice import dice
from wizardduel.base.value import Value
from wizardduel.content.equipment import METAL
from wizardduel.content.monsters import parts
from wizardduel.model.hooks import Trait
from wizardduel.model.ruleset import Kind, Power, Ruleset


class Talent(Value):
    """What one name in the `powers` column adds to a kind."""

    traits: tuple[Trait, ...] = ()
    powers: tuple[Power, ...] = ()
    tags: tuple[str, ...] = ()
    groups: tuple[str, ...] = ()

    def given_to(self, kind: Kind) -> Kind:
        """A kind gains nothing twice."""
        known = {power.name for power in kind.powers}
        return kind.but(
            traits=(*kind.traits, *(trait for trait in self.traits if trait not in kind.traits)),
            powers=(*kind.powers, *(power for power in self.powers if power.name not in known)),
            tags=tuple(dict.fromkeys(kind.tags + self.tags)),
            groups=kind.groups or self.groups,
        )


_TRAITS: dict[str, Trait] = {
    "acid-attacks": Imbued("acid"),
    "acid-skin": WhenHit(Harm(dice("1d4"), "acid")),
    "ambushes": Ambushes(3),
    "charges": parts.CHARGE,
    "critical-hits": CriticalHits(),
    "deadly-poison": parts.DEADLY_POISON,
    "dim": Dim(),
    "disease": OnHit(Inflict("diseased", dice("6"), save="constitution")),
    "dodges": Dodges(),
    "drains-blood": OnHit(Drain(dice("1d3"))),
    "drains-life": parts.LIFE_DRAIN,
    "fades": Fades("invisible"),
    "fiery-attacks": Imbued("fire"),
    "fiery-aura": Aura(Harm(dice("1d4"), "fire")),
    "fights-blind": FightsBlind(),
    "flammable": Vulnerable("fire"),
    "flies": Flies(),
    "grips": parts.GRIP,
    "hugs": parts.hug("2d8"),
    "hunts-in-packs": HuntsInPacks(2),
    "immune-to-cold": Immune(("cold",)),
    "immune-to-fire": Immune(("fire",)),
    "immune-to-poison": Immune(("poison",)),
    "knocks-back": OnHit(Push(2, Harm(dice("1d6")), save="dexterity")),
    "knocks-down": OnHit(Inflict("knocked-down", dice("1"), save="dexterity")),
    "magic-resistance": parts.WARDED,
    "many-headed": ManyHeaded(),
    "mindless": parts.MINDLESS,
    "only-magic-harms": OnlyMagicHarms(),
    "paralyses": parts.PARALYSIS,
    "petrifies": OnHit(parts.PETRIFY),
    "poison": OnHit(Inflict("poisoned", dice("3"), save="constitution")),
    "rages": Rages(2, dice("1d6")),
    "rampages": Rampages(),
    "regenerates": Regenerates(3, ("fire", "acid")),
    "rises-again": RisesAgain(dice("1d10"), hp_lost=2),
    "rusts": OnHit(Corrode(METAL, Inflict("corroded", dice("3")))),
    "sees-invisible": SeesInvisible(6),
    "spiky": WhenHit(Harm(dice("1"))),
    "splits": Splits("magic"),
    "stench": Aura(Inflict("sickened", dice("2"), save="constitution")),
    "stings-once": StingsOnce(),
    "swallows": OnHit(Slay("swallowing", "dexterity", up_to=1)),
    "tough": Tough(),
    "unliving": parts.UNLIVING,
    "weakens": OnHit(Inflict("weakened", dice("3"))),
}

# Each power that is used as an action, and the built-in kind that it is borrowed from.
_LENDERS = {
    "beguile": "dryad",
    "blink": "blink-dog",
    "call-for-help": "kobold",
    "charming-gaze": "vampire",
    "dread": "mummy",
    "fire-breath": "chimera",
    "frighten": "skeleton",
    "frost-breath": "white-dragon",
    "heal": "cleric",
    "healing-horn": "unicorn",
    "howl": "werewolf",
    "hurl-rock": "cyclops",
    "maze-sense": "minotaur",
    "poison-breath": "green-dragon",
    "shriek": "shrieker",
    "siren-song": "harpy",
    "spin-web": "giant-spider",
    "spit": "spitting-cobra",
    "squeak": "wererat",
    "steal-shape": "doppelganger",
    "sticky-tongue": "giant-toad",
    "stone-breath": "gorgon",
    "stony-gaze": "basilisk",
    "tail-spikes": "manticore",
    "take-root": "treant",
    "tear-down": "earth-elemental",
    "throw-stone": "white-ape",
    "turn-undead": "cleric",
    "whirlwind": "air-elemental",
    "wish-away": "unicorn",
}


def talents_of(ruleset: Ruleset) -> dict[str, Talent]:
    talents = {name: Talent(traits=(trait,)) for name, trait in _TRAITS.items()}
    talents["beast"] = Talent(tags=parts.BEAST)
    talents["hands"] = Talent(groups=parts.HANDS)
    talents["undead"] = Talent(traits=(parts.DEATHLESS,), tags=parts.UNDEAD)
    for name, lender in _LENDERS.items():
        lent = tuple(power for power in ruleset.kinds[lender].powers if power.name == name)
        talents[name] = Talent(powers=lent)
    return dict(sorted(talents.items()))
