"""The archmage: it plays whole turns out, and judges their ends by the learned chance to win."""

from __future__ import annotations

from wizardduel.ai.answers import answer
from wizardduel.ai.effort import ANSWERS, Effort
from wizardduel.ai.greedy import in_order, plans_for
from wizardduel.ai.lines import Line, line_from
from wizardduel.ai.outlook import Outlook
from wizardduel.ai.whole_turns import WholeTurn, ambush_turns, endings, plain_turns
from wizardduel.analysis.winning.chance import chances_by_option
from wizardduel.base.odds import CERTAIN, Chance, part_of
from wizardduel.base.rng import Rng
from wizardduel.base.work import Work
from wizardduel.model.actions import Action, Choose, End, Teleport
from wizardduel.model.state import Question, State
from wizardduel.model.units import other_side
from wizardduel.rules.markers import PickClass, PickFind


class TurnSearch:
    """A position always gets the same action, so it searches afresh after each one."""

    def __init__(self, effort: Effort) -> None:
        self.effort = effort

    def __call__(self, state: State, rng: Rng) -> Work[Action]:
        outlook, effort = Outlook(state, state.decider, self.effort.weights), self.effort
        if question := state.question:
            return (yield from _answer(outlook, question))
        start = line_from(state)
        if turns := (yield from ambush_turns(start, effort)):
            turns += yield from plain_turns(start, effort)
            return (yield from self._best(turns)).line.actions[0]
        # In every plain turn the minions do the same, so the search can wait for their dice.
        for unit in in_order(outlook):
            plans = yield from plans_for(outlook, unit)
            action = plans[0].first_action(unit)
            if unit.is_wizard and len(plans) > 1:
                best = yield from self._best((yield from endings(start, plans, effort)))
                action = best.line.actions[0]
            if action and action != End():
                return action
        return End()

    def best_turn(self, state: State) -> Work[WholeTurn]:
        """The best way that it finds to play the rest of the turn."""
        start = line_from(state)
        turns = yield from ambush_turns(start, self.effort)
        return (yield from self._best(turns + (yield from plain_turns(start, self.effort))))

    def _best(self, turns: list[WholeTurn]) -> Work[WholeTurn]:
        """The best, once those that are in the running have met the enemy's best answer."""
        effort, answered = self.effort, list[WholeTurn]()
        for turn in self._ranked(turns)[: effort.answered]:
            if answered and turn.chance < max([one.chance for one in answered]) - effort.margin:
                break
            cost = yield from self.ambush_cost(turn.line)
            if effort.heed and not cost:
                cost = (yield from _answers_gain(turn.line, is_ambush=False)) * effort.heed // 100
            answered.append(turn.but(chance=turn.chance - cost))
        return self._ranked(answered)[0]

    def _ranked(self, turns: list[WholeTurn]) -> list[WholeTurn]:
        """A plan's own worth settles what the chance cannot tell apart."""
        most = max([turn.chance for turn in turns])
        # What a step of one in the log-odds does to the chance.
        slope = max(CERTAIN // 100, part_of(most, CERTAIN - most))
        per_thousand = slope * self.effort.trust // 100
        return sorted(turns, key=lambda turn: turn.doubt * per_thousand // 1000 - turn.chance)

    def ambush_cost(self, line: Line) -> Work[Chance]:
        """What to take off a turn's chance for the ambush that it allows."""
        gain = yield from _answers_gain(line, is_ambush=True)
        return max(0, gain) * self.effort.wariness // 100


def _answers_gain(line: Line, *, is_ambush: bool) -> Work[int]:
    """How much more the enemy's best answer of one sort gains than the chance allows for."""
    state, enemy = line.state, other_side(line.side)
    # A teleport has too many landings to follow.
    if state.winner is not None or state.turn != enemy or Teleport() in line.actions:
        return 0
    start = line_from(state)
    turns = yield from (ambush_turns if is_ambush else plain_turns)(start, ANSWERS)
    return max([turn.chance for turn in turns]) - (yield from start.chance(enemy)) if turns else 0


def _answer(outlook: Outlook, question: Question) -> Work[Choose]:
    """Who joins the side is judged by the chance to win, and the rest as the adept would."""
    if not isinstance(question, PickFind | PickClass):
        return (yield from answer(outlook, question))
    chances = yield from chances_by_option(outlook.state, question, question.side)
    return Choose(max(chances, key=chances.__getitem__))
