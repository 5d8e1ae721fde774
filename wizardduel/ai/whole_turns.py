"""Whole turns that are worth judging, put together from each creature's best plans."""

from __future__ import annotations

from wizardduel.ai.ambush import ambushes, opening
from wizardduel.ai.effort import Effort
from wizardduel.ai.greedy import in_order, plans_for
from wizardduel.ai.lines import Line
from wizardduel.ai.outlook import Outlook
from wizardduel.ai.plans import Plan
from wizardduel.ai.wizard_plans import WizardPlanner
from wizardduel.base.grid import distance
from wizardduel.base.odds import Chance
from wizardduel.base.value import Value
from wizardduel.base.work import Work
from wizardduel.model.actions import Cast, End, Shift, Use
from wizardduel.rules.readiness import why_no_action
from wizardduel.rules.wizardry import why_no_shift

_MUCH_THE_SAME_WORTH = 100


class WholeTurn(Value):
    """A line that has ended its turn, and the mover's chance to win after it.

    `doubt` is how much less its wizard's plan is worth than the one that looked best.
    """

    line: Line
    chance: Chance
    doubt: int = 0


def ended(line: Line, doubt: int = 0) -> Work[WholeTurn]:
    whole = line.after(End())
    return WholeTurn(whole, (yield from whole.chance(line.side)), doubt)


def ambush_turns(start: Line, effort: Effort) -> Work[list[WholeTurn]]:
    """The wizard goes first, with a shift or a spell that lets its minions at the enemy wizard."""
    outlook, turns = _outlook(start, effort), list[WholeTurn]()
    if not (yield from _may_ambush(outlook)):
        return turns
    for plan in _unlike((yield from plans_for(outlook, outlook.wizard)), effort):
        if plan.rated and isinstance(plan.rated.action, Shift | Cast | Use):
            line = start.after_plan(outlook.wizard, plan)
            if line.state.winner is None and opening(outlook, line.state, outlook.wizard) > 0:
                turns.append((yield from ended((yield from _with_minions(line, effort)))))
            yield
        if len(turns) == effort.ambushes:
            break
    return turns


def plain_turns(start: Line, effort: Effort) -> Work[list[WholeTurn]]:
    """The wizard goes last, when it knows who is left, unless it has begun already."""
    outlook = _outlook(start, effort)
    if outlook.wizard.has_begun:
        plans = yield from plans_for(outlook, outlook.wizard)
        line = yield from _with_minions(start.after_plan(outlook.wizard, plans[0]), effort)
        return [(yield from ended(line))]
    line = yield from _with_minions(start, effort)
    if line.state.winner is not None:
        return [(yield from ended(line))]
    outlook = _outlook(line, effort)
    return (yield from endings(line, (yield from plans_for(outlook, outlook.wizard)), effort))


def endings(line: Line, plans: list[Plan], effort: Effort) -> Work[list[WholeTurn]]:
    """The turn as each of the wizard's likeliest plans would end it."""
    wizard, turns = line.state.units[line.side], []
    for plan in _unlike(plans, effort)[: effort.endings]:
        turns.append((yield from ended(line.after_plan(wizard, plan), plans[0].worth - plan.worth)))
    return turns


def _outlook(line: Line, effort: Effort) -> Outlook:
    return Outlook(line.state, line.side, effort.weights)


def _may_ambush(outlook: Outlook) -> Work[bool]:
    """A quick test, which spares most turns the planning."""
    state, wizard = outlook.state, outlook.wizard
    is_too_late = any(unit.has_begun for unit in outlook.friends if unit is not wizard)
    if is_too_late or why_no_action(state, wizard) or len(outlook.unspent) == 1:
        return False
    walkable = 0 if why_no_shift(state, wizard) else WizardPlanner(outlook).walkable
    return bool(wizard.spells or (yield from ambushes(outlook, walkable)))


def _with_minions(line: Line, effort: Effort) -> Work[Line]:
    """Each minion that is waiting adds its best plan."""
    waiting = in_order(_outlook(line, effort)) if line.state.winner is None else []
    for number in [unit.id for unit in waiting if not unit.is_wizard]:
        if line.state.winner is None and (unit := line.state.units.get(number)):
            plans = yield from plans_for(_outlook(line, effort), unit)
            line = line.after_plan(unit, plans[0])
            yield
    return line


def _unlike(plans: list[Plan], effort: Effort) -> list[Plan]:
    """The plans that are worth following, without those that are much like a better one."""
    kept: list[Plan] = []
    for plan in plans:
        is_fair = plan.worth >= plans[0].worth - effort.cutoff
        if is_fair and not any(_are_alike(plan, other) for other in kept):
            kept.append(plan)
    return kept


def _are_alike(plan: Plan, other: Plan) -> bool:
    one, two = (each.rated.action if each.rated else None for each in (plan, other))
    is_level = abs(plan.worth - other.worth) < _MUCH_THE_SAME_WORTH
    return one == two and is_level and distance(plan.to, other.to) <= 1
