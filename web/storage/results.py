"""How duels against the computer ended: one entry each, so that none can be counted twice."""

from __future__ import annotations

import time

from web.storage.entries import entry_text, fields_of, parsed_unless_newer
from web.storage.save_store import Store, ids_in
from web.storage.session import Session
from wizardduel.ai.levels import LEVELS
from wizardduel.base.value import Value
from wizardduel.game.setup import NewDuel
from wizardduel.model.units import other_side

WIN, LOSS, DRAW = OUTCOMES = ("win", "loss", "draw")

PREFIX = "result:"
_LOSSES_TO_STEP_DOWN = 3


class Result(Value):
    """One duel's `outcome` for the person who played it against this `level`."""

    ended_at: int  # milliseconds since 1970
    level: str
    outcome: str

    def text(self) -> str:
        return entry_text(**fields_of(self))

    @classmethod
    def from_text(cls, text: str) -> Result:
        """A `ValueError` names the cause."""
        match parsed_unless_newer("the result", text):
            case {"format": 1, "ended_at": int(at), "level": str(level), "outcome": outcome} if (
                level in LEVELS and outcome in OUTCOMES
            ):
                return cls(at, level, outcome)
        raise ValueError("the result is damaged")


class Results(Value):
    """All that a device holds, earliest first. Entries that are `unreadable` are left alone."""

    readable: tuple[Result, ...]
    unreadable: int

    @classmethod
    def read(cls, store: Store) -> Results:
        readable, unreadable = [], 0
        for result_id in sorted(ids_in(store, PREFIX)):
            try:
                readable.append(Result.from_text(store.read(PREFIX + result_id) or ""))
            except ValueError:
                unreadable += 1
        return cls(tuple(sorted(readable, key=lambda result: result.ended_at)), unreadable)

    def against(self, level: str) -> list[int]:
        """How many there are of each of the `OUTCOMES`."""
        outcomes = [result.outcome for result in self.readable if result.level == level]
        return [outcomes.count(outcome) for outcome in OUTCOMES]

    def suggested_level(self) -> str:
        """A win leads to the level above, and a run of losses to the one below."""
        levels, rung, losses = list(LEVELS), 0, 0
        for result in self.readable:
            played = levels.index(result.level)
            if result.outcome == WIN and played >= rung:
                rung, losses = min(played + 1, len(levels) - 1), 0
            elif played == rung:
                losses = losses + 1 if result.outcome == LOSS else 0
                if losses == _LOSSES_TO_STEP_DOWN:
                    rung, losses = max(rung - 1, 0), 0
        return levels[rung]

    def level_after(self, result: Result) -> str | None:
        """The suggested level, if it is harder after a win or easier after a loss."""
        levels, suggested = list(LEVELS), self.suggested_level()
        step = levels.index(suggested) - levels.index(result.level)
        return suggested if step and result.outcome == (WIN if step > 0 else LOSS) else None


def result_of(session: Session) -> Result | None:
    """None unless it is over, and one person has played it here from the start against a level."""
    game, people = session.game, session.seats.people
    winner, is_on_a_new_board = game.state.winner, isinstance(game.setup, NewDuel)
    level = session.seats.level(other_side(people[0])) if people else None
    if not (winner and level and session.result_id and is_on_a_new_board):
        return None
    outcome = DRAW if isinstance(winner, str) else WIN if winner in people else LOSS
    return Result(int(time.time() * 1000), level, outcome)


def keep_result(store: Store, session: Session) -> None:
    """The first ending of a duel stands. May raise `StorageRefused`."""
    name = PREFIX + session.result_id
    if (result := result_of(session)) and store.read(name) is None:
        store.write(name, result.text())
