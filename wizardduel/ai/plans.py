"""One creature's turn: where it goes, and what it does before or after."""

from __future__ import annotations

from wizardduel.ai import reshaping, zones
from wizardduel.ai.deeds import Deed, Deeds
from wizardduel.ai.finds import sightings
from wizardduel.ai.outlook import Outlook
from wizardduel.ai.standing import footing, minion_chart, wizard_chart
from wizardduel.ai.work import Work
from wizardduel.ai.zones import Chart
from wizardduel.base.grid import Mask, Square, mask_of
from wizardduel.base.value import Value
from wizardduel.model.actions import Action, Move, Teleport
from wizardduel.model.units import Unit
from wizardduel.rules.paths import best_path, reach
from wizardduel.rules.readiness import steps_left, why_no_action
from wizardduel.rules.wizardry import landing_squares, why_no_shift, why_no_teleport

_STEPS_KEPT = 25  # in Classic, for each step that is left after a discovery


class Plan(Value):
    """The creature ends on `to`, unless it teleports. It may do a deed `first`, or else there."""

    worth: int
    to: Square
    deed: Deed | None = None
    first: bool = False

    def opening(self, unit: Unit) -> Action | None:
        if self.deed and (self.first or self.to == unit.at):
            return self.deed.action
        return None if self.to == unit.at else Move(unit.at, self.to)


def plans_for(outlook: Outlook, unit: Unit, *, may_move: bool = True) -> Work[list[Plan]]:
    """Different ways to spend the rest of a creature's turn, best first."""
    if unit.is_wizard:
        plans = yield from _wizard_plans(outlook, unit)
    else:
        area = _stops(outlook, unit, _budget(outlook, unit) if may_move else 0)
        chart = minion_chart(outlook, unit, area) if area != 1 << unit.at else Chart(area)
        _charge_for_the_way(outlook, unit, chart)
        plans = yield from _with_deeds(outlook, unit, chart, area)
    # Among equals, standing still comes first.
    return sorted(plans, key=lambda plan: (-plan.worth, plan.to != unit.at))


def _budget(outlook: Outlook, unit: Unit) -> int:
    """A creature that has moved got where it meant to, unless Classic let it walk on."""
    may_go_on = not unit.steps or (unit.is_wizard and outlook.state.ruleset.classic)
    return steps_left(outlook.state, unit) if may_go_on else 0


def _stops(outlook: Outlook, unit: Unit, steps: int) -> Mask:
    return 1 << unit.at | (reach(outlook.state, unit, steps) if steps > 0 else 0)


def _charge_for_the_way(outlook: Outlook, unit: Unit, chart: Chart) -> None:
    """Take off what it costs to cross whatever lies between."""
    state, budget = outlook.state, _budget(outlook, unit)
    for where, cost in footing(outlook, unit) if budget else ():
        if where & chart.area and not (where & outlook.lairs) >> unit.at & 1:
            for square in chart:
                if (
                    crossed := mask_of(best_path(state, unit, unit.at, square, budget) or ())
                    & where
                ):
                    is_cut_short = crossed & outlook.snares & ~(1 << square)
                    chart[square] -= cost + (1000 if is_cut_short else 0)


def _with_deeds(outlook: Outlook, unit: Unit, chart: Chart, walkable: Mask) -> Work[list[Plan]]:
    """Plans that only move within the chart, and plans that also act within a walk."""
    temperament, here = outlook.temperament, unit.at
    chart[here] += 1
    ranked = chart.best_first(chart.area)
    plans = [Plan(chart[square], square) for square in ranked[: temperament.stands_tried]]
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
    foes = mask_of(foe.at for foe in outlook.foes)
    telling = outlook.zone(foes, 1) | outlook.zone(foes, outlook.build(unit).reach)
    vantages.sort(key=lambda square: (telling >> square & 1, chart[square]), reverse=True)
    for to in vantages[: temperament.stands_tried]:
        yield
        if to != here and (deed := deeds.best_from(to)):
            plans.append(Plan(chart[to] + deed.worth, to, deed))
    return plans


def _wizard_plans(outlook: Outlook, wizard: Unit) -> Work[list[Plan]]:
    state, temperament = outlook.state, outlook.temperament
    seen, budget = sightings(outlook), _budget(outlook, wizard)
    walk_left = min(budget, state.ruleset.figures.walk - wizard.steps)
    area = _wizard_stops(outlook, budget, seen)
    walkable = area & _wizard_stops(outlook, walk_left, seen)
    margin = temperament.teleport_above
    may_teleport = margin is not None and not why_no_teleport(state, wizard)
    landings = landing_squares(state) if may_teleport else {}
    everywhere = area
    for squares in landings.values():
        everywhere |= squares
    standing = wizard_chart(outlook, everywhere, seen)
    found = Chart(everywhere)
    for where, price in seen:
        found.add(where, price)
    yield

    chart = Chart(area)
    for square in chart:
        chart[square] = standing[square] + found[square]
    if state.ruleset.classic and budget:
        steps = zones.steps_from(1 << wizard.at, outlook.ground)
        for square in chart:
            chart[square] += _STEPS_KEPT * (budget - steps[square]) if found[square] > 0 else 0
    if temperament.room and budget:
        barred, hunted = outlook.others_than(wizard), 0
        for foe in outlook.foes:
            if not foe.is_wizard:
                hunted |= outlook.zone(outlook.stands(foe, barred, turns=2), 1)
        ground = outlook.ground & ~outlook.lairs & ~mask_of(foe.at for foe in outlook.foes)
        for square in zones.squares(area & hunted):
            exits = zones.walk(1 << square, ground, 12) & ~hunted
            cost = temperament.room * 4 // (4 + exits.bit_count())
            chart[square] -= cost
            standing[square] -= cost
    _charge_for_the_way(outlook, wizard, chart)
    on_the_way = {square: chart[square] - standing[square] for square in zones.squares(walkable)}
    yield
    plans = yield from _with_deeds(outlook, wizard, chart, walkable)
    yield

    is_stuck = outlook.danger(wizard) or area.bit_count() <= budget
    if landings and margin is not None and (temperament.roams or is_stuck):
        start = max(on_the_way, key=lambda square: (on_the_way[square], square == wizard.at))
        for where, price in seen:
            found.add(where, -price if where >> start & 1 else 0)
        means = [
            sum([standing[s] + found[s] for s in zones.squares(squares)]) // squares.bit_count()
            for squares in landings.values()
        ]
        hoped = sum(means) // len(means) - margin
        plans.append(Plan(on_the_way[start] + hoped, start, Deed(0, Teleport(), [])))
    if temperament.shifts_tried and not why_no_shift(state, wizard):
        plans += yield from _shifting(outlook, walkable, on_the_way)
    return [plan for plan in plans if _arrives(outlook, plan.to, budget, seen)] or [
        Plan(0, wizard.at)
    ]


def _wizard_stops(outlook: Outlook, steps: int, seen: list[tuple[Mask, int]]) -> Mask:
    wizard = outlook.wizard
    stops = _stops(outlook, wizard, steps)
    if stops == 1 << wizard.at:
        return stops
    # It wades only if there is hardly anywhere else to go.
    dry = stops & reshaping.unhalted_reach(outlook, steps, seen)
    return dry if dry.bit_count() > steps else stops


def _arrives(outlook: Outlook, to: Square, budget: int, seen: list[tuple[Mask, int]]) -> bool:
    """Whether the usual path gets there before a discovery ends it."""
    wizard, halts = outlook.wizard, 0
    for where, _ in seen:
        halts |= where
    if to == wizard.at or not halts & zones.walk(1 << wizard.at, outlook.ground, budget):
        return True
    path = best_path(outlook.state, wizard, wizard.at, to, budget) or ()
    return not halts & mask_of(path[:-1])


def _shifting(outlook: Outlook, walkable: Mask, on_the_way: dict[Square, int]) -> Work[list[Plan]]:
    slides, plans = reshaping.promising(outlook, walkable), []
    yield
    situation = reshaping.situation_of(outlook) if slides else 0
    for slide in slides:
        yield
        after = outlook.reshaped(slide.terrain(outlook.state.terrain), slide.stands)
        chart = reshaping.chart_after(outlook, after, slide.stands, situation)
        worth, _, to = max((chart[s] + on_the_way[s], s == outlook.wizard.at, s) for s in chart)
        deed = Deed(0, slide.action, [])
        plans.append(Plan(worth - outlook.temperament.shift_above, to, deed))
    return plans
