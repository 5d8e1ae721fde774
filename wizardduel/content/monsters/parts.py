"""Short ways to write a monster, and the traits and powers that several share."""

from wizardduel.abilities import aims
from wizardduel.abilities.area_effects import Area
from wizardduel.abilities.bonuses import Immune, ToSaves
from wizardduel.abilities.changes import Inflict
from wizardduel.abilities.effects import TargetEffect
from wizardduel.abilities.fighting import Charges, OnHit
from wizardduel.abilities.shapes import Cone
from wizardduel.abilities.wounds import Drain, Harm, Slay
from wizardduel.base.dice import dice
from wizardduel.content.equipment import ANY_WEAPON
from wizardduel.model.hooks import Aim, Effect
from wizardduel.model.ruleset import Blow, ByLevel, Power


def blow(name: str, damage: str, times: int = 1) -> Blow:
    return Blow(name, dice(damage), times)


def power(name: str, icon: str, aim: Aim | None, *effects: Effect, uses: int = 0) -> Power:
    return Power(name, icon, aim, effects, ByLevel(uses) if uses else None)


def breath(name: str, icon: str, length: int, effect: TargetEffect, uses: int = 3) -> Power:
    return power(name, icon, aims.Heading(length), Area(Cone(length), effect), uses=uses)


def hug(damage: str) -> OnHit:
    return OnHit(Harm(dice(damage)), nth=2)


UNDEAD, BEAST = ("undead",), ("beast",)

# A monster's listed AC already counts its armour, so it can use weapons only.
HANDS = ANY_WEAPON

DEATHLESS = Immune(("sleep", "poison", "disease", "draining"))
UNLIVING = Immune(("sleep", "poison", "disease", "draining", "petrification"))
MINDLESS = Immune(("fear", "charm"))
WARDED = ToSaves("magic-resistance", ByLevel(2), ("spells",))

CHARGE = Charges(run_up=3)
GRIP = OnHit(Inflict("gripped", dice("2"), save="dexterity"))
PARALYSIS = OnHit(Inflict("paralysed", dice("1d4"), save="constitution"))
DEADLY_POISON = OnHit(Slay("poison", "constitution"))
LIFE_DRAIN = OnHit(Drain(dice("1d4"), withers=True))
PETRIFY = Slay("petrification", "constitution")

FRIGHTEN = power(
    "frighten", "terror", aims.EnemyInSight(6), Inflict("frightened", dice("1d4"), save="wisdom")
)
