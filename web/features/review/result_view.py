"""The dialog that says who won."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import suppress

from web.browser import dom
from web.browser.bundles import needs
from web.features.review.rematch import what_changes
from web.storage.seats import Seats
from web.storage.session import skipped_history
from wizardduel.game.game import Game
from wizardduel.model.actions import IllegalAction


@needs("review")
def show_result(game: Game, seats: Seats, is_by_link: bool, is_wanted: Callable[[], bool]) -> None:
    """Open the dialog. A resumed duel is replayed first, in slices, for its summary."""

    def build_and_show() -> Iterator[None]:
        from web.features.review.result import result_panel

        yield
        earlier = []
        with suppress(IllegalAction):
            for played in skipped_history(game):
                earlier.append(played)
                yield
        if not is_wanted():
            return
        story = yield from result_panel(game, seats, earlier)
        if is_wanted():
            dom.fill("victory-story", story)
            dom.by_id("victory-send").hidden = not is_by_link
            dom.fill("rematch-about", what_changes(game.setup, seats))
            dom.open_dialog("victory")
            dom.ignore_double_tap("victory")

    dom.in_slices(build_and_show())
