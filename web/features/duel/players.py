"""Who plays a duel, any lesson that guides them, and why a button is greyed out."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Protocol

from web.browser.share_link import ShareLink
from web.features.duel.tools import RUN, SHIFT, TELEPORT
from web.storage.seats import Seats
from web.text.names import player
from wizardduel.analysis.approaches import unused_minions
from wizardduel.analysis.creature import CreatureView
from wizardduel.analysis.diceless import NO_TELEPORT, DicelessState
from wizardduel.analysis.listings import actions_of
from wizardduel.game.game import Game
from wizardduel.model.actions import Action, Shift
from wizardduel.model.state import State
from wizardduel.model.units import Unit


class Players:
    """Who plays each side of a game. `sides` are those that people play on this device."""

    def __init__(
        self, game: Game, sides: tuple[int, ...], seats: Seats, *, is_at_stake: bool = False
    ) -> None:
        self.game = game
        self.sides = sides
        self.seats = seats
        self._is_at_stake = is_at_stake

    @property
    def state(self) -> State:
        return self.game.state

    @property
    def own_side(self) -> int:
        """The side that "my wizard" means."""
        return self.sides[0] if len(self.sides) == 1 else self.state.decider

    @property
    def is_replay(self) -> bool:
        return not self.sides and not self.seats.has_computer

    @property
    def is_by_link(self) -> bool:
        return len(self.sides) == 1 and not self.seats.has_computer

    @property
    def is_computers_move(self) -> bool:
        return self.state.winner is None and self.seats.level(self.state.decider) is not None

    def can_play(self, unit: Unit | None) -> bool:
        """Whether the piece is for someone at this device to use now."""
        return unit is not None and unit.side == self.state.turn and not self.why_waiting()

    def why_locked(self) -> str | None:
        state = self.state
        if self.is_replay:
            return "This is a replay, so no moves can be made."
        if state.winner is not None:
            return "The duel is over."
        if self.is_computers_move:
            return f"It is {player(state, state.decider)}’s move, and the computer makes it."
        if state.decider not in self.sides:
            return f"It is {player(state, state.decider)}’s move. Send them the link."
        return None

    def why_waiting(self) -> str | None:
        state = self.state
        if reason := self.why_locked():
            return reason
        return f"{player(state, state.decider)} must choose first." if state.question else None

    def why_no_undo(self) -> str | None:
        if reason := self.why_locked() or self.game.why_no_undo():
            return reason
        is_computers_turn = self.seats.level(self.state.turn)
        return "The computer’s moves cannot be taken back." if is_computers_turn else None

    def why_no_hint(self) -> str | None:
        counts = "This duel counts, so there are no hints. Its review comes afterwards."
        return self.why_locked() or (counts if self._is_at_stake else None)

    def why_no_planning(self) -> str | None:
        """Why the page may not plan moves for the minions."""
        in_a_puzzle = "In a puzzle, the minions’ moves are yours to find."
        return in_a_puzzle if isinstance(self.state, DicelessState) else self.why_waiting()

    def why_no_orders(self) -> str | None:
        state = self.state
        if (reason := self.why_no_planning()) or unused_minions(state):
            return reason
        if not state.minions(state.turn):
            return "You have no minions yet. Open a marker to find one."
        if (actor := state.scheduler.actor(state)) and actor.is_wizard:
            return "It is your wizard’s go. A minion takes orders when its own go comes."
        return "No minion is left to give orders to this turn."

    def why_no_tool(self, tool: str) -> str | None:
        if reason := self.why_waiting():
            return reason
        state = self.state
        wizard = state.units[state.turn]
        view = CreatureView(state, wizard)
        if tool == RUN:
            acted = f"{player(state, state.turn)} has acted, so can only walk."
            return view.why_not("move") or (acted if wizard.acted else None)
        if tool == TELEPORT:
            return NO_TELEPORT if isinstance(state, DicelessState) else view.why_not("teleport")
        if tool == SHIFT and not any(isinstance(a, Shift) for a in actions_of(state, wizard)):
            return view.why_not("shift") or "No block in sight has room to slide."
        return None


class Coach(Protocol):
    """A lesson's or a puzzle's game, what it waits for, its hints, and the rival's replies."""

    link: ShareLink

    @property
    def game(self) -> Game: ...

    def awaited(self) -> list[Action]: ...

    def hint(self) -> Sequence[Action]: ...

    def reply(self) -> Action | None: ...

    def why_not(self, actions: Sequence[Action]) -> str | None: ...
