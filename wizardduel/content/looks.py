"""How each kind's miniature is sized and painted. No rule reads this, and no record holds it."""

from __future__ import annotations

from collections.abc import Iterator
from zlib import crc32

from wizardduel.abilities.bonuses import Imbued
from wizardduel.base.value import Value
from wizardduel.content.monsters import MONSTERS
from wizardduel.model.ruleset import Kind

BULKS = TINY, SMALL, MEDIUM, LARGE, HUGE = range(5)

# Each is the colour of a figure's top, and that of its foot.
PAINTS = {
    "amber": ("#ffd98a", "#d9822b"),
    "ash": ("#e4e7ea", "#8d96a3"),
    "blood": ("#ff8f8f", "#c22847"),
    "bone": ("#fffdf2", "#d3c39b"),
    "bronze": ("#f3cf94", "#3fa391"),
    "chestnut": ("#eeb082", "#b05a32"),
    "dusk": ("#cdb9ee", "#7a62b8"),
    "fire": ("#ffe36b", "#f0421f"),
    "flesh": ("#ffd9bd", "#d9826a"),
    "forest": ("#8fe58a", "#23965a"),
    "frost": ("#ffffff", "#7fcdf0"),
    "fur": ("#dcb48c", "#96663f"),
    "honey": ("#fff29a", "#e8b01c"),
    "lime": ("#e2fb7d", "#6fb92b"),
    "moss": ("#cdd98a", "#748f3e"),
    "night": ("#aaa8cf", "#5c5a8a"),
    "orchid": ("#f7b3f7", "#ad4fd1"),
    "rainbow": ("#ffffff", "#f59ad6"),
    "rose": ("#ffc4d2", "#e9618b"),
    "rust": ("#ffab66", "#c4481f"),
    "sand": ("#f9e8b8", "#c9a05a"),
    "scarlet": ("#ff8a66", "#dc1f26"),
    "sea": ("#9df0f2", "#2a92d6"),
    "spectre": ("#eafff8", "#62d1b7"),
    "steel": ("#eef6ff", "#7c9cc0"),
    "stone": ("#d8d2c4", "#8a8273"),
    "teal": ("#8ff0c8", "#1c9c94"),
    "tree": ("#8fdc63", "#a8703a"),
    "venom": ("#c6f56e", "#a04fd0"),
}

# The built-in kinds by bulk, each with its paint.
# fmt: off
_KINDS = {
    TINY: {
        "giant-rat": "stone", "giant-bat": "dusk", "stirge": "blood", "killer-bee": "honey",
        "giant-centipede": "rust", "fire-beetle": "fire", "pixie": "rainbow", "kobold": "scarlet",
        "spitting-cobra": "lime",
    },
    SMALL: {
        "goblin": "lime", "ooze": "forest", "wolf": "ash", "boar": "chestnut", "giant-toad": "moss",
        "pterodactyl": "rust", "wood-golem": "sand", "wererat": "fur", "cockatrice": "fire",
        "blink-dog": "amber", "shrieker": "rose", "grey-ooze": "ash", "giant-leech": "orchid",
        "shadow": "night",
    },
    MEDIUM: {
        "wizard": "bone", "cleric": "honey", "fighter": "steel", "mage": "orchid", "rogue": "teal",
        "skeleton": "bone", "orc": "forest", "nameless-thing": "rose", "octopus": "rose",
        "undead-spider": "bone", "dire-wolf": "night", "black-bear": "night", "lion": "amber",
        "panther": "dusk", "white-ape": "bone", "python": "moss", "crocodile": "forest",
        "gargoyle": "stone", "bandit": "blood", "berserker": "flesh", "hobgoblin": "rust",
        "bugbear": "fur", "gnoll": "sand", "lizardfolk": "teal", "troglodyte": "moss",
        "werewolf": "ash", "doppelganger": "rainbow", "dryad": "tree", "medusa": "venom",
        "harpy": "orchid", "hell-hound": "scarlet", "zombie": "moss", "ghoul": "dusk",
        "wight": "frost", "wraith": "night", "mummy": "sand", "ghost": "spectre",
        "vampire": "blood", "giant-spider": "venom", "giant-crab": "scarlet",
        "rust-monster": "rust", "ochre-jelly": "amber", "giant-scorpion": "honey",
    },
    LARGE: {
        "cave-bear": "fur", "sabre-toothed-tiger": "amber", "war-horse": "chestnut",
        "bone-golem": "bone", "iron-statue": "steel", "fire-elemental": "fire",
        "earth-elemental": "stone", "air-elemental": "frost", "water-elemental": "sea",
        "ogre": "flesh", "troll": "moss", "minotaur": "chestnut", "centaur": "sand",
        "basilisk": "lime", "gorgon": "bronze", "manticore": "blood", "griffon": "honey",
        "owlbear": "fur", "unicorn": "rainbow", "pegasus": "frost", "gelatinous-cube": "spectre",
        "black-pudding": "night",
    },
    HUGE: {
        "triceratops": "bronze", "tyrannosaur": "moss", "treant": "tree", "hill-giant": "chestnut",
        "cyclops": "flesh", "hydra": "teal", "chimera": "rust", "wyvern": "dusk",
        "white-dragon": "frost", "green-dragon": "forest", "red-dragon": "scarlet",
    },
}
# fmt: on

# The average hit points from which a home-made kind is small, medium, large and huge.
_HIT_POINTS = (5, 9, 23, 40)
# The paint for what its blows are imbued with, for a power, or for a tag.
_NATURES = {
    "fire": "fire",
    "acid": "lime",
    "fire-breath": "scarlet",
    "frost-breath": "frost",
    "poison-breath": "venom",
    "stone-breath": "stone",
    "undead": "spectre",
}


class Look(Value):
    """`bulk` is one of `BULKS`, and `paint` is a key of `PAINTS`."""

    bulk: int
    paint: str


LOOKS = {name: Look(bulk, paint) for bulk, kinds in _KINDS.items() for name, paint in kinds.items()}
_BUILT_IN = {kind.name: kind for kind in MONSTERS}
# The default monster's icon says nothing about a kind.
_PAINT_OF_ICON = {k.icon: LOOKS[k.name].paint for k in MONSTERS if k.name != "nameless-thing"}


def look_of(kind: Kind) -> Look:
    """A home-made kind is sized by its hit points, and painted for its nature or its icon."""
    if look := LOOKS.get(kind.name):
        return look
    namesake = _BUILT_IN.get(kind.name.lower().replace(" ", "-"))
    if namesake and (namesake.hit_dice, namesake.icon) == (kind.hit_dice, kind.icon):
        return LOOKS[namesake.name]
    hit_points = kind.hit_dice * (kind.hit_die + 1) / 2 + kind.hp_bonus
    return Look(sum(hit_points >= least for least in _HIT_POINTS), next(_paints_for(kind)))


def _paints_for(kind: Kind) -> Iterator[str]:
    """The most telling first."""
    imbued = (trait.element for trait in kind.traits if isinstance(trait, Imbued))
    nature = (*imbued, *(power.name for power in kind.powers), *kind.tags)
    yield from (_NATURES[word] for word in nature if word in _NATURES)
    if kind.icon in _PAINT_OF_ICON:
        yield _PAINT_OF_ICON[kind.icon]
    yield list(PAINTS)[crc32(kind.name.encode()) % len(PAINTS)]
