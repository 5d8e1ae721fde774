"""What a kind of creature is good at, in one line, worked out from its data."""

from __future__ import annotations

from collections.abc import Iterator

from wizardduel.abilities import bodies, bonuses, defences, fighting
from wizardduel.abilities.area_effects import Area, Banish
from wizardduel.abilities.changes import Charm, Corrode, Inflict, Mimic
from wizardduel.abilities.effects import Both, Gaze, Skilled
from wizardduel.abilities.maze_effects import Crumble, FindTraps, Foresee, PinBlock
from wizardduel.abilities.motion import Leap, Pull, Push
from wizardduel.abilities.summons import Summon
from wizardduel.abilities.wounds import Drain, Harm, Heal, Hurl, Slay, SureStrike
from wizardduel.base.wording import listed, one
from wizardduel.model.hooks import Effect, Trait
from wizardduel.model.ruleset import Kind, Ruleset
from wizardduel.model.units import spoken

LONGEST = 72
_MOST_TOLD = 3
# From these figures on, a kind stands out among the built-in ones.
_HEAVY_BLOWS, _MANY_HIT_DICE, _GOOD_ARMOUR = 16, 7, 16

# How much a strength matters, from 1 to 9, and its words.
_Strength = tuple[int, str]

_TRAITS: dict[type[Trait], _Strength] = {
    bodies.OnlyMagicHarms: (8, "shrugs off all but magic"),
    bodies.Regenerates: (7, "heals every turn"),
    bodies.Fades: (7, "turns invisible"),
    bodies.Flies: (4, "flies"),
    bodies.Tough: (7, "takes only half damage"),
    bodies.SeesInvisible: (2, "spots the invisible"),
    bodies.FightsBlind: (2, "fights in the dark"),
    defences.RisesAgain: (7, "rises from the dead"),
    defences.Splits: (6, "can split in two"),
    defences.Dodges: (5, "dodges blows"),
    defences.WhenHit: (5, "hurts whoever hits it"),
    fighting.ManyHeaded: (6, "bites with every head"),
    fighting.Rampages: (6, "strikes again after a kill"),
    fighting.FightsDirty: (6, "finishes off anyone in trouble"),
    fighting.CriticalHits: (5, "lands critical hits"),
    fighting.Charges: (4, "hits harder after a run-up"),
    fighting.Rages: (4, "fights harder when hurt"),
    fighting.Ambushes: (4, "strikes from ambush"),
    fighting.HuntsInPacks: (4, "hunts best in a pack"),
}
_EFFECTS: dict[type[Effect], _Strength] = {
    Charm: (8, "wins enemies over"),
    Summon: (7, "calls for help"),
    Heal: (7, "heals friends"),
    Mimic: (7, "copies an enemy’s shape"),
    Hurl: (6, "attacks from afar"),
    Pull: (6, "drags enemies closer"),
    Drain: (6, "drains life"),
    Corrode: (6, "rusts weapons and armour"),
    Leap: (6, "blinks across the maze"),
    Crumble: (6, "tears down blocks"),
    Banish: (5, "drives off the undead"),
    Push: (5, "knocks enemies back"),
    SureStrike: (5, "fells a foe with a sure blow"),
    PinBlock: (3, "pins blocks in place"),
    Foresee: (3, "peeks into markers"),
    FindTraps: (3, "disarms traps"),
}
_AFFLICTIONS = {
    "frightened": "scares enemies off",
    "paralysed": "paralyses",
    "gripped": "holds its prey fast",
    "knocked-down": "knocks enemies flat",
    "webbed": "spins webs",
    "diseased": "spreads disease",
    "poisoned": "poisons",
    "blinded": "blinds",
}
_KILLS = {"petrification": "turns enemies to stone", "swallowing": "swallows small foes whole"}


def good_at(ruleset: Ruleset, kind: Kind) -> str:
    """A sentence of at most `LONGEST` characters, with what matters most first."""
    ranked = sorted(_strengths(ruleset, kind), key=lambda strength: -strength[0])
    told: list[str] = []
    for words in dict.fromkeys(words for _, words in ranked):
        if len(told) < _MOST_TOLD and len(listed([*told, words])) < LONGEST:
            told.append(words)
    line = listed(told or ["stands in the enemy’s way"])
    return f"{line[0].upper()}{line[1:]}."


def _strengths(ruleset: Ruleset, kind: Kind) -> Iterator[_Strength]:
    for power in kind.powers:
        for effect in power.effects:
            yield from _of_effect(effect)
    for trait in kind.traits:
        yield from _of_trait(trait)
    for name in kind.carries:
        if (weapon := ruleset.items[name].weapon) and (weapon.shoots or weapon.throws):
            yield 5, f"{'shoots' if weapon.shoots else 'throws'} {one(spoken(name))}"
    if kind.vocation is None:
        yield from _of_figures(kind)
    elif kind.vocation.spells.base:
        yield 8, "casts spells"
    if "heavy" in kind.groups:
        yield 4, "wears any armour"


def _of_figures(kind: Kind) -> Iterator[_Strength]:
    most = sum(blow.damage.highest * blow.times for blow in kind.attacks)
    if most > 1:
        yield 7 if most >= _HEAVY_BLOWS else 1, f"deals up to {most} damage"
    if kind.hit_dice >= _MANY_HIT_DICE:
        yield 5, "takes a lot of killing"
    if kind.ac >= _GOOD_ARMOUR:
        yield 3, "is hard to hit"
    if kind.groups:
        yield 0, "can use any weapon"


def _of_trait(trait: Trait) -> Iterator[_Strength]:
    match trait:
        case fighting.OnHit(effect=Harm()):
            yield 5, "crushes whoever it catches"
        case bodies.Aura(effect=Harm()):
            yield 6, "hurts whoever stands near"
        case fighting.OnHit(effect=effect) | bodies.Aura(effect=effect):
            yield from _of_effect(effect)
        case bonuses.Imbued(element=element):
            yield 3, f"burns with {element}"
        case bonuses.ToSaves(against=("spells",)):
            yield 2, "resists spells"
        case bonuses.Immune(causes=(cause,)):
            yield 0, f"is immune to {cause}"
        case _ if type(trait) in _TRAITS:
            yield _TRAITS[type(trait)]


def _of_effect(effect: Effect) -> Iterator[_Strength]:
    match effect:
        case Area(effect=Harm(element=str(element))):
            yield 9, f"breathes {element}"
        case Area(effect=inner) | Gaze(effect=inner) | Skilled(effect=inner) | Both(second=inner):
            yield from _of_effect(inner)
        case Slay(cause=cause):
            yield 9, _KILLS.get(cause, f"can kill with {cause}")
        case Inflict(condition=condition):
            yield 6, _AFFLICTIONS.get(condition, f"leaves enemies {spoken(condition)}")
        case _ if type(effect) in _EFFECTS:
            yield _EFFECTS[type(effect)]
