"""A lesson's part of the duel screen."""

from __future__ import annotations

from js import document

from web.browser import dom
from web.browser.markup import tag
from web.features.duel.controller import DuelController
from web.features.duel.prompts import prompt
from web.features.lessons.coaches import Coach
from web.features.lessons.panels import coach_panel, ending_panel
from web.storage.preferences import Preferences
from wizardduel.base.grid import Mask


class CoachView:
    def __init__(self, coach: Coach, preferences: Preferences) -> None:
        self.coach = coach
        self._preferences = preferences
        self._said = ""

    def show(self, controller: DuelController) -> Mask:
        """Call it once the other panels are drawn. It returns the squares to point at."""
        coach, pointer = self.coach, self.coach.pointer(controller)
        dom.fill("coach", coach_panel(coach))
        if coach.verdict is not None:
            dom.fill("prompt", ending_panel(coach))
        elif coach.awaited() and not prompt(controller).can_cancel:
            dom.fill("prompt", tag("p", "Tap what the arrow points at."))
        dom.by_id("duel").classList.toggle("finished", coach.verdict is not None)
        if coach.verdict:
            self._preferences.keep_lesson_done(coach.name)
        if self._said != (text := coach.text()):
            self._said = text
            commands = ", then ".join(f"“{action}”" for action in coach.awaited())
            dom.announce(f"{text} Or type {commands}." if commands else text)
        self.point_at(pointer.command)
        return pointer.squares

    def point_at(self, command: str | None) -> None:
        for button in document.querySelectorAll("#duel [data-command]"):
            button.classList.toggle("pointed-at", button.dataset.command == command)
