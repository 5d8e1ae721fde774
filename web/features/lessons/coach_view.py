"""A lesson's part of the duel screen."""

from __future__ import annotations

from web.browser import dom
from web.browser.markup import tag
from web.features.lessons.coaches import Coach
from web.features.lessons.panels import coach_panel, ending_panel
from web.storage.preferences import Preferences


class CoachView:
    """Shows the coach's note over the board, and keeps the lesson's tick once it is done."""

    def __init__(self, coach: Coach, preferences: Preferences) -> None:
        self._coach = coach
        self._preferences = preferences
        self._said = ""

    def show(self, can_cancel: bool) -> None:
        """Draw over the duel's own panels. `can_cancel` says that its prompt has a plan to show."""
        coach = self._coach
        dom.fill("coach", coach_panel(coach))
        if coach.verdict is not None:
            dom.fill("prompt", ending_panel(coach))
        elif coach.awaited() and not can_cancel:
            dom.fill("prompt", tag("p", "Tap what the arrow points at."))
        dom.by_id("duel").classList.toggle("finished", coach.verdict is not None)
        if coach.verdict:
            self._preferences.keep_lesson_done(coach.name)
        if self._said != (text := coach.text()):
            self._said = text
            commands = ", then ".join(f"“{action}”" for action in coach.awaited())
            dom.announce(f"{text} Or type {commands}." if commands else text)
