"""Playing the computer's seats at a pace that a person can follow.

It thinks about its next action while the board shows its last, and plays once the board has been
still for a moment.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Protocol

from web.browser.bundles import needs
from web.browser.gradual_import import COMPUTER_MODULES, import_gradually
from web.storage.preferences import SPEEDS
from web.storage.seats import TWO_PEOPLE, Seats
from wizardduel.base.rng import Rng
from wizardduel.game.game import Game
from wizardduel.model.actions import Action
from wizardduel.model.state import State

_PAUSE_SECONDS = 0.45
_RETRY_SECONDS = 0.25
_SLICE_SECONDS = 0.008


class Clock(Protocol):
    """The timers that the computer player needs: `dom` in the page, and a fake in tests."""

    def now(self) -> float: ...
    def later(self, seconds: float, work: Callable[[], object]) -> None: ...
    def in_slices(self, work: Iterator[None], seconds: float) -> None: ...
    def report_time(self, name: str, seconds: float) -> None: ...


class _Decision:
    """One action in the making. Whatever waits on a decision that has been dropped does nothing."""

    action: Action | None = None
    has_waited = False
    is_wanted_now = False


class ComputerPlayer:
    """Thinks in slices for the computer's seats, and plays each action when it is due.

    `play` must lead to `position_changed`. While `may_play` says no, the action waits.
    """

    def __init__(
        self, clock: Clock, play: Callable[[Action], None], may_play: Callable[[], bool]
    ) -> None:
        self.speed = SPEEDS[0]
        self.is_paused = False
        self._clock = clock
        self._play = play
        self._may_play = may_play
        self._game: Game | None = None
        self._seats = TWO_PEOPLE
        self._decision: _Decision | None = None
        self._script: Callable[[], Action | None] | None = None

    def start(
        self,
        game: Game,
        seats: Seats,
        *,
        is_paused: bool = False,
        script: Callable[[], Action | None] | None = None,
    ) -> None:
        """A lesson's `script` takes the place of thought."""
        self._game, self._seats, self.is_paused, self._script = game, seats, is_paused, script
        self.position_changed()

    def stop(self) -> None:
        self._game = self._decision = None

    def position_changed(self) -> None:
        self._decision = None
        state = self._game.state if self._game else None
        if state and state.winner is None and (level := self._seats.level(state.decider)):
            self._decision = _Decision()
            if self._script:
                self._decision.action = self._script()
            else:
                self._start_thinking(self._decision, level, state)

    def board_is_still(self) -> None:
        def end_the_wait(decision: _Decision) -> None:
            decision.has_waited = True
            self._play_if_due(decision)

        if decision := self._decision:
            self._clock.later(_PAUSE_SECONDS / self.speed, lambda: end_the_wait(decision))

    @property
    def next_speed(self) -> int:
        return SPEEDS[(SPEEDS.index(self.speed) + 1) % len(SPEEDS)]

    def pause(self) -> None:
        self.is_paused = True

    def resume(self) -> None:
        self.is_paused = False
        self._play_soon()

    def step(self) -> None:
        """Play one action as soon as it is decided, and then stay paused."""
        self.is_paused = True
        if self._decision:
            self._decision.is_wanted_now = True
            self._play_soon()

    @needs("computer")
    def _start_thinking(self, decision: _Decision, level: str, state: State) -> None:
        def decide() -> Iterator[None]:
            yield from import_gradually(*COMPUTER_MODULES)
            from wizardduel.ai.players import PLAYERS, think

            # The levels use no dice of their own, so a reload cannot change what they play.
            thinking = think(PLAYERS[level], state, Rng.from_seed("page", "player"))
            seconds = 0.0
            while decision is self._decision and decision.action is None:
                began = self._clock.now()
                try:
                    next(thinking)
                except StopIteration as finished:
                    decision.action = finished.value
                seconds += self._clock.now() - began
                yield
            if decision is self._decision:
                self._clock.report_time(f"thought {level} {state.clock} {state.decider}", seconds)
                self._play_soon()

        self._clock.in_slices(decide(), _SLICE_SECONDS)

    def _play_soon(self, seconds: float = 0) -> None:
        """In a task of its own, which a slice of thought has not already used up."""
        if decision := self._decision:
            self._clock.later(seconds, lambda: self._play_if_due(decision))

    def _play_if_due(self, decision: _Decision) -> None:
        is_due = decision.is_wanted_now or (decision.has_waited and not self.is_paused)
        if decision is not self._decision or decision.action is None or not is_due:
            return
        if not self._may_play():
            self._play_soon(_RETRY_SECONDS)
        # Asking may have brought in another tab's newer position.
        elif decision is self._decision:
            self._play(decision.action)
