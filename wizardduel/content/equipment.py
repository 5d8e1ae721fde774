"""What the shop sells."""

from wizardduel.abilities.aims import FriendAtHand, Sufferer
from wizardduel.abilities.bonuses import Roomy, ToSaves
from wizardduel.abilities.effects import Cure, Inflict
from wizardduel.base.dice import dice
from wizardduel.model.hooks import Aim, Effect
from wizardduel.model.ruleset import ByLevel, ItemKind, Power, Weapon

ANY_WEAPON = ("staff", "dagger", "club", "blade", "bow")
ANY_ARMOUR = ("light", "medium", "heavy")


def consumable(
    name: str, icon: str, aim: Aim | None, *effects: Effect, uses: int = 1, price: int | None = None
) -> ItemKind:
    """An item that is gone after its last use."""
    return ItemKind(name, icon, price, power=Power(name, icon, aim, effects, ByLevel(uses)))


ARMS = (
    ItemKind("staff", "wizard-staff", 1, "staff", Weapon(dice("1d4"))),
    ItemKind("dagger", "plain-dagger", 1, "dagger", Weapon(dice("1d4"), throws=4)),
    ItemKind("hand-axe", "wood-axe", 3, "blade", Weapon(dice("1d4"), throws=4)),
    ItemKind("spear", "barbed-spear", 1, "blade", Weapon(dice("1d6"), throws=10)),
    ItemKind("mace", "flanged-mace", 5, "club", Weapon(dice("1d6"))),
    ItemKind("shortsword", "gladius", 5, "blade", Weapon(dice("1d6"))),
    ItemKind("longsword", "broadsword", 10, "blade", Weapon(dice("1d8"))),
    ItemKind("battle-axe", "battle-axe", 15, "blade", Weapon(dice("1d12"))),
    ItemKind("bow", "bow-arrow", 10, "bow", Weapon(dice("1d6"), shoots=20)),
)

ARMOUR = (
    ItemKind("light-armour", "leather-armor", 15, "light", armour=2),
    ItemKind("medium-armour", "chain-mail", 30, "medium", armour=3),
    ItemKind("heavy-armour", "breastplate", 60, "heavy", armour=4),
)

GEAR = (
    ItemKind("ten-foot-pole", "bo", 1, traits=(ToSaves("ten-foot-pole", ByLevel(4), ("trap",)),)),
    ItemKind("sacks", "swap-bag", 2, traits=(Roomy(2),)),
    consumable("waterskin", "waterskin", Sufferer("asleep", within=3), Cure("asleep"), price=1),
    consumable(
        "wine", "wine-bottle", FriendAtHand(), Cure("frightened"), Inflict("bold", dice("3")),
        price=10,
    ),
)  # fmt: skip

# Each fits the smallest pack, and has something to hand to a minion.
QUICK_PACKS = (
    ("staff", "dagger", "ten-foot-pole", "medium-armour"),
    ("dagger", "dagger", "ten-foot-pole", "battle-axe"),
    ("staff", "dagger", "ten-foot-pole", "bow"),
    ("dagger", "ten-foot-pole", "waterskin", "light-armour"),
)
