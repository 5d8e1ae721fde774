"""The review of one game: what has been worked out so far, and which turn is on show."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache

from wizardduel.analysis.winning.chance import win_chance
from wizardduel.base.odds import CERTAIN, Chance
from wizardduel.base.value import Value
from wizardduel.base.work import Work
from wizardduel.game.game import Game
from wizardduel.model.actions import IllegalAction
from wizardduel.model.units import SIDES, other_side
from wizardduel.review.reviewing import ReviewedTurn, costliest, review_turn, turn_spans

_GAMES_KEPT = 32
# The share of the progress bar that the chances take. The rest is for luck and errors.
_CHANCES_SHARE = 0.05


class Outline(Value):
    """The little that is known of a turn before it is reviewed, with side 1's chances."""

    round: int
    side: int
    before: Chance
    after: Chance


class Findings:
    """All that is known of a game's turns, by their place among its `turn_spans`."""

    def __init__(self) -> None:
        self.outlines: list[Outline] = []
        self.reviewed: dict[int, ReviewedTurn] = {}


@lru_cache(maxsize=_GAMES_KEPT)
def findings_for(record: str) -> Findings:
    """So that a game is worked out only once in a visit, however it is opened."""
    return Findings()


def with_whole_history(game: Game) -> Work[Game]:
    """Replay what a resumed game has left unread. If the rules have changed, that stays unread."""
    if game.history[0].events:
        return game
    whole = Game(game.setup)
    try:
        for action in game.notation():
            whole.play(action)
            yield
    except IllegalAction:
        return game
    return whole if whole.checksum() == game.checksum() else game


class Review:
    """`sides` are those whose turns may be studied, and all is told as `side` would see it.

    `place` is that of the turn on show, and is `ending` for the last position.
    """

    def __init__(self, game: Game, sides: tuple[int, ...], findings: Findings) -> None:
        self.game, self.sides = game, sides
        self.outlines, self.reviewed = findings.outlines, findings.reviewed
        self.spans = turn_spans(game)
        self.place = self.ending = len(self.spans)
        # A loser has more to learn.
        self.side = min(sides, key=lambda side: side == game.state.winner)

    @property
    def is_done(self) -> bool:
        return len(self.reviewed) == self.ending

    @property
    def progress(self) -> float:
        done = _CHANCES_SHARE * len(self.outlines) + (1 - _CHANCES_SHARE) * len(self.reviewed)
        return done / self.ending if self.ending else 1

    @property
    def turns(self) -> list[ReviewedTurn]:
        return list(self.reviewed.values())

    def chances(self, place: int) -> tuple[Chance, Chance]:
        """The `side`'s chance to win before and after a turn that has its outline."""
        turn = self.outlines[place]
        if self.side == SIDES[0]:
            return turn.before, turn.after
        return CERTAIN - turn.before, CERTAIN - turn.after

    def costliest(self) -> list[int]:
        """The places of the `side`'s costliest turns so far."""
        places = {turn.start: place for place, turn in self.reviewed.items()}
        return [places[turn.start] for turn in costliest(self.turns, self.side)]

    def go_to(self, place: int) -> None:
        """A turn that has no outline yet cannot be shown, so the nearest that has is."""
        place, known = max(0, min(self.ending, place)), len(self.outlines)
        if known <= place < self.ending:
            place = known - 1 if known else self.ending
        self.place = place

    def change_side(self) -> None:
        if other_side(self.side) in self.sides:
            self.side = other_side(self.side)

    @property
    def may_try_again(self) -> bool:
        return self.place < self.ending and self.outlines[self.place].side in self.sides

    def game_to_try_again(self) -> Game:
        """A game of its own, at the start of the turn on show."""
        game, (start, _) = self.game, self.spans[self.place]
        again = Game.midway(game.setup, game.state_after(0), game.history[:1], game.skipped)
        again.fast_forward(played.action for played in game.history[1 : start + 1] if played.action)
        return again

    def work(self) -> Iterator[None]:
        """Work out whatever is not yet known, a little at a time: first every chance."""
        yield from self._outline_turns()
        waiting = sorted(range(self.ending), key=self._urgency)
        while waiting:
            is_asked_for = self.place < self.ending and self.place not in self.reviewed
            place = self.place if is_asked_for else waiting.pop()
            if place not in self.reviewed:
                self.reviewed[place] = yield from review_turn(self.game, *self.spans[place])
            yield

    def _urgency(self, place: int) -> tuple[bool, int]:
        """The side's own turns come first, and of those the likeliest to hold a mistake."""
        before, after = self.chances(place)
        is_own = self.outlines[place].side == self.side
        return is_own, before - after if is_own else abs(before - after)

    def _outline_turns(self) -> Iterator[None]:
        game, left = self.game, self.spans[len(self.outlines) :]
        if not left:
            return
        walker = Game.midway(game.setup, game.state_after(left[0][0]), [])
        chance = win_chance(walker.state, SIDES[0])
        for start, end in left:
            opening, before = walker.state, chance
            for played in game.history[start + 1 : end + 1]:
                yield
                if played.action:
                    walker.play(played.action)
            chance = win_chance(walker.state, SIDES[0])
            self.outlines.append(Outline(opening.round, opening.turn, before, chance))
