"""Saving and resuming the open game."""

from __future__ import annotations

import os
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import TYPE_CHECKING

from web.storage.save_store import Save, SaveEntry, SaveStore, new_id
from web.storage.seats import TWO_PEOPLE, Seats, duel_title
from wizardduel.game.game import Game, Played
from wizardduel.game.replay import Replay
from wizardduel.game.setup import NewDuel
from wizardduel.game.snapshots import resume, take_snapshot
from wizardduel.game.turns import recent_turns
from wizardduel.model.actions import Action
from wizardduel.model.units import other_side

if TYPE_CHECKING:
    from web.storage.owned_session import Owner


def _new_duel_id() -> str:
    """Short, since every link carries it, and only duels with one setup have to be told apart."""
    return os.urandom(4).hex()


class Session:
    """A game that is open, and the save to which it is written.

    A new duel gets a `duel_id` of its own. One that came from elsewhere brings its id, or "".
    Only a duel that was begun on this device has a `result_id`, under which its ending counts.
    Only an `OwnedSession` has an `owner`.
    """

    owner: Owner | None = None

    def __init__(
        self,
        saves: SaveStore,
        game: Game,
        seats: Seats = TWO_PEOPLE,
        *,
        seat: int = 0,
        opened_from: str = "",
        duel_id: str | None = None,
    ) -> None:
        self.id = new_id()
        self.game = game
        self.seats = seats
        self.seat = seat
        self.opened_from = opened_from
        self.duel_id = _new_duel_id() if duel_id is None else duel_id
        self.rematch_id = self.result_id = ""
        self.follow_ons: set[int] = set()
        self._saves = saves
        self._last_seen: str | None = None
        self._snapshot: tuple[Game | None, int, str] = (None, 0, "")

    @classmethod
    def resume(cls, saves: SaveStore, entry: SaveEntry) -> Session:
        """Raises `ValueError` if the save is damaged, and leaves it as it is."""
        save = entry.save
        if save is None:
            raise ValueError(entry.problem)
        game = resume(save.record, save.snapshot)
        session = cls(
            saves,
            game,
            save.seats,
            seat=save.seat,
            opened_from=save.opened_from,
            duel_id=save.duel_id,
        )
        session.rematch_id, session.result_id = save.rematch_id, save.result_id
        if game.skipped:
            session._snapshot = (game, 0, save.snapshot)
        with suppress(ValueError):
            session.follow_ons = set(map(int, save.follow_ons.split()))
        session.id, session._last_seen = entry.id, entry.text
        return session

    @property
    def sides(self) -> tuple[int, ...]:
        """Those that people play on this device."""
        return (self.seat,) if self.seat else self.seats.people

    @property
    def is_stale(self) -> bool:
        """Whether another tab has saved over what this one last saw."""
        return self._saves.text(self.id) not in (None, self._last_seen)

    def caught_up(self) -> Session:
        """The duel as another tab has left it. Raises `ValueError` if it cannot be read."""
        entry = self._saves.entry(self.id)
        return Session.resume(self._saves, entry) if entry else self

    @property
    def is_at_stake(self) -> bool:
        """Whether the duel counts and is unfinished, so that no hint or copy is to be offered."""
        return self.owner is not None and self.game.state.winner is None and self.owner.counts()

    def why_not(self, actions: Sequence[Action]) -> str | None:
        """Why this duel does not allow actions that the rules do."""
        return None

    def change_players(self, seats: Seats) -> None:
        """After the first turn, the ending is no longer one player's against one level."""
        if seats != self.seats and self.game.state.clock > 1:
            self.result_id = ""
        self.seats = seats

    def send_to_a_friend(self) -> None:
        """Play on by link. The friend has the next move, unless it finishes a turn begun here."""
        replay, decider = Replay(self.game), self.game.state.decider
        has_begun = 0 < replay.after_last_decision_of(decider) == replay.last
        self.seat = decider if has_begun else other_side(decider)
        self.duel_id = self.duel_id or _new_duel_id()

    def save(self) -> None:
        """If another tab got there first, both versions are kept. May raise `StorageRefused`."""
        if self.is_stale:
            self.id = new_id()
        state = self.game.state
        text = Save(
            record=self.game.record(),
            title=duel_title(state, self.seats),
            status=self._status(),
            is_over=state.winner is not None,
            saved_at=int(time.time() * 1000),
            seat=self.seat,
            opened_from=self.opened_from,
            snapshot="" if state.winner else self._turn_snapshot(),
            players=self.seats.text(),
            duel_id=self.duel_id,
            rematch_id=self.rematch_id,
            follow_ons=" ".join(map(str, sorted(self.follow_ons))),
            result_id=self.result_id,
        ).text()
        self._last_seen = text
        self._saves.put(self.id, text)

    def _turn_snapshot(self) -> str:
        """Of the start of the last turn, so that a resumed duel can still show that turn."""
        game = self.game
        starts = [turn.start for turn in islice(recent_turns(game), 2)]
        place = game, starts[-1] if starts else 0
        if place != self._snapshot[:2]:
            self._snapshot = (*place, take_snapshot(*place))
        return self._snapshot[2]

    def _status(self) -> str:
        state, setup = self.game.state, self.game.setup
        if isinstance(state.winner, int):
            standing = f"{state.names[state.winner - 1]} won in round {state.round}"
        elif state.winner:
            standing = f"Drawn in round {state.round}"
        else:
            standing = f"Round {state.round}, {state.names[state.decider - 1]} to play"
        board = f" on “{setup.board.seed[:40]}”" if isinstance(setup, NewDuel) else ""
        return f"{standing}{board}{', by link' if self.seat else ''}"


def skipped_history(game: Game) -> Iterator[Played]:
    """Replay the early history that a game resumed from a snapshot has left unread.

    Raises `IllegalAction` if the rules have since changed.
    """
    if not game.history[0].events:
        twin = Game(game.setup)
        yield twin.history[0]
        for action in game.skipped:
            twin.play(action)
            yield twin.history[-1]
