"""One creature's turn: where it goes, and what it does before or after."""

from __future__ import annotations

from wizardduel.ai.action_search import ActionSearch, RatedAction
from wizardduel.ai.hunting import Hunt
from wizardduel.ai.outlook import Outlook
from wizardduel.ai.score_maps import ScoreMap
from wizardduel.ai.square_scores import floor_costs, minion_scores
from wizardduel.ai.teamwork import make_way
from wizardduel.base.grid import Mask, Square, mask_of
from wizardduel.base.value import Value
from wizardduel.base.work import Work
from wizardduel.model.actions import Action, Move
from wizardduel.model.units import Unit
from wizardduel.rules.paths import best_path, reach
from wizardduel.rules.readiness import steps_left, why_no_action

_NEVER_GETS_THERE = 1000
_GAIN_TO_MOVE_AGAIN = 100  # what a minion that has stopped must gain by going on


class Plan(Value):
    """The creature ends on `to`, unless it teleports. It may act `first`, or else there."""

    worth: int
    to: Square
    rated: RatedAction | None = None
    first: bool = False

    def first_action(self, unit: Unit) -> Action | None:
        if self.rated and (self.first or self.to == unit.at):
            return self.rated.action
        return None if self.to == unit.at else Move(unit.at, self.to)


def minion_plans(outlook: Outlook, unit: Unit) -> Work[list[Plan]]:
    budget = steps_left(outlook.state, unit)
    area = destinations(outlook, unit, budget)
    scores = minion_scores(outlook, unit, area) if area != 1 << unit.at else ScoreMap(area)
    if outlook.weights.trapping and len(scores) > 1:
        yield
        yield from Hunt(outlook, unit).add_to(scores)
    if outlook.weights.making_way and len(scores) > 1:
        yield from make_way(outlook, unit, scores)
    charge_for_the_way(outlook, unit, scores, budget)
    scores[unit.at] += _GAIN_TO_MOVE_AGAIN if unit.steps else 0
    yield
    return (yield from with_actions(outlook, unit, scores, area))


def destinations(outlook: Outlook, unit: Unit, steps: int) -> Mask:
    return 1 << unit.at | (reach(outlook.state, unit, steps) if steps > 0 else 0)


def charge_for_the_way(outlook: Outlook, unit: Unit, scores: ScoreMap, budget: int) -> None:
    """Subtract from each square the cost of the harmful ground on the path to it."""
    for where, cost in floor_costs(outlook, unit) if budget else ():
        is_already_wading = (where & outlook.guarded_hazards) >> unit.at & 1
        for square in scores if where & scores.area and not is_already_wading else ():
            path = best_path(outlook.state, unit, unit.at, square, budget)
            if crossed := mask_of(path or ()) & where:
                is_cut_short = crossed & outlook.stopping_patches & ~(1 << square)
                scores[square] -= cost + (_NEVER_GETS_THERE if is_cut_short else 0)


def with_actions(
    outlook: Outlook, unit: Unit, scores: ScoreMap, walkable: Mask
) -> Work[list[Plan]]:
    """Plans that only move among the scored squares, and plans that also act within a walk."""
    weights, here = outlook.weights, unit.at
    scores[here] += 1
    ranked = scores.best_first(scores.area)
    most = weights.stands_tried * weights.variations
    plans = [Plan(scores[square], square) for square in ranked[:most]]
    if why_no_action(outlook.state, unit):
        return plans
    yield
    search = ActionSearch(outlook, unit)
    if rated := search.best_from(here, 0 if unit.steps else walkable):
        plans.append(Plan(scores[here] + rated.worth, here, rated, first=True))
        # Walking off afterwards would undo an action that is only good where it was done.
        if not unit.steps and not rated.is_local:
            for to in scores.best_first(walkable)[:2]:
                plans.append(Plan(scores[to] + rated.worth - 1, to, rated, first=True))
    vantages = [scores.best_first(part)[0] for part in search.vantages(walkable)]
    foes = outlook.foe_squares
    telling = outlook.zone(foes, 1) | outlook.zone(foes, outlook.profile(unit).reach)
    vantages.sort(key=lambda square: (telling >> square & 1, scores[square]), reverse=True)
    for to in vantages[: weights.stands_tried]:
        yield
        if to != here and (rated := search.best_from(to)):
            plans.append(Plan(scores[to] + rated.worth, to, rated))
    return plans
