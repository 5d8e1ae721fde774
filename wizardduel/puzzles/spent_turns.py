"""Whether a puzzle's turn has anything left in it."""

from __future__ import annotations

from wizardduel.analysis.creature import CreatureView
from wizardduel.analysis.walks import walk_left
from wizardduel.base.grid import distance
from wizardduel.model.state import State
from wizardduel.model.units import PLAYER, RIVAL, Unit


def may_still_strike(state: State) -> bool:
    """False only if it is certain that no action is left that could hurt the rival."""
    return any(
        unit.ready and not unit.acted and _is_a_threat(state, unit)
        for unit in state.side_units(PLAYER)
    )


def _is_a_threat(state: State, unit: Unit) -> bool:
    view, ruleset = CreatureView(state, unit), state.ruleset
    powers = (power for power in view.powers if power not in ruleset.common_powers)
    items = [ruleset.items[thing.kind] for thing in unit.pack]
    # A sleeper has no steps until it is woken.
    steps = ruleset.figures.walk if unit.conditions else walk_left(state, unit)
    # What it carries may be handed on, so the range of that is no guide.
    return bool(
        unit.spells
        or any(view.uses_left(power) != 0 for power in powers)
        or any(i.power or (i.weapon and (i.weapon.shoots or i.weapon.throws)) for i in items)
        or distance(unit.at, state.units[RIVAL].at) <= steps + 1
    )
