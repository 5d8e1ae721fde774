"""The odds of a planned action, worked out once for the board, the prompt and the card."""

from __future__ import annotations

from web.features.duel.outcomes.attacks import AttackOdds, attack_odds
from web.features.duel.outcomes.powers import power_outcomes
from web.features.duel.outcomes.reports import Outcome
from wizardduel.analysis.listings import per_position
from wizardduel.model.actions import Attack, Cast, Use
from wizardduel.model.ruleset import Power
from wizardduel.model.state import State
from wizardduel.model.units import Unit
from wizardduel.rules.attack_plans import plan_action
from wizardduel.rules.powers import powers_of


def power_of(state: State, unit: Unit, action: Cast | Use) -> Power:
    if isinstance(action, Cast):
        return state.ruleset.spells[action.name]
    return next(power for power in powers_of(state, unit) if power.name == action.name)


@per_position
def odds_of(state: State, unit: Unit, attack: Attack) -> AttackOdds:
    return attack_odds(state, plan_action(state, unit, attack))


@per_position
def outcomes_of(state: State, unit: Unit, action: Cast | Use) -> list[Outcome]:
    power = power_of(state, unit, action)
    return power_outcomes(state, unit, power, action.to, is_spell=isinstance(action, Cast))
