"""What can happen to a creature for a while, and the remedies that anyone has."""

from wizardduel.abilities.aims import BonesAtHand, Sufferer
from wizardduel.abilities.bonuses import Immune
from wizardduel.abilities.compulsions import Flees
from wizardduel.abilities.effects import Cure, PoundBones
from wizardduel.model.ruleset import ConditionKind, Power

CONDITIONS = (
    ConditionKind(
        "asleep", "night-sleep", "Helpless until hurt or woken.",
        cause="sleep", helpless=True, broken_by_harm=True,
    ),
    ConditionKind(
        "paralysed", "frozen-body", "Helpless until it wears off.",
        cause="paralysis", helpless=True,
    ),
    ConditionKind(
        "frightened", "terror", "Spends its turn running away, then saves again.",
        cause="fear", compels=True, traits=(Flees("frightened"),),
    ),
    ConditionKind("webbed", "spider-web", "Cannot move.", cause="webs", stops_moving=True),
    ConditionKind(
        "knocked-down", "knocked-out-stars", "Cannot move.", cause="falling", stops_moving=True,
    ),
    ConditionKind(
        "bold", "wine-glass", "Cannot be frightened.", cause="courage", traits=(Immune(("fear",)),),
    ),
)  # fmt: skip

COMMON_POWERS = (
    Power("wake", "ringing-bell", Sufferer("asleep"), (Cure("asleep"),)),
    Power("pound", "hammer-drop", BonesAtHand(), (PoundBones(),)),
)
