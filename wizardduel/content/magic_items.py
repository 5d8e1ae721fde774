"""The two tables of magic items."""

from wizardduel.abilities import aims
from wizardduel.abilities.bodies import Flies, Regenerates
from wizardduel.abilities.bonuses import Armoured, Roomy, ToSaves
from wizardduel.abilities.changes import Charm, Inflict
from wizardduel.abilities.effects import OnUser
from wizardduel.abilities.maze_effects import Crumble, Foresee
from wizardduel.abilities.summons import Summon, TemptFate
from wizardduel.abilities.wounds import Harm, Heal
from wizardduel.base.dice import dice
from wizardduel.content.equipment import ARMOUR, ARMS, usable
from wizardduel.model.ruleset import ByLevel, ItemKind, by_name

_PLAIN = by_name((*ARMS, *ARMOUR))


def enchanted(
    name: str, icon: str, plain: str, *, to_hit: int = 0, d6s: int = 0, armour: int = 0
) -> ItemKind:
    """A shop item, but better."""
    base = _PLAIN[plain]
    extra = dice(f"{d6s}d6") if d6s else None
    weapon = base.weapon.but(to_hit=to_hit, extra_damage=extra) if base.weapon else None
    item = ItemKind(name, icon, None, base.group, weapon, base.armour + armour, tags=("magic",))
    return item.but(bonuses=to_hit + d6s + armour)


def robe(name: str, icon: str, armour: int) -> ItemKind:
    """The only armour that a mage can wear is cloth, and all of its worth is magic."""
    return ItemKind(name, icon, None, "robe", armour=armour, tags=("magic",), bonuses=armour)


SIMPLE = (
    enchanted("thunder-staff", "crescent-staff", "staff", to_hit=1, d6s=1),
    enchanted("skull-staff", "skull-staff", "staff", d6s=2),
    enchanted("seeking-dagger", "sacrificial-dagger", "dagger", to_hit=3),
    enchanted("adder-dagger", "curvy-knife", "dagger", to_hit=1, d6s=1),
    robe("warding-robe", "robe", 2),
    robe("starry-mantle", "cloak", 3),
    enchanted("rune-sword", "rune-sword", "longsword", to_hit=1, d6s=1),
    enchanted("storm-axe", "magic-axe", "battle-axe", to_hit=2),
    enchanted("saintly-mace", "spiked-mace", "mace", to_hit=1, d6s=1),
    enchanted("hawk-bow", "high-shot", "bow", to_hit=2),
    enchanted("shadow-leathers", "leather-vest", "light-armour", armour=2),
    enchanted("silver-mail", "scale-mail", "medium-armour", armour=2),
)

# fmt: off
WONDROUS = (
    usable("ring-of-invisibility", "ring", None,
           OnUser(Inflict("invisible", dice("2"))), TemptFate("wraith", Harm(dice("1d6"))),
           uses=None),
    ItemKind("bottomless-sack", "knapsack", traits=(Roomy(12),)),
    usable("healing-potion", "health-potion", aims.FriendAtHand(), Heal(dice("2d6+2"))),
    usable("lightning-wand", "crystal-wand", aims.EnemyInSight(8),
           Harm(dice("2d6"), "lightning", "dexterity"), uses=2),
    usable("beguiling-flute", "pan-flute", aims.EnemyInSight(6), Charm()),
    usable("frost-orb", "frozen-orb", aims.EnemyInSight(6),
           Inflict("paralysed", dice("1d4"), save="constitution"), uses=2),
    ItemKind("guardian-ring", "power-ring",
             traits=(Armoured(ByLevel(2)), ToSaves("guardian-ring", ByLevel(2)))),
    ItemKind("winged-boots", "wingfoot", traits=(Flies(), Armoured(ByLevel(1)))),
    usable("crystal-ball", "crystal-ball", aims.AnyMarker(only_unknown=True), Foresee(), uses=None),
    usable("genie-lamp", "magic-lamp", None, Summon(dice("1"), "air-elemental")),
    usable("blasting-horn", "mighty-horn", aims.BlockNear(),
           Crumble(Harm(dice("1d6"), save="dexterity")), uses=2),
    ItemKind("troll-tooth", "tribal-pendant", traits=(Regenerates(1, ("fire", "acid")),)),
)
# fmt: on
