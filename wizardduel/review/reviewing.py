"""The review of a game, turn by turn."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

from wizardduel.analysis.winning.chance import win_chance_in_pieces
from wizardduel.base.odds import CERTAIN, Chance
from wizardduel.base.value import Value
from wizardduel.base.work import Work
from wizardduel.game.game import Game
from wizardduel.model.actions import Choose, End, Resign
from wizardduel.model.events import GoBegan, TurnBegan
from wizardduel.model.units import SIDES, other_side
from wizardduel.review.luck import luck_of
from wizardduel.review.mistakes import Mistake, giving_up, poor_choice, poor_plan
from wizardduel.rules import core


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
    before = yield from win_chance_in_pieces(opening, side)
    actions = [played.action for played in game.history[start + 1 : end + 1] if played.action]
    for count, action in enumerate(actions):
        if isinstance(action, Choose) and state.decider == side:
            mistakes.append((yield from poor_choice(state, actions[:count], action)))
        after, events = core.apply(state, action)
        luck += yield from luck_of(state, action, after, events, side)
        state = after
    reached = yield from win_chance_in_pieces(state, side)
    # A turn that was cut short, by a win, a draw or the record's end, has no plan to fault.
    if Resign() in actions and not reached:
        mistakes.append((yield from giving_up(opening, before + luck)))
    elif state.winner == other_side(side) or (End() in actions and state.winner != side):
        mistakes.append((yield from poor_plan(opening, actions, state, reached - luck)))
    worst = max(mistakes, key=lambda mistake: mistake.error)
    first_sides = before if side == SIDES[0] else CERTAIN - before
    return ReviewedTurn(opening.round, side, start, end, first_sides, reached - before, luck, worst)
