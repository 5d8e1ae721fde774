"""The archmage: it plays whole turns out, and judges their ends by the learned chance to win."""

from __future__ import annotations

from wizardduel.ai.ambush import ambushes, opening
from wizardduel.ai.answers import answer
from wizardduel.ai.effort import Effort
from wizardduel.ai.greedy import in_order, plans_for
from wizardduel.ai.lines import Line, line_from
from wizardduel.ai.outlook import Outlook
from wizardduel.ai.plans import Plan
from wizardduel.ai.wizard_plans import WizardPlanner
from wizardduel.ai.work import Work
from wizardduel.analysis.winning.chance import chance_after
from wizardduel.base.grid import distance
from wizardduel.base.odds import CERTAIN, Chance, part_of
from wizardduel.base.rng import Rng
from wizardduel.base.value import Value
from wizardduel.model.actions import Action, Cast, Choose, End, Shift, Teleport, Use
from wizardduel.model.state import Question, State
from wizardduel.model.units import Unit, other_side
from wizardduel.rules.markers import PickClass, PickFind
from wizardduel.rules.readiness import why_no_action
from wizardduel.rules.wizardry import why_no_shift


class Judged(Value):
    """A whole turn, the mover's chance to win after it, and the worth of its wizard's plan."""

    line: Line
    chance: Chance
    worth: int


class TurnSearch:
    """Proposes turns from each creature's plans. A position always gets the same action."""

    def __init__(self, effort: Effort) -> None:
        self.effort = effort

    def __call__(self, state: State, rng: Rng) -> Work[Action]:
        outlook = Outlook(state, state.decider, self.effort.weights)
        if question := state.question:
            return (yield from _answer(outlook, question))
        start = line_from(state)
        if openers := (yield from self._openers(start)):
            return (yield from self._best_of(start, openers)).line.actions[0]
        for unit in in_order(outlook):
            plans = yield from plans_for(outlook, unit)
            action = plans[0].first_action(unit)
            if unit.is_wizard and len(plans) > 1:
                best = yield from self._pick((yield from self._endings(start, plans)))
                action = best.line.actions[0]
            if action and not isinstance(action, End):
                return action
        return End()

    def best_turn(self, state: State) -> Work[Judged]:
        """The best way that it finds to play the rest of the turn."""
        start = line_from(state)
        return (yield from self._best_of(start, (yield from self._openers(start))))

    def _outlook(self, line: Line) -> Outlook:
        return Outlook(line.state, line.side, self.effort.weights)

    def _best_of(self, start: Line, openers: list[Plan]) -> Work[Judged]:
        """The wizard opens in one of these ways, or else goes last, when it knows who is left."""
        wizard, turns = start.state.units[start.side], []
        if has_begun(wizard):
            openers = [*openers, (yield from plans_for(self._outlook(start), wizard))[0]]
        for plan in openers:
            turns.append((yield from self._opened_by(start, plan)))
        if not has_begun(wizard):
            endings = yield from self._all_endings((yield from self._with_minions(start)))
            best = endings[0].worth
            turns += [turn.but(worth=turn.worth - best) for turn in endings]
        return (yield from self._pick(turns))

    def _opened_by(self, start: Line, plan: Plan) -> Work[Judged]:
        line = start.after_plan(start.state.units[start.side], plan)
        return (yield from self.judged((yield from self._with_minions(line))))

    def _all_endings(self, line: Line) -> Work[list[Judged]]:
        if line.state.winner is not None:
            return [(yield from self.judged(line))]
        outlook = self._outlook(line)
        return (yield from self._endings(line, (yield from plans_for(outlook, outlook.wizard))))

    def _openers(self, start: Line) -> Work[list[Plan]]:
        """The wizard's shifts and spells that would let its minions at the enemy wizard."""
        outlook = self._outlook(start)
        state, wizard = outlook.state, outlook.wizard
        is_too_late = any(has_begun(unit) for unit in outlook.friends if unit is not wizard)
        if is_too_late or why_no_action(state, wizard) or len(outlook.unspent) == 1:
            return []
        walkable = 0 if why_no_shift(state, wizard) else WizardPlanner(outlook).walkable
        if not (wizard.spells or (yield from ambushes(outlook, walkable))):
            return []
        plans, openers = (yield from plans_for(outlook, wizard)), list[Plan]()
        for plan in self._unlike(plans):
            if plan.rated and isinstance(plan.rated.action, Shift | Cast | Use):
                after = start.after_plan(wizard, plan).state
                if after.winner is None and opening(outlook, after, wizard) > 0:
                    openers.append(plan)
                yield
            if len(openers) == self.effort.openers:
                break
        return openers

    def _with_minions(self, line: Line) -> Work[Line]:
        """Each minion that is waiting adds its best plan."""
        waiting = [] if line.state.winner is not None else in_order(self._outlook(line))
        for number in [unit.id for unit in waiting if not unit.is_wizard]:
            if line.state.winner is None and (unit := line.state.units.get(number)):
                plans = yield from plans_for(self._outlook(line), unit)
                line = line.after_plan(unit, plans[0])
        return line

    def _endings(self, line: Line, plans: list[Plan]) -> Work[list[Judged]]:
        """The turn as each of the wizard's likeliest plans would end it."""
        wizard, turns = line.state.units[line.side], []
        for plan in self._unlike(plans)[: self.effort.endings]:
            turns.append((yield from self.judged(line.after_plan(wizard, plan), plan.worth)))
        return turns

    def _unlike(self, plans: list[Plan]) -> list[Plan]:
        """The plans that are worth following, without those that are much like a better one."""
        kept: list[Plan] = []
        for plan in plans:
            is_fair = plan.worth >= plans[0].worth - self.effort.cutoff
            if is_fair and not any(_are_alike(plan, other) for other in kept):
                kept.append(plan)
        return kept

    def judged(self, line: Line, worth: int = 0) -> Work[Judged]:
        ended = line.after(End())
        return Judged(ended, (yield from ended.chance(line.side)), worth)

    def _ranked(self, turns: list[Judged]) -> list[Judged]:
        """A plan's own worth settles what the chance cannot tell apart."""
        most = max([turn.chance for turn in turns])
        doubt = max(CERTAIN // 100, part_of(most, CERTAIN - most)) * self.effort.trust // 100
        return sorted(turns, key=lambda turn: -turn.chance - turn.worth * doubt // 1000)

    def _pick(self, turns: list[Judged]) -> Work[Judged]:
        """The best, once those that are in the running have met the enemy's best answer."""
        effort, answered = self.effort, list[Judged]()
        for turn in self._ranked(turns)[: effort.answered] if effort.answers else ():
            if answered and turn.chance < max([one.chance for one in answered]) - effort.margin:
                break
            cost = yield from self.ambush_cost(turn.line)
            if effort.heed and not cost:
                cost = (yield from self._answer_cost(turn.line)) * effort.heed // 100
            answered.append(turn.but(chance=turn.chance - cost))
        return self._ranked(answered or turns)[0]

    def ambush_cost(self, line: Line) -> Work[Chance]:
        """How much more the enemy's best ambush would take than the chance allows for."""
        if not (self.effort.answers and _can_be_answered(line)):
            return 0
        enemy, start = TurnSearch(self.effort.answers), line_from(line.state)
        chances = []
        for plan in (yield from enemy._openers(start)):
            chances.append((yield from enemy._opened_by(start, plan)).chance)
        gain = max(chances) - (yield from start.chance(start.side)) if chances else 0
        return max(0, gain) * self.effort.wariness // 100

    def _answer_cost(self, line: Line) -> Work[Chance]:
        """And its best ordinary turn, which may also take less."""
        if not (self.effort.answers and _can_be_answered(line)):
            return 0
        enemy, start = TurnSearch(self.effort.answers), line_from(line.state)
        endings = yield from enemy._all_endings((yield from enemy._with_minions(start)))
        return max([turn.chance for turn in endings]) - (yield from start.chance(start.side))


def _answer(outlook: Outlook, question: Question) -> Work[Choose]:
    """Who joins the side is judged by the chance to win, and the rest as the adept would."""
    if not isinstance(question, PickFind | PickClass):
        return (yield from answer(outlook, question))
    chances = {}
    for option in question.options(outlook.state):
        chances[option] = chance_after(outlook.state, option, outlook.side)
        yield
    return Choose(max(chances, key=chances.__getitem__))


def _can_be_answered(line: Line) -> bool:
    """A teleport has too many landings to follow."""
    is_passed = line.state.winner is None and line.state.turn == other_side(line.side)
    return is_passed and Teleport() not in line.actions


def has_begun(unit: Unit) -> bool:
    return bool(unit.steps or unit.acted)


def _are_alike(plan: Plan, other: Plan) -> bool:
    actions = [each.rated.action if each.rated else None for each in (plan, other)]
    is_near = distance(plan.to, other.to) <= 1 and abs(plan.worth - other.worth) < 100
    return is_near and actions[0] == actions[1]
