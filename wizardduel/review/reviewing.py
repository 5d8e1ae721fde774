"""The review of a game, turn by turn."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

from wizardduel.ai.effort import REVIEW
from wizardduel.ai.lines import line_from
from wizardduel.ai.turn_search import TurnSearch
from wizardduel.ai.work import Work
from wizardduel.analysis.winning.chance import chance_after, win_chance
from wizardduel.base.odds import CERTAIN, Chance
from wizardduel.base.value import Value
from wizardduel.game.game import Game
from wizardduel.model.actions import Action, Choose, End, OfferDraw, Resign
from wizardduel.model.events import GoBegan, TurnBegan
from wizardduel.model.state import State
from wizardduel.model.units import SIDES, spoken
from wizardduel.review.luck import luck_of
from wizardduel.review.reasons import why_better
from wizardduel.rules import core
from wizardduel.rules.markers import PickFind
from wizardduel.rules.victory import ConsiderDraw

# A smaller difference is within what the judgement itself gets wrong.
LEAST_ERROR = CERTAIN // 100


class Mistake(Value):
    """What a turn gave away, the turn to play instead, and why."""

    error: Chance = 0
    better: tuple[Action, ...] = ()
    why: str = ""


class ReviewedTurn(Value):
    """The actions after the first `start` of a game's history, up to the first `end`.

    `win_chance` is side 1's as it began. `swing`, `luck` and the error are in the mover's chance.
    """

    round: int
    side: int
    start: int
    end: int
    win_chance: Chance
    swing: int
    luck: int
    mistake: Mistake

    @property
    def decisions(self) -> int:
        """The part of the swing that was not the dice."""
        return self.swing - self.luck

    def to_json(self) -> dict[str, Any]:
        return {
            "round": self.round,
            "side": self.side,
            "win_chance": self.win_chance / CERTAIN,
            "swing": self.swing / CERTAIN,
            "luck": self.luck / CERTAIN,
            "error": self.mistake.error / CERTAIN,
            "better": [str(action) for action in self.mistake.better],
            "why": self.mistake.why,
        }


def turn_spans(game: Game) -> list[tuple[int, int]]:
    """The `start` and `end` of each turn that has an action. Under initiative, of each go."""
    starts = [
        count
        for count, played in enumerate(game.history)
        if any(isinstance(event, TurnBegan | GoBegan) for event in played.events)
    ]
    spans = zip(starts, [*starts[1:], len(game.history) - 1], strict=False)
    return [(start, end) for start, end in spans if end > start]


def review(game: Game) -> Iterator[ReviewedTurn | None]:
    """Each of the `turn_spans` in order, with a None after each small piece of work between."""
    for start, end in turn_spans(game):
        turn = yield from review_turn(game, start, end)
        yield turn


def costliest(turns: Sequence[ReviewedTurn], side: int, most: int = 3) -> list[ReviewedTurn]:
    mistakes = [turn for turn in turns if turn.side == side and turn.mistake.error]
    return sorted(mistakes, key=lambda turn: -turn.mistake.error)[:most]


def review_turn(game: Game, start: int, end: int) -> Work[ReviewedTurn]:
    opening = state = game.state_after(start)
    side, luck, mistakes = opening.turn, 0, [Mistake()]
    actions = [played.action for played in game.history[start + 1 : end + 1] if played.action]
    for count, action in enumerate(actions):
        if isinstance(action, Choose) and state.decider == side:
            mistakes.append(_poor_choice(state, actions[:count], action))
            yield
        after, events = core.apply(state, action)
        luck += yield from luck_of(state, action, after, events, side)
        state = after
    before, reached = win_chance(opening, side), win_chance(state, side)
    yield
    # A turn that was cut short, by a win, a resignation or the record's end, cannot be faulted.
    if state.winner != side and any(isinstance(action, End) for action in actions):
        mistakes.append((yield from _poor_plan(opening, actions, reached - luck)))
    worst = max(mistakes, key=lambda mistake: mistake.error)
    first_sides = before if side == SIDES[0] else CERTAIN - before
    mistake = worst if worst.error >= LEAST_ERROR else Mistake()
    return ReviewedTurn(
        opening.round, side, start, end, first_sides, reached - before, luck, mistake
    )


def _poor_choice(state: State, earlier: list[Action], choice: Choose) -> Mistake:
    question = state.question
    if question is None or isinstance(question, ConsiderDraw):
        return Mistake()
    options = question.options(state)
    chances = {option: chance_after(state, option, question.side) for option in options}
    best = max(chances, key=chances.__getitem__)
    name = question.by_option()[best].name if isinstance(question, PickFind) else best
    why = f"“{spoken(name)}” was the stronger choice."
    return Mistake(chances[best] - chances[choice.option], (*earlier, Choose(best)), why)


def _poor_plan(opening: State, actions: list[Action], without_luck: Chance) -> Work[Mistake]:
    """Compare the turn with the search's best. It gets the kinder of two estimates.

    One imagines it as the search would, which wrongs a player who adapted to the dice. The other
    is what came of it less its luck, which is only roughly known.
    """
    search, line = TurnSearch(REVIEW), line_from(opening)
    for action in actions:
        if not isinstance(action, Choose | End | OfferDraw | Resign):
            line = line.after(action)
            yield
    played, best = (yield from search.judged(line)), (yield from search.best_turn(opening))
    ambush = yield from search.ambush_cost(played.line)
    error = best.chance - max(played.chance, without_luck) + ambush
    if error < LEAST_ERROR or best.line.actions == played.line.actions:
        return Mistake()
    why = yield from why_better(best.line, played.line, ambush)
    return Mistake(error, best.line.actions, why)
