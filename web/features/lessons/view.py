"""The list of lessons and puzzles, with a tick on each that has been done."""

from __future__ import annotations

from collections.abc import Callable

from web.browser import dom
from web.browser.buttons import Button, button_markup
from web.browser.markup import join
from web.features.lessons.puzzles import PUZZLES
from web.features.lessons.tutorial import TUTORIAL
from web.storage.preferences import Preferences


class LessonsDialog:
    """Lists the lessons and puzzles, and begins the one that is picked."""

    def __init__(self, preferences: Preferences, begin: Callable[[str], None]) -> None:
        self._preferences = preferences
        self._begin = begin
        dom.on_command("lessons", begin)

    def open(self) -> None:
        done = self._preferences.lessons_done
        for place, course in (("tutorial-list", TUTORIAL), ("puzzle-list", PUZZLES)):
            buttons = (
                Button(
                    lesson.title, lesson.name, lesson.icon, aside="✓ done" * (lesson.name in done)
                )
                for lesson in course
            )
            dom.fill(place, join(map(button_markup, buttons)))
        dom.open_dialog("lessons")

    def go_on_with_the_tutorial(self) -> None:
        done = self._preferences.lessons_done
        if undone := [lesson.name for lesson in TUTORIAL if lesson.name not in done]:
            self._begin(undone[0])
        else:
            self.open()
