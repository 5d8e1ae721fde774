"""Monsters, spells, items and drawers: data in the vocabulary of `wizardduel.abilities`."""

from wizardduel.content import characters, conditions, edition_2, equipment, magic_items
from wizardduel.content.drawers import DRAWERS
from wizardduel.content.monsters import MONSTERS
from wizardduel.content.patches import PATCHES
from wizardduel.content.spells import SPELLS
from wizardduel.model.ruleset import Figures, Ruleset, by_name
from wizardduel.model.terrain import BoardSize
from wizardduel.rules.turns import SideTurns

_MAGIC_TABLES = (magic_items.SIMPLE, magic_items.WONDROUS)
_SHOP = (*equipment.ARMS, *equipment.ARMOUR, *equipment.GEAR)

EDITION_1 = Ruleset(
    edition=1,
    figures=Figures(),
    sizes={
        "small": BoardSize(17, 13, markers=8),
        "standard": BoardSize(23, 17, markers=12),
        "large": BoardSize(29, 21, markers=18),
    },
    kinds=by_name((characters.MAIN_WIZARD, *characters.CLASSES, *MONSTERS)),
    ancestries=by_name(characters.ANCESTRIES),
    classes=tuple(kind.name for kind in characters.CLASSES),
    spells=by_name(SPELLS),
    items=by_name((*_SHOP, *magic_items.SIMPLE, *magic_items.WONDROUS)),
    conditions=by_name(conditions.CONDITIONS),
    patches=by_name(PATCHES),
    common_powers=conditions.COMMON_POWERS,
    magic_tables=tuple(tuple(item.name for item in table) for table in _MAGIC_TABLES),
    drawers=DRAWERS,
    keepers={"pool": "octopus", "pit": "undead-spider"},
    quick_packs=equipment.QUICK_PACKS,
    wizard_names=characters.WIZARD_NAMES,
    scheduler=SideTurns(),
)

EDITION_2 = edition_2.revised(EDITION_1)

EDITIONS = {1: EDITION_1, 2: EDITION_2}
LATEST_EDITION = max(EDITIONS)
