"""The dialog that says who won."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import suppress

from web import dom
from web.play.controller import Controller
from web.saves.unread import unread_history
from web.words.standing import verdict
from wizardduel.model.actions import IllegalAction


def show_verdict(controller: Controller, is_wanted: Callable[[], bool]) -> None:
    """Its figures cover the whole duel, so one that was resumed is replayed first, in slices."""

    def count_up() -> Iterator[None]:
        earlier = []
        with suppress(IllegalAction):
            for played in unread_history(controller.game):
                earlier.append(played)
                yield
        if is_wanted():
            dom.fill("victory-story", verdict(controller.game, controller.seats, earlier))
            dom.by_id("victory-send").hidden = not controller.is_by_link
            dom.open_dialog("victory")
            dom.ignore_double_tap("victory")

    dom.in_slices(count_up())
