"""The review on the end screen: its progress, its chart, and the turn that is on the board."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any

from web.board.view import BoardView
from web.browser import dom
from web.features.review import panels
from web.features.review.chart import chart, place_at
from web.features.review.controller import Review
from web.features.review.result import last_position
from web.features.review.turn_picture import TurnPicture, turn_picture
from wizardduel.game.game import Game
from wizardduel.review.totals import how_decided

_REDRAW_SECONDS = 0.5
_TURNS_A_PAGE = 10
_KEY_STEPS = {
    **dict.fromkeys(("ArrowLeft", "ArrowDown"), -1),
    **dict.fromkeys(("ArrowRight", "ArrowUp"), 1),
    "PageDown": -_TURNS_A_PAGE,
    "PageUp": _TURNS_A_PAGE,
}


class ReviewView:
    """`try_again` is given a game at the start of a turn, and the side whose turn it is."""

    def __init__(self, board: BoardView, try_again: Callable[[Game, int], None]) -> None:
        self._board, self._try_again = board, try_again
        self._review: Review | None = None
        self._pictured: object = None
        self._picture: TurnPicture | None = None
        self._chart = dom.by_id("review-chart")
        dom.on_command("review", self._press)
        dom.listen(self._chart, "click", self._tap_chart)
        dom.listen(self._chart, "keydown", self._key_down)
        board.on_turn(self._reword_directions)

    def run(self, review: Review) -> Iterator[None]:
        """Do the review's work, and show what is known as it grows."""
        self._review, self._pictured, self._picture = review, (review.ending, None), None
        drawn_at, awaits_curve = dom.now(), True
        for _ in review.work():
            has_curve = len(review.outlines) == review.ending
            if (has_curve and awaits_curve) or dom.now() > drawn_at + _REDRAW_SECONDS:
                yield
                self._draw()
                drawn_at, awaits_curve = dom.now(), not has_curve
            yield
        self._draw()

    def close(self) -> None:
        self._review = self._picture = None

    def _draw(self) -> None:
        if (review := self._review) is None:
            return
        self._draw_board(review)
        dom.by_id("review").dataset.stage = "done" if review.is_done else "working"
        dom.by_id("review-progress").value = review.progress
        if review.is_done:
            dom.fill("review-decided", how_decided(review.turns, review.game.state))
        dom.fill("review-key", panels.chart_key(review))
        dom.fill("review-chart", chart(review))
        dom.fill("review-costliest", panels.costliest_panel(review))
        dom.fill("review-turn", panels.turn_panel(review, self._picture))
        dom.fill("review-totals", panels.totals_panel(review))
        for name, value in {"max": review.ending, "now": review.place}.items():
            self._chart.setAttribute(f"aria-value{name}", value)
        self._chart.setAttribute("aria-valuetext", panels.turn_in_words(review))

    def _draw_board(self, review: Review) -> None:
        turn = review.reviewed.get(review.place)
        if self._pictured == (review.place, turn):
            return
        self._pictured, self._picture = (review.place, turn), None
        if review.place == review.ending:
            scene, overlay = last_position(review.game)
        else:
            better = turn.mistake.better if turn else ()
            self._picture = turn_picture(review.game, *review.spans[review.place], better)
            scene, overlay = self._picture.scene, self._picture.overlay
        self._board.show(scene, overlay)
        trails = (*overlay.traces, *overlay.orders) if self._picture else ()
        self._board.frame(square for trail in trails for square in trail.squares)
        dom.by_id("review-board").setAttribute("aria-label", panels.turn_title(review))

    def _reword_directions(self) -> None:
        self._pictured = None
        self._draw()

    def _press(self, command: str) -> None:
        if (review := self._review) is None:
            return
        verb, _, place = command.partition(" ")
        if verb == "again":
            self._try_again(review.game_to_try_again(), review.outlines[review.place].side)
        elif verb == "side":
            review.change_side()
            self._draw()
        else:
            self._go_to(int(place) if place else review.place + (1 if verb == "later" else -1))
            turn = review.reviewed.get(review.place)
            dom.fill(
                "review-news", f"{panels.turn_in_words(review)} {turn.mistake.why if turn else ''}"
            )
            if place:
                _bring_into_view("review-turn", "review-costliest")

    def _go_to(self, place: int) -> None:
        if self._review:
            self._review.go_to(place)
            self._draw()

    def _tap_chart(self, event: Any) -> None:
        if self._review:
            box = self._chart.getBoundingClientRect()
            self._go_to(place_at(self._review, (event.clientX - box.left) / box.width))
            _bring_into_view("review-turn", "review-chart")

    def _key_down(self, event: Any) -> None:
        if (review := self._review) and not (event.ctrlKey or event.metaKey or event.altKey):
            steps = {"Home": -review.ending, "End": review.ending, **_KEY_STEPS}
            if step := steps.get(event.key):
                event.preventDefault()
                self._go_to(review.place + step)


def _bring_into_view(*parts: str) -> None:
    """As much of each as there is room for, and the last whole."""
    for part in parts:
        dom.by_id(part).scrollIntoView(dom.options(block="nearest"))
