"""The list of lessons and puzzles, with a tick on each that has been done."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from web.browser import dom
from web.browser.buttons import Button, button_markup
from web.features.lessons.puzzles import PUZZLES, Puzzle
from web.features.lessons.tutorial import TUTORIAL, Lesson


def course_buttons(course: Sequence[Lesson | Puzzle], done: set[str]) -> list[Button]:
    """The command of each is its name."""
    return [
        Button(lesson.title, lesson.name, lesson.icon, aside="✓ done" * (lesson.name in done))
        for lesson in course
    ]


def open_lessons(done: set[str], begin: Callable[[str], None]) -> None:
    """List the lessons and puzzles, and `begin` the one that is picked."""
    for place, course in (("tutorial-list", TUTORIAL), ("puzzle-list", PUZZLES)):
        dom.fill(place, map(button_markup, course_buttons(course, done)))
    dom.on_command("lessons", begin)
    dom.open_dialog("lessons")


def continue_tutorial(done: set[str], begin: Callable[[str], None]) -> None:
    """Begin the first lesson that is not done, or list them if all are."""
    if undone := [lesson.name for lesson in TUTORIAL if lesson.name not in done]:
        begin(undone[0])
    else:
        open_lessons(done, begin)
