"""The history: lines are only added or taken back, so that a screen reader hears each once."""

from __future__ import annotations

from web import dom
from web.words.story import story_of
from wizardduel.game.game import Game, Played


class HistoryPanel:
    def __init__(self) -> None:
        self._element = dom.by_id("history")
        self._told: list[Played] = []

    def clear(self) -> None:
        self._element.replaceChildren()
        self._told = []

    def show(self, game: Game) -> None:
        told, history = self._told, game.history
        while told and (len(told) > len(history) or told[-1] is not history[len(told) - 1]):
            told.pop()
            self._element.lastElementChild.remove()
        if untold := history[len(told) :]:
            stories = "".join(story_of(game.state, played.events) for played in untold)
            self._element.insertAdjacentHTML("beforeend", stories)
            self._element.scrollTop = self._element.scrollHeight
            told += untold
