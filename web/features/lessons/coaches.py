"""Running a lesson: what to say, the rival's replies, and when it is over."""

from __future__ import annotations

from collections.abc import Sequence

from web.browser.share_link import ShareLink
from web.features.lessons.puzzles import PUZZLES, Puzzle
from web.features.lessons.tutorial import TUTORIAL, Lesson, Step
from web.text.directions import with_ways
from wizardduel.game.game import Game
from wizardduel.game.notation import parse_action
from wizardduel.model.actions import Action
from wizardduel.puzzles.hints import first_step, next_step

LESSONS: dict[str, Lesson | Puzzle] = {lesson.name: lesson for lesson in (*TUTORIAL, *PUZZLES)}


class Coach:
    """Runs one lesson or puzzle.

    It goes by the game's history alone, so a take-back needs no telling.
    """

    def __init__(
        self, lesson: Lesson | Puzzle, course: Sequence[Lesson | Puzzle], kind: str
    ) -> None:
        self.name, self.title = lesson.name, lesson.title
        self.game = Game.from_scenario(lesson.scenario)
        self.link = ShareLink(
            f"This {kind.lower()}",
            "Opens this one from its start.",
            lambda: f"{kind.lower()}={lesson.name}",
        )
        place = course.index(lesson) + 1
        self.heading = f"{kind} {place} of {len(course)}"
        self.next_lesson = course[place].name if place < len(course) else None

    @property
    def verdict(self) -> bool | None:
        """True once it is done, and False if it has gone wrong."""
        raise NotImplementedError

    def text(self) -> str:
        raise NotImplementedError

    def hint(self) -> Sequence[Action]:
        """Actions to lay out. There are none if the hint is in the text."""
        raise NotImplementedError

    def awaited(self) -> list[Action]:
        """What the pupil must do next, if only one thing will do."""
        return []

    def reply(self) -> Action | None:
        """The rival's next action."""
        return None

    def why_not(self, actions: Sequence[Action]) -> str | None:
        return None if self.verdict is None else "This one is over. Choose what to do next."


class TutorialCoach(Coach):
    """Leads the player through a lesson's steps, and refuses any other action."""

    def __init__(self, lesson: Lesson) -> None:
        super().__init__(lesson, TUTORIAL, "Lesson")
        self._lesson = lesson

    def _place(self) -> tuple[Step, int] | None:
        """The current step and how many of its actions are played, or None after the last."""
        played = len(self.game.history) - 1
        for step in self._lesson.steps:
            if played < (length := len(step.actions) + len(step.reply)):
                return step, played
            played -= length
        return None

    def awaited(self) -> list[Action]:
        place = self._place()
        return [*map(parse_action, place[0].actions[place[1] :])] if place else []

    @property
    def verdict(self) -> bool | None:
        return None if self._place() else True

    def text(self) -> str:
        place = self._place()
        if place is None:
            return self._lesson.moral
        return with_ways(place[0].text) if self.awaited() else "Now it is your rival’s turn."

    def hint(self) -> Sequence[Action]:
        return first_step(self.game.state, self.awaited())

    def reply(self) -> Action | None:
        place = self._place()
        if place is None or self.awaited():
            return None
        return parse_action(place[0].reply[place[1] - len(place[0].actions)])

    def why_not(self, actions: Sequence[Action]) -> str | None:
        awaited = self.awaited()
        if awaited and list(actions) != awaited[: len(actions)]:
            return "Not that, just now. Follow the arrow."
        return super().why_not(actions)


class PuzzleCoach(Coach):
    """Judges a puzzle by its goal, and gives its hints."""

    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__(puzzle, PUZZLES, "Puzzle")
        self._puzzle = puzzle
        self._has_nudged = False

    @property
    def verdict(self) -> bool | None:
        return self._puzzle.goal.verdict(self.game)

    def text(self) -> str:
        puzzle, verdict = self._puzzle, self.verdict
        if verdict is None:
            return f"{puzzle.task} {puzzle.nudge}" if self._has_nudged else puzzle.task
        return f"Solved! {puzzle.moral}" if verdict else puzzle.goal.why_failed(self.game)

    def hint(self) -> Sequence[Action]:
        """First a nudge, and then the solution, a step at a time."""
        if not self._has_nudged:
            self._has_nudged = True
            return ()
        return next_step(self.game, self._puzzle.solution)


def coach_for(name: str) -> Coach:
    lesson = LESSONS.get(name)
    if lesson is None:
        raise ValueError(f"there is no such lesson: try one of {', '.join(LESSONS)}")
    return TutorialCoach(lesson) if isinstance(lesson, Lesson) else PuzzleCoach(lesson)
