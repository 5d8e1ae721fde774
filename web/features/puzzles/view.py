"""A puzzle's part of the duel screen."""

from __future__ import annotations

from js import document

from web.browser import dom
from web.browser.markup import tag
from web.features.puzzles.coaches import AttemptCoach, Coach
from web.features.puzzles.panels import chances, coach_panel, ways_on


class PuzzleView:
    """Draws over the duel's own panels, and says what has changed."""

    def __init__(self, coach: Coach) -> None:
        self._coach = coach
        self._said: tuple[str, ...] = ()
        self._problem = ""

    def show(self, can_cancel: bool) -> None:
        coach, remark = self._coach, self._coach.remark()
        dom.fill("coach", coach_panel(coach))
        dom.fill("puzzle-tools", ways_on(coach) if remark else None)
        if remark:
            dom.fill("prompt", tag("p.teaching.remark", remark, tabindex=0))
        dom.by_id("duel").classList.toggle("finished", bool(remark))
        label, reading, best = chances(coach)
        parts = (
            f"{coach.heading().rstrip('!')}.",
            remark,
            f"{label}: {reading}.",
            best and f"{best}.",
        )
        self._announce((*parts, coach.note()))
        if isinstance(coach, AttemptCoach) and coach.attempt.problem != self._problem:
            self._problem = coach.attempt.problem
            dom.alert(self._problem)
        # The button that was pressed has gone, and the keyboard would lose its place.
        if remark and document.activeElement.matches("body, #duel, #tools *, #hand *"):
            dom.by_id("puzzle-tools").querySelector(".primary").focus()

    def _announce(self, parts: tuple[str, ...]) -> None:
        if news := [part for part in parts if part and part not in self._said]:
            dom.announce(" ".join(news))
        self._said = parts
