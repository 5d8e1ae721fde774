"""One creature's turn: where it goes, and what it does before or after."""

from __future__ import annotations

from wizardduel.ai.charts import Chart
from wizardduel.ai.deeds import Deed, Deeds
from wizardduel.ai.hunting import Hunt
from wizardduel.ai.outlook import Outlook
from wizardduel.ai.standing import footing, minion_chart
from wizardduel.ai.teamwork import make_way
from wizardduel.ai.work import Work
from wizardduel.base.grid import Mask, Square, mask_of
from wizardduel.base.value import Value
from wizardduel.model.actions import Action, Move
from wizardduel.model.units import Unit
from wizardduel.rules.paths import best_path, reach
from wizardduel.rules.readiness import steps_left, why_no_action

_NEVER_GETS_THERE = 1000
_RESOLVE = 100  # what a minion that has stopped must gain by going on


class Plan(Value):
    """The creature ends on `to`, unless it teleports. It may do a deed `first`, or else there."""

    worth: int
    to: Square
    deed: Deed | None = None
    first: bool = False

    def first_action(self, unit: Unit) -> Action | None:
        if self.deed and (self.first or self.to == unit.at):
            return self.deed.action
        return None if self.to == unit.at else Move(unit.at, self.to)


def minion_plans(outlook: Outlook, unit: Unit) -> Work[list[Plan]]:
    budget = steps_left(outlook.state, unit)
    area = destinations(outlook, unit, budget)
    chart = minion_chart(outlook, unit, area) if area != 1 << unit.at else Chart(area)
    if outlook.temperament.trapping and len(chart) > 1:
        yield
        yield from Hunt(outlook, unit).add_to(chart)
    if outlook.temperament.courtesy and len(chart) > 1:
        yield from make_way(outlook, unit, chart)
    charge_for_the_way(outlook, unit, chart, budget)
    chart[unit.at] += _RESOLVE if unit.steps else 0
    yield
    return (yield from with_deeds(outlook, unit, chart, area))


def destinations(outlook: Outlook, unit: Unit, steps: int) -> Mask:
    return 1 << unit.at | (reach(outlook.state, unit, steps) if steps > 0 else 0)


def charge_for_the_way(outlook: Outlook, unit: Unit, chart: Chart, budget: int) -> None:
    """Take off what it costs to cross whatever lies between."""
    for where, cost in footing(outlook, unit) if budget else ():
        is_already_wading = (where & outlook.lairs) >> unit.at & 1
        for square in chart if where & chart.area and not is_already_wading else ():
            path = best_path(outlook.state, unit, unit.at, square, budget)
            if crossed := mask_of(path or ()) & where:
                is_cut_short = crossed & outlook.snares & ~(1 << square)
                chart[square] -= cost + (_NEVER_GETS_THERE if is_cut_short else 0)


def with_deeds(outlook: Outlook, unit: Unit, chart: Chart, walkable: Mask) -> Work[list[Plan]]:
    """Plans that only move within the chart, and plans that also act within a walk."""
    temperament, here = outlook.temperament, unit.at
    chart[here] += 1
    ranked = chart.best_first(chart.area)
    most = temperament.stands_tried * temperament.variations
    plans = [Plan(chart[square], square) for square in ranked[:most]]
    if why_no_action(outlook.state, unit):
        return plans
    yield
    deeds = Deeds(outlook, unit)
    if deed := deeds.best_from(here, 0 if unit.steps else walkable):
        plans.append(Plan(chart[here] + deed.worth, here, deed, first=True))
        # Walking off afterwards would undo a deed that is only good where it was done.
        if not unit.steps and not deed.is_local:
            for to in chart.best_first(walkable)[:2]:
                plans.append(Plan(chart[to] + deed.worth - 1, to, deed, first=True))
    vantages = [chart.best_first(part)[0] for part in deeds.vantages(walkable)]
    foes = outlook.foe_squares
    telling = outlook.zone(foes, 1) | outlook.zone(foes, outlook.build(unit).reach)
    vantages.sort(key=lambda square: (telling >> square & 1, chart[square]), reverse=True)
    for to in vantages[: temperament.stands_tried]:
        yield
        if to != here and (deed := deeds.best_from(to)):
            plans.append(Plan(chart[to] + deed.worth, to, deed))
    return plans
