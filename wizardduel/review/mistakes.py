"""What a turn gave away, by its plan, by an answer to a question, or by resigning."""

from __future__ import annotations

from wizardduel.ai.effort import REVIEW
from wizardduel.ai.lines import line_from
from wizardduel.ai.turn_search import TurnSearch
from wizardduel.ai.whole_turns import ended
from wizardduel.analysis.winning.chance import chances_by_option
from wizardduel.base.odds import CERTAIN, Chance, part_of
from wizardduel.base.value import Value
from wizardduel.base.work import Work
from wizardduel.model.actions import Action, Choose, End, OfferDraw
from wizardduel.model.state import State
from wizardduel.model.units import other_side
from wizardduel.review.reasons import share_won, why_better, why_choose, why_play_on

# Smaller differences are within what the judgement itself gets wrong.
_LEAST_FOR_A_PLAN, _LEAST_FOR_A_CHOICE = CERTAIN // 100, CERTAIN // 40
# With a smaller chance than this, resigning is no mistake.
_WORTH_PLAYING_ON = CERTAIN // 20


class Mistake(Value):
    """The chance to win that was given away, the turn to play instead, and why."""

    error: Chance = 0
    better: tuple[Action, ...] = ()
    why: str = ""


def poor_plan(
    opening: State, actions: list[Action], ending: State, without_luck: Chance
) -> Work[Mistake]:
    """Compare the turn with the search's best. It gets the kinder of two estimates.

    One imagines it as the search would, which wrongs a player who adapted to the dice. The other
    is what came of it less its luck, which is only roughly known.
    """
    if opening.question:
        return Mistake()
    search, line = TurnSearch(REVIEW), line_from(opening)
    for action in actions:
        if not isinstance(action, Choose | End | OfferDraw):
            line = line.after(action)
            yield
    played, best = (yield from ended(line)), (yield from search.best_turn(opening))
    ambush = yield from search.ambush_cost(played.line)
    error = best.chance - max(0, max(played.chance, without_luck) - ambush)
    if End() not in actions:
        # Its wizard died on the way, so it answers for that risk, and not for what was left undone.
        error = min(error, part_of(best.chance, share_won(played.line, other_side(line.side))))
    if error < _LEAST_FOR_A_PLAN or best.line.actions == played.line.actions:
        return Mistake()
    why = yield from why_better(best.line, played.line, ambush, opening, ending)
    return Mistake(error, best.line.actions, why)


def poor_choice(state: State, earlier: list[Action], choice: Choose) -> Work[Mistake]:
    """`earlier` holds the turn's actions up to the question."""
    if (question := state.question) is None:
        return Mistake()
    chances = yield from chances_by_option(state, question, question.side)
    best = max(chances, key=chances.__getitem__)
    if (error := chances[best] - chances[choice.option]) < _LEAST_FOR_A_CHOICE:
        return Mistake()
    why = why_choose(state, question, best, choice.option)
    return Mistake(error, (*earlier, Choose(best)), why)


def giving_up(opening: State, chance: Chance) -> Work[Mistake]:
    """Resigning gives away whatever chance there was."""
    if opening.question or chance < _WORTH_PLAYING_ON:
        return Mistake()
    best = yield from TurnSearch(REVIEW).best_turn(opening)
    return Mistake(chance, best.line.actions, why_play_on(opening, chance))
