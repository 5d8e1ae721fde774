"""What can happen to a creature for a while, and the remedies that anyone has."""

from wizardduel.abilities.aims import BonesAtHand, Sufferer
from wizardduel.abilities.bodies import Tough
from wizardduel.abilities.bonuses import Armoured, Immune, ToDamage, ToHit
from wizardduel.abilities.changes import Cure
from wizardduel.abilities.compulsions import Clutched, Distracted, Festers, Flees, Struggles
from wizardduel.abilities.floor_effects import PoundBones
from wizardduel.base.dice import dice
from wizardduel.model.hooks import Trait
from wizardduel.model.ruleset import ByLevel, ConditionKind, Power


def _from_traits(name: str, icon: str, cause: str, *traits: Trait) -> ConditionKind:
    """A condition that is nothing but its traits, which then describe it."""
    return ConditionKind(name, icon, " ".join(t.describe(1) for t in traits), cause, traits=traits)


# fmt: off
CONDITIONS = (
    ConditionKind("asleep", "night-sleep", "Helpless until hurt or woken.",
                  cause="sleep", helpless=True, broken_by_harm=True),
    ConditionKind("paralysed", "frozen-body", "Helpless until it wears off.",
                  cause="paralysis", helpless=True),
    ConditionKind("webbed", "spider-web", "Cannot move.", cause="webs", stops_moving=True),
    ConditionKind("knocked-down", "knocked-out-stars", "Cannot move.",
                  cause="falling", stops_moving=True),
    ConditionKind("invisible", "invisible", "Cannot be targeted until it attacks or is found.",
                  cause="invisibility", hides=True),
    _from_traits("tied-up", "rope-coil", "rope", Struggles("tied-up", 15)).but(helpless=True),
    _from_traits("frightened", "terror", "fear", Flees("frightened")).but(compels=True),
    _from_traits("eating", "meat", "bait", Distracted()).but(compels=True),
    _from_traits("gripped", "grab", "grip",
                 Clutched("gripped"), Festers(dice("1d4"), "grip")).but(stops_moving=True),
    _from_traits("poisoned", "poison-bottle", "poison", Festers(dice("1d4"), "poison")),
    _from_traits("diseased", "vomiting", "disease",
                 ToHit("disease", ByLevel(-2)), Immune(("healing",))),
    _from_traits("sickened", "nose-side", "stench", ToHit("stench", ByLevel(-2))),
    _from_traits("blinded", "blindfold", "blindness", ToHit("blindness", ByLevel(-6))),
    _from_traits("weakened", "broken-bone", "weakness", ToDamage(-2)),
    _from_traits("corroded", "cracked-shield", "rust", Armoured(ByLevel(-3))),
    _from_traits("bold", "wine-glass", "courage", Immune(("fear",))),
    _from_traits("shimmering", "aura", "shimmer", Armoured(ByLevel(3))),
    _from_traits("stone-skinned", "stone-bust", "stoneskin", Armoured(ByLevel(2)), Tough()),
)
# fmt: on

COMMON_POWERS = (
    Power("wake", "ringing-bell", Sufferer(("asleep",)), (Cure(("asleep",)),)),
    Power("pound", "hammer-drop", BonesAtHand(), (PoundBones(),)),
)
