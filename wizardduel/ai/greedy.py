"""A player that gives each creature in turn its best plan."""

from __future__ import annotations

from wizardduel.ai.answers import answer
from wizardduel.ai.outlook import Outlook
from wizardduel.ai.plans import Plan, minion_plans
from wizardduel.ai.weights import Weights
from wizardduel.ai.wizard_plans import WizardPlanner
from wizardduel.base.grid import distance
from wizardduel.base.rng import Rng
from wizardduel.base.work import Work
from wizardduel.model.actions import Action, End
from wizardduel.model.state import State
from wizardduel.model.units import Unit
from wizardduel.rules.readiness import why_idle


def plans_for(outlook: Outlook, unit: Unit) -> Work[list[Plan]]:
    """Different ways to spend the rest of a creature's turn, best first."""
    if unit.is_wizard:
        plans = yield from WizardPlanner(outlook).plans()
    else:
        plans = yield from minion_plans(outlook, unit)
    # Among equals, standing still comes first.
    return sorted(plans, key=lambda plan: (-plan.worth, plan.to != unit.at))


def in_order(outlook: Outlook) -> list[Unit]:
    """Those with some turn left. Whoever is halfway through goes on, and the wizard goes last."""
    state, is_orderly = outlook.state, outlook.weights.is_orderly

    def place(unit: Unit) -> tuple[bool, bool, bool, bool, int]:
        # Spells change the most, and a finisher gains by its friends' blows.
        waits = is_orderly and outlook.profile(unit).is_finisher
        casts = is_orderly and bool(unit.spells)
        gap = min([distance(unit.at, foe.at) for foe in outlook.foes])
        return not unit.has_begun, unit.is_wizard, waits, not casts, gap

    waiting = [u for u in outlook.friends if not (u.acted and u.steps) and not why_idle(state, u)]
    return sorted(waiting, key=place)


class GreedyPlayer:
    """Plays the best plan for each creature. A position always gets the same action."""

    def __init__(self, weights: Weights) -> None:
        self.weights = weights

    def __call__(self, state: State, rng: Rng) -> Work[Action]:
        outlook = Outlook(state, state.decider, self.weights)
        if question := state.question:
            return (yield from answer(outlook, question))
        for unit in in_order(outlook):
            plans = yield from plans_for(outlook, unit)
            if action := plans[0].first_action(unit):
                return action
            yield
        return End()
