"""The list of lessons and puzzles, with a tick on each that has been done."""

from __future__ import annotations

from collections.abc import Callable

from web import dom
from web.lessons.puzzles import PUZZLES
from web.lessons.tutorial import TUTORIAL
from web.markup import join
from web.play.offers import Offer
from web.play.panels import offer_button
from web.saves.preferences import Preferences


class LessonsDialog:
    def __init__(self, preferences: Preferences, begin: Callable[[str], None]) -> None:
        self._preferences = preferences
        self._begin = begin
        dom.on_command("lessons", begin)

    def open(self) -> None:
        done = self._preferences.lessons_done
        for place, course in (("tutorial-list", TUTORIAL), ("puzzle-list", PUZZLES)):
            offers = (
                Offer(
                    lesson.title, lesson.name, lesson.icon, aside="✓ done" * (lesson.name in done)
                )
                for lesson in course
            )
            dom.fill(place, join(map(offer_button, offers)))
        dom.open_dialog("lessons")

    def go_on_with_the_tutorial(self) -> None:
        done = self._preferences.lessons_done
        if undone := [scene.name for scene in TUTORIAL if scene.name not in done]:
            self._begin(undone[0])
        else:
            self.open()
