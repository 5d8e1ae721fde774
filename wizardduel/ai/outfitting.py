"""A computer player's own wizard: a name, a spell and its shopping."""

from __future__ import annotations

from wizardduel.ai.finds import pack_gain
from wizardduel.base.rng import Rng
from wizardduel.game.setup import new_state
from wizardduel.game.veterans import Service, magic_shop
from wizardduel.game.wizards import WizardSheet, attribute_dice, shop
from wizardduel.model.ruleset import ItemKind, Ruleset
from wizardduel.model.state import State
from wizardduel.model.terrain import Terrain
from wizardduel.model.units import WIZARD, Thing
from wizardduel.rules.creatures import average_creature

_NOISE = 100  # the most that chance adds to a priority
_IN_HAND = 300  # it seldom fights, but a duel can come down to two wizards alone
_HANDY = 40  # it can be thrown, or works just by being carried


def build_wizard(
    ruleset: Ruleset, dice_seed: str, side: int, rival: WizardSheet | None = None
) -> WizardSheet:
    """A wizard with the seat's own attribute dice, a random spell and its shopping.

    Against a veteran `rival` it has the same level, and magic items that cost no more.
    """
    rng = Rng.from_seed(dice_seed, f"computer wizard {side}")
    scores = tuple(sum(faces) for faces in attribute_dice(dice_seed, side))
    # Each seat draws on its own half of the names, so two computer wizards never share one.
    name = rng.pick(ruleset.wizard_names[side - 1 :: 2])
    sheet = WizardSheet(name, scores, rng.pick(list(ruleset.spells_for(1))))
    if rival and rival.service:
        service = _service_to_match(ruleset, rival, f"{dice_seed} {side}")
        sheet = sheet.but(service=service, gear=service.treasures)
    sheet = sheet.with_enough_spells(ruleset, f"{dice_seed} {side}")
    state = new_state(ruleset, Terrain(1, 1, 1, ()), "", ("", ""), [], [])
    priorities = {item.name: _priority(state, item) + rng.below(_NOISE) for item in shop(ruleset)}
    roles = {_role(ruleset, ruleset.items[name]) for name in sheet.gear if _is_arm(ruleset, name)}
    for item in sorted(shop(ruleset), key=lambda item: -priorities[item.name]):
        basket = [name for name in (item.needs, item.name) if name and name not in sheet.gear]
        fuller, role = sheet.but(gear=(*sheet.gear, *basket)), _role(ruleset, item)
        # One place stays free for whatever turns up in the maze.
        has_room = len(fuller.gear) < fuller.pack_size(ruleset)
        if has_room and fuller.gold_left(ruleset) >= 0 and role not in roles:
            sheet = fuller
            roles.add(role)
    return sheet


def _service_to_match(ruleset: Ruleset, rival: WizardSheet, seed: str) -> Service:
    """A robe and then a weapon, each the dearest that it can still afford."""
    prices = magic_shop(ruleset)
    purse = sum(prices.get(name, 0) for name in rival.gear)
    service = Service(gold=purse).at_level(ruleset, rival.level, seed)
    usable = [name for name in prices if ruleset.items[name].group in ruleset.kinds[WIZARD].groups]
    for wants_arms in (False, True):
        wares = (name for name in usable if _is_arm(ruleset, name) == wants_arms)
        if affordable := [name for name in wares if prices[name] <= service.gold]:
            service = service.after_buying(ruleset, max(affordable, key=prices.__getitem__))
    return service


def _is_arm(ruleset: Ruleset, item: str) -> bool:
    return ruleset.items[item].weapon is not None


def _role(ruleset: Ruleset, item: ItemKind) -> str:
    """The purpose that an item serves. The wizard buys one item for each."""
    if item.group in ruleset.kinds[WIZARD].groups:
        return "own weapon"
    if item.power:
        return type(item.power.aim).__name__
    return "armour" if item.armour else "weapon" if item.weapon else item.name


def _priority(state: State, item: ItemKind) -> int:
    """The priority of buying an item: its own weapon first, then what helps a recruit most."""
    ruleset = state.ruleset
    if item.group in ruleset.kinds[WIZARD].groups:
        return _IN_HAND + (_HANDY if item.weapon and item.weapon.throws else 0)
    kind = max((ruleset.kinds[name] for name in ruleset.classes), key=lambda k: len(k.groups))
    if item.power or item.group not in kind.groups or kind.vocation is None:
        return _HANDY if item.traits and not item.needs else 0
    recruit = average_creature(state, kind, 1, 0)
    recruit.pack = tuple(map(Thing, kind.vocation.kit))
    return pack_gain(state, recruit, (*recruit.pack, Thing(item.name))) or -_NOISE
