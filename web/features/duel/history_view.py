"""The history: lines are only added or taken back, so that a screen reader hears each once."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import chain

from js import ResizeObserver

from web.browser import dom
from web.browser.markup import tag
from web.storage.session import skipped_history
from web.text.history_lines import history_entry
from wizardduel.game.game import Game, Played
from wizardduel.model.actions import IllegalAction
from wizardduel.model.events import Shifted

# A jump of more actions than this has its older part told in the background.
_MOST_TOLD_AT_ONCE = 60


class HistoryPanel:
    """The scrolling list of what has happened in the duel."""

    def __init__(self) -> None:
        self._scroller, self._earlier, self._recent = map(
            dom.by_id, ("history", "earlier", "recent")
        )
        self._told: list[Played] = []
        self._first = 0
        self._job: object = None
        # The window has been turned, or the recap has taken some of its room.
        ResizeObserver.new(dom.callback(lambda *_: self._show_latest())).observe(self._scroller)

    def _show_latest(self) -> None:
        self._scroller.scrollTop = self._scroller.scrollHeight

    def clear(self) -> None:
        self._earlier.replaceChildren()
        self._recent.replaceChildren()
        self._told, self._first, self._job = [], 0, None

    def show(self, game: Game) -> None:
        self._take_back(game.history[self._first :])
        if not self._told or len(game.history) - self._first - len(self._told) > _MOST_TOLD_AT_ONCE:
            self._begin_afresh(game)
        if untold := game.history[self._first + len(self._told) :]:
            stories = "".join(history_entry(game.state, played.events) for played in untold)
            self._recent.insertAdjacentHTML("beforeend", stories)
            self._show_latest()
            self._told += untold

    def retell_shifts(self, game: Game) -> None:
        """The board has turned, and so have their directions. No other recent line is touched."""
        for place, played in enumerate(self._told):
            if any(isinstance(event, Shifted) for event in played.events):
                entry = self._recent.children.item(place)
                entry.outerHTML = str(history_entry(game.state, played.events))
        if self._job:
            self._begin_earlier(game)

    def _take_back(self, history: list[Played]) -> None:
        told = self._told
        while told and (len(told) > len(history) or told[-1] is not history[len(told) - 1]):
            told.pop()
            self._recent.lastElementChild.remove()

    def _begin_afresh(self, game: Game) -> None:
        self.clear()
        self._first = max(0, len(game.history) - _MOST_TOLD_AT_ONCE)
        self._begin_earlier(game)

    def _begin_earlier(self, game: Game) -> None:
        self._job = object()
        if self._first or not game.history[0].events:
            dom.in_slices(self._tell_earlier(game, game.history[: self._first], self._job))

    def _tell_earlier(self, game: Game, history: list[Played], job: object) -> Iterator[None]:
        stories = []
        try:
            for played in chain(skipped_history(game), history):
                stories.append(history_entry(game.state, played.events))
                yield
                if job is not self._job:
                    return
        except IllegalAction:
            stories.append(tag("p.line", "The turns from here on were played under other rules."))
        from_bottom = self._scroller.scrollHeight - self._scroller.scrollTop
        self._earlier.innerHTML = "".join(stories)
        self._scroller.scrollTop = self._scroller.scrollHeight - from_bottom
