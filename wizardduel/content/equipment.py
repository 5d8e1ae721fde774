"""What the shop sells."""

from wizardduel.abilities import aims
from wizardduel.abilities.area_effects import Lure
from wizardduel.abilities.bodies import Reflects, SeesInvisible
from wizardduel.abilities.bonuses import Imbued, Roomy, ToSaves
from wizardduel.abilities.changes import Cure, Inflict
from wizardduel.abilities.effects import Both
from wizardduel.abilities.floor_effects import Cover, Kindle, Wash
from wizardduel.abilities.maze_effects import PinBlock
from wizardduel.base.dice import dice
from wizardduel.content.patches import FUEL
from wizardduel.model.hooks import Aim, Effect
from wizardduel.model.ruleset import ByLevel, ItemKind, Power, Weapon

ANY_WEAPON = ("staff", "dagger", "club", "blade", "bow")
ANY_ARMOUR = ("light", "medium", "heavy")
METAL = ("dagger", "blade", "medium", "heavy")


def usable(
    name: str,
    icon: str,
    aim: Aim | None,
    *effects: Effect,
    uses: int | None = 1,
    price: int | None = None,
) -> ItemKind:
    """An item with a power. It is gone after its last use, if it has a last."""
    power = Power(name, icon, aim, effects, ByLevel(uses) if uses else None)
    return ItemKind(name, icon, price, power=power)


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

# fmt: off
GEAR = (
    ItemKind("ten-foot-pole", "bo", 1, traits=(ToSaves("ten-foot-pole", ByLevel(4), ("trap",)),)),
    usable("iron-rations", "meat", aims.SquareInSight(6),
           Lure("beast", Inflict("eating", dice("1"), save="wisdom")), uses=3, price=5),
    usable("caltrops", "caltrops", aims.FreeSquare(1), Cover("caltrops"), uses=3, price=2),
    usable("hammer-and-pitons", "hammer-nails", aims.BlockNear(must_touch=True), PinBlock(3),
           uses=None, price=3),
    usable("rope", "rope-coil", aims.Sufferer(("asleep", "paralysed")), Inflict("tied-up", None),
           price=1),
    ItemKind("sacks", "swap-bag", 2, traits=(Roomy(2),)),
    usable("waterskin", "waterskin",
           aims.Either(aims.Sufferer(("asleep",), 3), aims.PatchNear(("fire",), 3)),
           Cure(("asleep",)), Wash("fire"), price=1),
    usable("tinderbox", "flint-spark", aims.PatchNear(FUEL), Kindle(), uses=None, price=1),
    ItemKind("mirror", "mirror-mirror", 1, traits=(Reflects("gaze"),)),
    usable("flask-of-oil", "round-bottom-flask", aims.SquareInSight(4), Cover("oil"), price=2),
    ItemKind("lantern", "old-lantern", 10, traits=(SeesInvisible(3),), needs="tinderbox"),
    usable("torches", "torch", aims.PatchNear(FUEL, 4), Kindle(), uses=None, price=1).but(
        group="club", weapon=Weapon(dice("1d4")), traits=(Imbued("fire", "torches"),),
        needs="tinderbox"),
    usable("wine", "wine-bottle", aims.FriendAtHand(),
           Both(Cure(("frightened",)), Inflict("bold", dice("3"))), price=10),
)
# fmt: on

# Each fits the smallest pack, and has something to hand to a minion.
QUICK_PACKS = (
    ("staff", "dagger", "ten-foot-pole", "medium-armour"),
    ("dagger", "caltrops", "ten-foot-pole", "battle-axe"),
    ("staff", "iron-rations", "mirror", "bow"),
    ("dagger", "flask-of-oil", "tinderbox", "torches"),
    ("dagger", "rope", "hammer-and-pitons", "heavy-armour"),
    ("staff", "lantern", "tinderbox", "longsword"),
    ("dagger", "waterskin", "wine", "light-armour"),
)
