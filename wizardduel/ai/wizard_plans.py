"""The wizard's turn: walking and acting, running, teleporting or shifting."""

from __future__ import annotations

from wizardduel.ai import shifts
from wizardduel.ai.action_search import RatedAction
from wizardduel.ai.ambush import ambushes
from wizardduel.ai.finds import sightings
from wizardduel.ai.outlook import Outlook
from wizardduel.ai.plans import Plan, charge_for_the_way, destinations, with_actions
from wizardduel.ai.score_maps import ScoreMap
from wizardduel.ai.square_scores import wizard_scores
from wizardduel.analysis import reach, zones
from wizardduel.analysis.walks import walk_left
from wizardduel.base.grid import Mask, Square, mask_of, union
from wizardduel.base.work import Work
from wizardduel.model.actions import Teleport
from wizardduel.rules.paths import best_path
from wizardduel.rules.readiness import steps_left
from wizardduel.rules.wizardry import landing_squares, why_no_shift, why_no_teleport

_STEP_KEPT = 25  # in Classic, for each step that is left after a discovery


class WizardPlanner:
    def __init__(self, outlook: Outlook) -> None:
        self.outlook, self.state, self.wizard = outlook, outlook.state, outlook.wizard
        state, wizard = self.state, self.wizard
        self.sightings = sightings(outlook)
        self.halts = union(seen for seen, _ in self.sightings)
        # Once it has moved to safety it stays, unless Classic lets it walk on from a discovery.
        goes_on = not wizard.steps or state.ruleset.classic or outlook.danger(wizard)
        left = steps_left if outlook.weights.runs else walk_left
        self.budget = left(state, wizard) if goes_on else 0
        in_reach = self._destinations(self.budget)
        self._is_hemmed_in = in_reach.bit_count() <= self.budget
        self.runnable = self._short_of_a_halt(in_reach)
        walk = min(self.budget, walk_left(state, wizard))
        self.walkable = self.runnable & self._destinations(walk)

    def plans(self) -> Work[list[Plan]]:
        outlook, landings = self.outlook, self._landings()
        standing = wizard_scores(outlook, self.runnable | union(landings), self.sightings)
        yield
        on_the_way, scores = self._on_the_way(), ScoreMap(self.runnable)
        for square in scores:
            scores[square] = on_the_way[square] + standing[square]
        yield
        plans = yield from with_actions(outlook, self.wizard, scores, self.walkable)
        yield
        if landings:
            for start in self._best_squares(self.walkable, on_the_way, ties_to_last=False):
                plans.append(self._teleporting(start, landings, on_the_way, standing))
                yield
        if outlook.weights.shifts_tried and not why_no_shift(self.state, self.wizard):
            plans += yield from self._shifting(on_the_way)
        return plans

    def _destinations(self, steps: int) -> Mask:
        anywhere = destinations(self.outlook, self.wizard, steps)
        if anywhere == 1 << self.wizard.at:
            return anywhere
        # It wades only if there is hardly anywhere else to go.
        dry = anywhere & shifts.unhalted_reach(self.outlook, steps, self.sightings)
        return dry if dry.bit_count() > steps else anywhere

    def _short_of_a_halt(self, area: Mask) -> Mask:
        """The part of an area that the usual path gets to before a discovery ends the move."""
        here, ground = self.wizard.at, self.outlook.ground
        halts = self.halts & reach.walk(1 << here, ground, self.budget)
        for to in zones.squares(area) if halts else ():
            path = best_path(self.state, self.wizard, here, to, self.budget) or ()
            if halts & mask_of(path[:-1]):
                area ^= 1 << to
        return area

    def _on_the_way(self) -> ScoreMap:
        """What it finds by going to each square, less what the way there costs."""
        scores = ScoreMap(self.runnable)
        for seen, price in self.sightings:
            scores.add(seen, price)
        if self.state.ruleset.classic and self.budget:
            steps = zones.steps_from(1 << self.wizard.at, self.outlook.ground)
            for square, found in scores.items():
                scores[square] += _STEP_KEPT * (self.budget - steps[square]) if found > 0 else 0
        charge_for_the_way(self.outlook, self.wizard, scores, self.budget)
        return scores

    def _landings(self) -> list[Mask]:
        """The landing squares round each block, or none if a teleport is not worth weighing."""
        weights = self.outlook.weights
        if weights.teleport_above is None or why_no_teleport(self.state, self.wizard):
            return []
        has_cause = weights.roams or self._is_hemmed_in or self.outlook.danger(self.wizard)
        return list(landing_squares(self.state).values()) if has_cause else []

    def _best_squares(self, area: Mask, worths: ScoreMap, *, ties_to_last: bool) -> list[Square]:
        """The best square, and then the best few that show other markers."""
        here, parts = self.wizard.at, [area]
        for seen, _ in self.sightings:
            parts = zones.split(parts, seen)

        def rank(square: Square) -> tuple[int, bool, int]:
            return worths[square], square == here, square if ties_to_last else -square

        bests = sorted([max(zones.squares(part), key=rank) for part in parts], key=rank)
        return bests[::-1][: self.outlook.weights.variations]

    def _teleporting(
        self, start: Square, landings: list[Mask], on_the_way: ScoreMap, standing: ScoreMap
    ) -> Plan:
        """The plan to teleport from `start`, at the mean worth of its landings."""
        worths = ScoreMap(standing.area)
        worths.update(standing)
        for seen, price in self.sightings:
            worths.add(seen, 0 if seen >> start & 1 else price)
        means = [
            sum([worths[s] for s in zones.squares(rim)]) // rim.bit_count() for rim in landings
        ]
        hoped = sum(means) // len(means) - (self.outlook.weights.teleport_above or 0)
        return Plan(on_the_way[start] + hoped, start, RatedAction(0, Teleport(), []))

    def _shifting(self, on_the_way: ScoreMap) -> Work[list[Plan]]:
        outlook, weights = self.outlook, self.outlook.weights
        slides, plans, gains = shifts.promising(outlook, self.walkable), [], {}
        yield
        if weights.ambushing:
            for slide, gain in (yield from ambushes(outlook, self.walkable)):
                gains[slide.action] = gain * weights.ambushing // 100
                slides += [] if slide in slides else [slide]
        worth_before = shifts.maze_worth(outlook) if slides else 0
        for slide in slides:
            yield
            terrain = shifts.maze_after(self.state.terrain, slide.action)
            after = outlook.reshaped(terrain, slide.stands)
            scores = shifts.scores_after(outlook, after, slide.stands, worth_before)
            for square in scores:
                scores[square] += on_the_way[square]
            more = gains.get(slide.action, 0) - weights.shift_above
            for to in self._best_squares(scores.area, scores, ties_to_last=True):
                plans.append(Plan(scores[to] + more, to, RatedAction(0, slide.action, [])))
        return plans
