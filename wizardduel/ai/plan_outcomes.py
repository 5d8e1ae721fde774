"""The position that a wizard's plan most likely leads to. No dice are rolled."""

from __future__ import annotations

from wizardduel.ai import zones
from wizardduel.ai.plans import Plan
from wizardduel.ai.shifts import maze_after
from wizardduel.base import odds
from wizardduel.base.grid import Square
from wizardduel.base.odds import CERTAIN
from wizardduel.model import prospects as p
from wizardduel.model.actions import Shift, Teleport
from wizardduel.model.state import State
from wizardduel.model.units import Condition, Unit
from wizardduel.rules.markers import remove_marker
from wizardduel.rules.vision import sees
from wizardduel.rules.wizardry import landing_squares


class PlanOutcomes:
    def __init__(self, state: State, landings: int) -> None:
        self.state, self.landings = state, landings

    def outcomes(self, plan: Plan) -> list[State]:
        """The position after a plan. A teleport has one for each of several landings."""
        state = self.state.fork()
        wizard, action = state.units[state.turn], plan.rated.action if plan.rated else None
        _land(state, wizard, plan.to)
        if isinstance(action, Teleport):
            wizard.teleported_on = state.clock
            return self._landed(state)
        if isinstance(action, Shift):
            state.terrain, wizard.shifted_on = maze_after(state.terrain, action), state.clock
            _look_around(state, wizard)
        for prospect in plan.rated.prospects if plan.rated else ():
            if isinstance(prospect, p.Discovery):
                remove_marker(state, prospect.marker)
            elif isinstance(prospect, p.Demolition):
                state.terrain = state.terrain.without_block(prospect.letter)
                _look_around(state, wizard)
            elif isinstance(prospect, p.Fate) and (target := state.units.get(prospect.unit.id)):
                _apply_fate(state, target, prospect)
        return [state]

    def _landed(self, state: State) -> list[State]:
        """A position for each of several landings, spaced evenly among all that are possible."""
        every = [s for rim in landing_squares(self.state).values() for s in zones.squares(rim)]
        outcomes = [state.fork() for _ in range(self.landings)]
        for number, outcome in enumerate(outcomes):
            square = every[len(every) * (2 * number + 1) // (2 * self.landings)]
            _land(outcome, outcome.units[state.turn], square)
        return outcomes


def _land(state: State, unit: Unit, square: Square) -> None:
    unit.at = square
    if unit.is_wizard:
        _look_around(state, unit)


def _look_around(state: State, wizard: Unit) -> None:
    state.markers = tuple([m for m in state.markers if not sees(state, m.at, wizard.at)])


def _apply_fate(state: State, unit: Unit, fate: p.Fate) -> None:
    is_likely = 2 * fate.chance >= CERTAIN
    is_gone = is_likely and isinstance(fate, p.Downfall | p.Defection)
    if isinstance(fate, p.Wound):
        damage = odds.either(fate.chance, fate.damage)
        is_gone = 2 * odds.at_least(damage, unit.hp) >= CERTAIN
        unit.hp = max(1, unit.hp - (odds.hundredths(damage, unit.hp) + 50) // 100)
    elif is_likely and isinstance(fate, p.Affliction):
        until = state.expiry(state.turn, 1 if fate.rounds is None else fate.rounds)
        unit.conditions += (Condition(fate.condition, until),)
    elif is_likely and isinstance(fate, p.Relief):
        unit.conditions = tuple(held for held in unit.conditions if held.name != fate.condition)
    elif is_likely and isinstance(fate, p.Relocation):
        _land(state, unit, fate.to)
    if is_gone and not unit.is_wizard:
        del state.units[unit.id]
