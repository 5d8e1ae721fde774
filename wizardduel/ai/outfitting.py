"""A computer player's own wizard: a name, a spell and its shopping."""

from __future__ import annotations

from wizardduel.ai.finds import pack_gain
from wizardduel.base.rng import Rng
from wizardduel.game.setup import new_state
from wizardduel.game.wizards import WizardSheet, attribute_dice, shop
from wizardduel.model.ruleset import ItemKind, Ruleset
from wizardduel.model.terrain import Terrain
from wizardduel.model.units import Thing
from wizardduel.rules.creatures import average_creature

_WHIM = 60
_A_USE = 40


def build_wizard(ruleset: Ruleset, dice_seed: str, side: int) -> WizardSheet:
    """Its attributes are the seat's own dice. The spells are balanced, so it takes any."""
    rng = Rng.from_seed(dice_seed, f"computer wizard {side}")
    scores = tuple(sum(faces) for faces in attribute_dice(dice_seed, side))
    # Each seat draws on its own half of the names, so two computer wizards never share one.
    name = rng.pick(ruleset.wizard_names[side - 1 :: 2])
    sheet = WizardSheet(name, scores, rng.pick(list(ruleset.spells_for(1))))
    wants = {item.name: _want(ruleset, sheet, item) + rng.below(_WHIM) for item in shop(ruleset)}
    groups: set[str | None] = set()
    for item in sorted(shop(ruleset), key=lambda item: -wants[item.name]):
        sort = "armour" if item.armour else item.group
        basket = [name for name in (item.needs, item.name) if name and name not in sheet.gear]
        fuller = sheet.but(gear=(*sheet.gear, *basket))
        # One place stays free for whatever turns up in the maze.
        has_room = len(fuller.gear) < fuller.pack_size(ruleset)
        if has_room and fuller.gold_left(ruleset) >= 0 and (sort is None or sort not in groups):
            sheet = fuller
            groups.add(sort)
    return sheet


def _want(ruleset: Ruleset, sheet: WizardSheet, item: ItemKind) -> int:
    """What it does for the wizard, or half of what it would do for a recruit."""
    wizard = sheet.unit(ruleset, 1, 0)
    state = new_state(ruleset, Terrain(1, 1, 1, ()), "", ("", ""), [wizard], [])
    thing = Thing(item.name)
    want = pack_gain(state, wizard, (thing,)) + (_A_USE if item.power else 0)
    for name in ruleset.classes if item.group else ():
        kind = ruleset.kinds[name]
        if kind.vocation and item.group in kind.groups:
            recruit = average_creature(state, kind, 1, 0)
            recruit.pack = tuple(map(Thing, kind.vocation.kit))
            want = max(want, pack_gain(state, recruit, (*recruit.pack, thing)) // 2)
    return want
