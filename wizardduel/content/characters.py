"""The main wizard, the four classes and the four ancestries."""

from wizardduel.abilities.aims import AnyMarker, EnemyInReach, FriendAtHand
from wizardduel.abilities.area_effects import Banish
from wizardduel.abilities.bonuses import Armoured, Gifted, Immune, ToHit, ToSaves
from wizardduel.abilities.changes import Cure, Inflict
from wizardduel.abilities.effects import Both, Skilled
from wizardduel.abilities.fighting import Ambushes, CriticalHits, FightsDirty
from wizardduel.abilities.maze_effects import FindTraps, Foresee
from wizardduel.abilities.wounds import Heal, SureStrike
from wizardduel.base.dice import dice
from wizardduel.content.equipment import ANY_ARMOUR, ANY_WEAPON
from wizardduel.model.ruleset import Ancestry, ByLevel, Kind, Power, Vocation
from wizardduel.model.units import WIZARD

_SWORD_AND_BOW = ("longsword", "bow")
_PER_TWO_LEVELS = ByLevel(step=1)

CLERIC = Kind(
    "cleric", "sun-priest", "Mends friends and unmakes the dead.",
    attacks=(),
    groups=("staff", "club", "robe", *ANY_ARMOUR),
    vocation=Vocation(6, "constitution", kit=("mace", *_SWORD_AND_BOW)),
    powers=(
        Power(
            "heal", "healing", FriendAtHand(),
            (Both(Cure(("poisoned", "diseased")), Heal(dice("1d6"), _PER_TWO_LEVELS)),),
            ByLevel(2, 1),
        ),
        Power(
            "turn-undead", "holy-symbol", None,
            (Banish("undead", within=6, per_two_levels=dice("1d4"), saves_above=2),),
        ),
        Power(
            "monastic-knowledge", "open-book", AnyMarker(only_unknown=True),
            (Skilled(18, Foresee()),),
        ),
    ),
)  # fmt: skip

FIGHTER = Kind(
    "fighter", "barbute", "Hard to kill, and at home with any weapon.",
    attacks=(),
    groups=(*ANY_WEAPON, "robe", *ANY_ARMOUR),
    vocation=Vocation(10, "strength", kit=_SWORD_AND_BOW),
    traits=(
        ToHit("fighter", _PER_TWO_LEVELS),
        Armoured(_PER_TWO_LEVELS),
        ToSaves("fighter", _PER_TWO_LEVELS),
        CriticalHits(),
    ),
    powers=(
        Power(
            "feat", "sword-spin", EnemyInReach(),
            (SureStrike(Inflict("knocked-down", dice("1"))),), _PER_TWO_LEVELS,
        ),
    ),
)  # fmt: skip

MAGE = Kind(
    "mage", "warlock-hood", "Frail, but comes with spells of your choosing.",
    attacks=(),
    groups=("staff", "dagger", "robe"),
    vocation=Vocation(4, "dexterity", kit=("staff", *_SWORD_AND_BOW), spells=ByLevel(2, 1)),
    traits=(ToSaves("mage", ByLevel(step=2)),),
)  # fmt: skip

ROGUE = Kind(
    "rogue", "hooded-assassin", "Deadly against anyone who is already in trouble.",
    attacks=(),
    groups=(*ANY_WEAPON, "robe", "light"),
    vocation=Vocation(6, "dexterity", kit=_SWORD_AND_BOW),
    traits=(ToHit("rogue", ByLevel(step=1, every=3)), FightsDirty(2, dice("2d6")), Ambushes(2)),
    powers=(Power("find-and-disarm", "magnifying-glass", None, (FindTraps(18),)),),
)  # fmt: skip

CLASSES = (CLERIC, FIGHTER, MAGE, ROGUE)

MAIN_WIZARD = MAGE.but(
    name=WIZARD,
    icon="pointy-hat",
    about="Reveals markers, shifts blocks and teleports. If it dies, the duel is lost.",
    traits=(*MAGE.traits, Immune(("sleep", "charm"))),
)

ANCESTRIES = (
    Ancestry("human", (Gifted(),)),
    Ancestry("dwarf", (ToSaves("dwarf", ByLevel(2), ("poison", "spells")),)),
    Ancestry("elf", (Immune(("sleep", "charm")),)),
    Ancestry("halfling", (ToHit("halfling", ByLevel(1), missiles_only=True),)),
)

WIZARD_NAMES = (
    "Aldous", "Bramble", "Corvina", "Dunstan", "Elspeth", "Fenwick", "Griselda", "Hob",
    "Isolde", "Jorund", "Kestrel", "Lorcan", "Morwen", "Nettle", "Orrin", "Perpetua",
    "Quill", "Rosamund", "Sorrel", "Tansy", "Ulric", "Vesper", "Wystan", "Yarrow",
)  # fmt: skip
