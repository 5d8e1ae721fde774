"""The dialog that says who won."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import suppress

from web import dom
from web.play.controller import Controller
from web.play.rematch import swaps_sides
from web.saves.unread import unread_history
from wizardduel.model.actions import IllegalAction


def show_verdict(controller: Controller, is_wanted: Callable[[], bool]) -> None:
    """Its tale covers the whole duel, so one that was resumed is replayed first, in slices."""

    def count_up() -> Iterator[None]:
        # Imported only now, so that the page starts sooner.
        from web.tale.verdict import verdict

        yield
        earlier = []
        with suppress(IllegalAction):
            for played in unread_history(controller.game):
                earlier.append(played)
                yield
        if not is_wanted():
            return
        story = yield from verdict(controller.game, controller.seats, earlier)
        if is_wanted():
            dom.fill("victory-story", story)
            dom.by_id("victory-send").hidden = not controller.is_by_link
            dom.by_id("rematch-about").hidden = not swaps_sides(
                controller.game.setup, controller.seats
            )
            dom.open_dialog("victory")
            dom.ignore_double_tap("victory")

    dom.in_slices(count_up())
