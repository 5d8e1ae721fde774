"""The end screen. The result shows at once beside the board, and the review fills in after it."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import cache
from typing import TYPE_CHECKING

from web.board.view import BoardView
from web.browser import dom
from web.browser.gradual_import import COMPUTER_MODULES, import_gradually
from web.features.review.honours import honours_panel, tally_of
from web.features.review.rematch import what_changes
from web.features.review.result import last_position, result_banner
from web.storage.seats import Seats
from wizardduel.game.game import Game
from wizardduel.model.units import SIDES

if TYPE_CHECKING:
    from web.features.review.review_view import ReviewView
    from web.storage.owned_session import Owner

_HOST = "review-board"
_SLICE_SECONDS = 0.01
_REVIEW_MODULES = (
    "wizardduel.review.reviewing",
    "web.features.review.panels",
    "web.features.review.review_view",
)


class EndScreen:
    """It borrows the board from the duel while it is open, and then calls `give_board_back`."""

    def __init__(
        self,
        board: BoardView,
        give_board_back: Callable[[], None],
        try_again: Callable[[Game, int], None],
    ) -> None:
        self._board, self._give_board_back, self._try_again = board, give_board_back, try_again
        self._dialog = dom.by_id("victory")
        self._review_view: ReviewView | None = None
        self._job: Iterator[None] | None = None
        dom.on("victory", "close", self._closed)

    def open(
        self, game: Game, seats: Seats, seat: int, owner: Owner | None, *, is_replay: bool
    ) -> None:
        """`seat` is this device's side in a duel by link, and otherwise 0."""
        self._stop()
        dom.fill("verdict", result_banner(game, seats, is_by_name=bool(owner)))
        dom.fill("rematch-about", what_changes(game.setup, seats))
        for part in ("review-decided", "review-news", "honours"):
            dom.fill(part, None)
        dom.by_id("victory-send").hidden = is_replay or not seat
        dom.by_id("rematch").hidden = is_replay or bool(owner)
        dom.by_id("victory-new").hidden = bool(owner)
        dom.by_id("victory-next").hidden = not owner
        if owner:
            dom.fill("victory-next", owner.next_step())
            dom.fill("next-level", owner.ending())
        dom.by_id("review").dataset.stage = "starting"
        dom.by_id("review-progress").value = 0
        dom.by_id(_HOST).setAttribute("aria-label", "The last position")
        dom.open_dialog("victory")
        dom.ignore_double_tap("victory")
        dom.by_id("victory-story").scrollTop = 0
        self._board.move_to(_HOST, lambda square: self._board.zoom(0, square), keeps_turn=True)
        self._board.show(*last_position(game))
        job = self._job = self._review(game, (seat,) if seat else seats.people or SIDES)
        self._board.after_next_frame(lambda: self._run_slice(job))

    def _review(self, game: Game, sides: tuple[int, ...]) -> Iterator[None]:
        yield from import_gradually(*COMPUTER_MODULES, *_REVIEW_MODULES)
        from web.features.review.controller import Review, findings_for, with_whole_history
        from web.features.review.review_view import ReviewView

        game = yield from with_whole_history(game)
        dom.fill("honours", honours_panel(game.state, (yield from tally_of(game))))
        findings = findings_for(game.record())
        yield
        review = Review(game, sides, findings)
        if not review.spans:
            dom.by_id("review").dataset.stage = "needless"
            return
        self._review_view = self._review_view or ReviewView(self._board, self._try_again)
        yield from self._review_view.run(review)

    def _run_slice(self, job: Iterator[None]) -> None:
        if job is not self._job or not self._dialog.open:
            return
        # Set first, so that the 4 ms that a browser adds to a chain of timers pass during the work.
        dom.later(0, lambda: self._run_slice(job))
        deadline = dom.now() + _SLICE_SECONDS
        for _ in job:
            if dom.now() > deadline:
                return
        self._job = None

    def _stop(self) -> None:
        self._job = None
        if self._review_view:
            self._review_view.close()

    def _closed(self) -> None:
        """The browser says so late: by now it may be open again, or another screen be showing."""
        if not self._dialog.open:
            self._stop()
            if self._board.host == _HOST:
                self._give_board_back()


end_screen = cache(EndScreen)
