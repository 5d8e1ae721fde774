"""The Hint button: a lesson knows its answer, and otherwise the computer thinks of one."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from web.browser import dom
from web.browser.bundles import needs
from web.features.duel.controller import DuelController
from web.features.duel.players import Coach
from wizardduel.model.actions import Action, IllegalAction
from wizardduel.model.state import State


class HintButton:
    """Fetches a hint, from the lesson or from the computer.

    `on_advice` hears the computer's hint, unless it has been cancelled by then.
    """

    def __init__(self, on_advice: Callable[[Sequence[Action]], object]) -> None:
        self._on_advice = on_advice
        self._job: object = None

    @property
    def is_thinking(self) -> bool:
        return self._job is not None

    def ask(self, controller: DuelController, coach: Coach | None) -> None:
        if reason := controller.players.why_no_hint() or controller.referee(()):
            raise IllegalAction(reason)
        if coach is None:
            self._job = object()
            self._start_thinking(self._job, controller.state)
        elif actions := coach.hint():
            controller.suggest(actions)

    def cancel(self) -> None:
        self._job = None

    @needs("computer")
    def _start_thinking(self, job: object, state: State) -> None:
        def think() -> Iterator[None]:
            from web.features.duel.hints import hint_for

            thinking = hint_for(state)
            try:
                while job is self._job:
                    yield next(thinking)
            except StopIteration as finished:
                dom.later(0, partial(self._advise, job, finished.value))

        dom.in_slices(think())

    def _advise(self, job: object, actions: Sequence[Action]) -> None:
        if job is self._job:
            self._on_advice(actions)
