"""The two tables of magic items."""

from wizardduel.abilities.aims import EnemyInSight, FriendAtHand
from wizardduel.abilities.bonuses import Armoured, Roomy, ToSaves
from wizardduel.abilities.effects import Blast, Charm, Heal, Inflict
from wizardduel.base.dice import dice
from wizardduel.content.equipment import ARMOUR, ARMS, consumable
from wizardduel.model.ruleset import ByLevel, ItemKind, by_name

_PLAIN = by_name((*ARMS, *ARMOUR))


def enchanted(
    name: str, icon: str, plain: str, *, to_hit: int = 0, d6s: int = 0, armour: int = 0
) -> ItemKind:
    """A shop item, but better."""
    base = _PLAIN[plain]
    extra = dice(f"{d6s}d6") if d6s else None
    weapon = base.weapon.but(to_hit=to_hit, extra_damage=extra) if base.weapon else None
    return ItemKind(name, icon, None, base.group, weapon, base.armour + armour, tags=("magic",))


SIMPLE = (
    enchanted("thunder-staff", "crescent-staff", "staff", to_hit=1, d6s=1),
    enchanted("seeking-dagger", "sacrificial-dagger", "dagger", to_hit=2, d6s=1),
    ItemKind("warding-robe", "robe", None, "robe", armour=2, tags=("magic",)),
    enchanted("rune-sword", "rune-sword", "longsword", to_hit=1, d6s=1),
    enchanted("hawk-bow", "high-shot", "bow", to_hit=2),
    enchanted("silver-mail", "scale-mail", "medium-armour", armour=2),
)

WONDROUS = (
    consumable("healing-potion", "health-potion", FriendAtHand(), Heal(dice("2d6+2"))),
    consumable("lightning-wand", "crystal-wand", EnemyInSight(8), Blast(dice("2d6")), uses=2),
    consumable("beguiling-flute", "pan-flute", EnemyInSight(6), Charm()),
    consumable(
        "frost-orb", "frozen-orb", EnemyInSight(6),
        Inflict("paralysed", dice("1d4"), save="constitution"), uses=2,
    ),
    ItemKind(
        "guardian-ring", "power-ring",
        traits=(Armoured(ByLevel(2)), ToSaves("guardian-ring", ByLevel(2))),
    ),
    ItemKind("bottomless-sack", "knapsack", traits=(Roomy(12),)),
)  # fmt: skip
