"""Casting spells, and using the powers of creatures and items."""

from __future__ import annotations

from functools import lru_cache

from wizardduel.base.grid import Square
from wizardduel.model import costs
from wizardduel.model.actions import Action, Cast, IllegalAction, Use
from wizardduel.model.events import PowerUsed
from wizardduel.model.hooks import Usage
from wizardduel.model.ruleset import Power
from wizardduel.model.state import State
from wizardduel.model.units import Unit, spoken
from wizardduel.rules.figures import label
from wizardduel.rules.profiles import profile_of
from wizardduel.rules.readiness import spend_action
from wizardduel.rules.stealth import expose
from wizardduel.rules.things import without

_UNAIMED = (None,)


def powers_of(state: State, unit: Unit) -> list[Power]:
    """The creature's own powers, then its items', then those that anyone has."""
    return profile_of(state, unit).powers.copy()


def uses_left(unit: Unit, power: Power) -> int | None:
    """None if there is no limit. An item's power has the item's name, and counts on the item."""
    if power.uses is None:
        return None
    thing = unit.carried(power.name)
    return power.uses.at(unit.level) - (thing.times_used if thing else unit.tally(power.name))


# A power may be aimed at every square in sight, so its actions are worth keeping.
@lru_cache(maxsize=64)
def _aimed(
    verb: type[Cast | Use], origin: Square, name: str, *targets: Square | None
) -> list[Action]:
    return [verb(origin, name, to) for to in targets]


def common_powers_in_play(state: State) -> list[Power]:
    """Of the powers that anyone has, those that somebody might now have a use for."""
    common = state.ruleset.common_powers
    return [power for power in common if not (power.aim and power.aim.is_pointless(state))]


def list_casts(state: State, unit: Unit) -> list[Action]:
    actions: list[Action] = []
    for name in dict.fromkeys(unit.spells):
        aim = state.ruleset.spells[name].aim
        if targets := aim.squares(state, unit) if aim else _UNAIMED:
            actions += _aimed(Cast, unit.at, name, *targets)
    return actions


def list_uses(state: State, unit: Unit, powers: list[Power]) -> list[Action]:
    actions: list[Action] = []
    for power in powers:
        has_uses = power.uses is None or uses_left(unit, power)
        if has_uses and (targets := power.aim.squares(state, unit) if power.aim else _UNAIMED):
            actions += _aimed(Use, unit.at, power.name, *targets)
    return actions


def cast(state: State, unit: Unit, action: Cast) -> None:
    if action.name not in unit.spells:
        raise IllegalAction(f"{label(state, unit)} has no {spoken(action.name)} spell to cast.")
    place = unit.spells.index(action.name)
    unit.spells = unit.spells[:place] + unit.spells[place + 1 :]
    _unleash(state, unit, state.ruleset.spells[action.name], action.to, is_spell=True)


def use(state: State, unit: Unit, action: Use) -> None:
    power = next((power for power in powers_of(state, unit) if power.name == action.name), None)
    item = state.ruleset.items[action.name] if unit.carried(action.name) else None
    if power is None and item and item.power and item.needs:
        raise IllegalAction(f"That needs a {spoken(item.needs)} in the same pack.")
    if power is None:
        raise IllegalAction(f"{label(state, unit)} has no power or item called {action.name}.")
    left = uses_left(unit, power)
    if left == 0:
        raise IllegalAction(f"{label(state, unit)} has no uses of {spoken(power.name)} left.")
    if left is not None:
        _count_use(unit, power, is_last=left == 1)
    _unleash(state, unit, power, action.to, is_spell=False)


def _count_use(unit: Unit, power: Power, *, is_last: bool) -> None:
    thing = unit.carried(power.name)
    if thing is None:
        unit.set_tally(power.name, unit.tally(power.name) + 1)
    elif is_last:
        unit.pack = without(unit.pack, thing)
    else:
        unit.pack = (thing.but(times_used=thing.times_used + 1), *without(unit.pack, thing))


def _unleash(state: State, unit: Unit, power: Power, to: Square | None, *, is_spell: bool) -> None:
    name = spoken(power.name).capitalize()
    at = unit.at if to is None else to
    if power.aim is None and at != unit.at:
        raise IllegalAction(f"{name} takes no target.")
    targets = power.aim.squares(state, unit) if power.aim else ()
    state.work += costs.ACTION + costs.THING * len(targets) + costs.SIGHT_LINE * len(state.units)
    # A power with no target means its user, but a spell is too dear to spend on a guess.
    if power.aim and (at not in targets or (is_spell and to is None)):
        raise IllegalAction(f"{name} must be aimed at {power.aim.describe()}.")
    spend_action(unit)
    usage = Usage(power.name, unit, at, state.unit_at(at), is_spell)
    aimed_at = usage.target.who if power.aim and usage.target else None
    state.emit(PowerUsed(unit.who, power.name, is_spell, at if power.aim else None, aimed_at))
    is_at_enemy = usage.target is not None and usage.target.side != unit.side
    if is_at_enemy or (power.aim and power.aim.is_hostile):
        expose(state, unit)
    for effect in power.effects:
        effect.apply(state, usage)
