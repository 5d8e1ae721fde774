"""The archmage: it judges each of its wizard's plans by the turns that would follow."""

from __future__ import annotations

from wizardduel.ai.ambush import ambushes, opening
from wizardduel.ai.evasion import cornering_risk
from wizardduel.ai.finds import MarkerPrices
from wizardduel.ai.greedy import GreedyPlayer, plans_for, waiting
from wizardduel.ai.new_markers import first_seeker, head_start
from wizardduel.ai.outlook import Outlook
from wizardduel.ai.plan_outcomes import PlanOutcomes
from wizardduel.ai.plans import Plan
from wizardduel.ai.racing import ONE_MARKER, Race
from wizardduel.ai.weights import LookaheadWeights, Weights
from wizardduel.ai.wizard_plans import WizardPlanner
from wizardduel.ai.work import Work
from wizardduel.base.grid import distance
from wizardduel.base.value import Value
from wizardduel.model.actions import Action, Teleport
from wizardduel.model.state import State
from wizardduel.model.units import Unit
from wizardduel.rules.readiness import why_no_action
from wizardduel.rules.wizardry import why_no_shift


class Line(Value):
    """A plan, the equally likely positions that it leads to, and its worth with what follows."""

    worth: int
    plan: Plan
    outcomes: list[State]


class LookaheadPlayer(GreedyPlayer):
    def __init__(self, weights: Weights, lookahead: LookaheadWeights) -> None:
        super().__init__(weights)
        self.lookahead = lookahead

    def order(self, outlook: Outlook) -> list[Unit]:
        """Spells come first, as they change the most. A finisher waits for its friends' blows."""

        def place(unit: Unit) -> tuple[bool, bool, bool, bool]:
            is_fresh = not (unit.acted or unit.steps)
            return is_fresh, unit.is_wizard, outlook.profile(unit).is_finisher, not unit.spells

        return sorted(super().order(outlook), key=place)

    def act(self, outlook: Outlook) -> Work[Action]:
        ambush = yield from self._ambush(outlook)
        return ambush or (yield from super().act(outlook))

    def _ambush(self, outlook: Outlook) -> Work[Action | None]:
        """The wizard goes first if its best plan is to open a way for the minions."""
        state, wizard = outlook.state, outlook.wizard
        has_begun = any(unit.steps or unit.acted for unit in outlook.friends)
        if has_begun or why_no_action(state, wizard) or len(waiting(outlook)) == 1:
            return None
        walkable = 0 if why_no_shift(state, wizard) else WizardPlanner(outlook).walkable
        if not (wizard.spells or (yield from ambushes(outlook, walkable))):
            return None
        plan = yield from self.choose(outlook, wizard)
        if plan.rated is None or isinstance(plan.rated.action, Teleport):
            return None
        (after,) = PlanOutcomes(state, 1).outcomes(plan)
        return plan.first_action(wizard) if opening(outlook, after, wizard) > 0 else None

    def choose(self, outlook: Outlook, unit: Unit) -> Work[Plan]:
        plans = yield from plans_for(outlook, unit)
        if not unit.is_wizard or len(plans) == 1:
            return plans[0]
        contenders = [p for p in plans if p.worth >= plans[0].worth - self.lookahead.cutoff]
        lines = yield from self._with_markers(outlook, contenders)
        return (yield from self._safest(outlook, lines))

    def _with_markers(self, outlook: Outlook, plans: list[Plan]) -> Work[list[Line]]:
        """Add what each plan leaves each wizard to find. The best comes first."""
        state, lookahead = outlook.state, self.lookahead
        race, predictor, price = Race(state), PlanOutcomes(state, lookahead.landings), 0
        if state.markers:
            yield from race.survey_shifts()
            price = sum(map(MarkerPrices(outlook).price, state.markers)) // len(state.markers)
        seeker, lines = first_seeker(state), []
        for plan in plans:
            outcomes, sequel = predictor.outcomes(plan), 0
            for after in outcomes:
                yield
                theirs, ours = race.finds(after)
                sequel += price * (ours * lookahead.hope - theirs * lookahead.denial) // 100
                if seeker and not after.markers:
                    sequel += lookahead.new_marker * head_start(state, after, seeker)
            lines.append(Line(plan.worth + sequel // (ONE_MARKER * len(outcomes)), plan, outcomes))
        return sorted(lines, key=lambda line: -line.worth)

    def _safest(self, outlook: Outlook, lines: list[Line]) -> Work[Plan]:
        """The best plan, once each has paid for the risk of being cornered."""
        if len(outlook.foes) == 1:
            return lines[0].plan
        best, tried = None, list[Plan]()
        for line in lines:
            # The risk only ever takes away, so no later line can catch up.
            if best and (line.worth <= best.worth or len(tried) == self.lookahead.escapes):
                break
            if any(_are_alike(line.plan, other) for other in tried):
                continue
            tried.append(line.plan)
            risk = 0
            for after in line.outcomes:
                yield
                risk += cornering_risk(outlook.of(after))
            worth = line.worth - risk * self.lookahead.cornering // (100 * len(line.outcomes))
            if best is None or worth > best.worth:
                best = line.but(worth=worth)
        return (best or lines[0]).plan


def _are_alike(plan: Plan, other: Plan) -> bool:
    actions = [each.rated.action if each.rated else None for each in (plan, other)]
    return distance(plan.to, other.to) <= 1 and actions[0] == actions[1]
