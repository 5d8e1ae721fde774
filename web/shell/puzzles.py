"""Opening a puzzle, teaching or rated, and the dialog from which one is chosen."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache

from web.browser import address, dom
from web.features.lessons.puzzles import PUZZLES
from web.features.lessons.view import course_buttons
from web.features.puzzles.coaches import AttemptCoach, Coach, SolutionCoach
from web.features.puzzles.hub import damage_report, hub_panel
from web.features.puzzles.links import PuzzleLink
from web.features.puzzles.progress import MISSES, Progress
from web.features.puzzles.view import PuzzleView
from web.shell.app import App
from wizardduel.puzzles.catalogue import MinedPuzzle, catalogue


class Puzzles:
    """Remembers what is being practised, and which puzzles this visit has opened."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._practice = ""
        self._opened: list[str] = []
        dom.on_command("puzzles", self.press)
        dom.on_command("puzzle-tools", app.duel.press)

    def follow(self, fields: dict[str, str]) -> None:
        """Open a link. Raises `ValueError` if there is no puzzle of that name."""
        link = PuzzleLink.from_fields(fields)
        if link.name:
            self._open(link.name, link.practice)
        else:
            self._app.show_title()
            self._list()

    def press(self, command: str) -> None:
        verb, _, rest = command.partition(" ")
        coach = self._app.coach
        commands: dict[str, Callable[[], None]] = {
            "list": self._list,
            "leave": self._app.show_title,
            "open": lambda: self._open(rest),
            "practise": lambda: self._next(rest),
            "next": lambda: self._next(self._practice if isinstance(coach, Coach) else ""),
        }
        if isinstance(coach, Coach):
            commands["again"] = lambda: self._begin(coach.puzzle)
            commands["solution"] = lambda: self._show(SolutionCoach(coach.puzzle))
        if isinstance(coach, SolutionCoach):
            commands["step"] = lambda: self._step(coach)
        commands[verb]()

    def _step(self, coach: SolutionCoach) -> None:
        action = coach.next_action
        self._app.duel.handle(lambda duel: duel.play_for_computer(action) if action else None)

    def _list(self) -> None:
        app = self._app
        teaching = course_buttons(PUZZLES, app.preferences.lessons_done)
        opening = [button.but(command=f"open {button.command}") for button in teaching]
        dom.fill("puzzle-hub", hub_panel(Progress(app.progress), opening))
        dom.by_id("puzzles-leave").hidden = not isinstance(app.coach, Coach)
        dom.open_dialog("puzzles")

    def _open(self, name: str, practice: str = "") -> None:
        if any(puzzle.name == name for puzzle in PUZZLES):
            self._app.learn(name)
            return
        if name not in catalogue():
            raise ValueError(
                "there is no puzzle of that name. The link may be cut off, or from a newer release"
            )
        self._practice = practice
        self._begin(catalogue()[name])

    def _next(self, practice: str) -> None:
        if puzzle := Progress(self._app.progress).next_puzzle(practice, self._opened):
            self._open(puzzle.name, practice)
            return
        self._list()
        if practice == MISSES:
            dom.alert("You have solved every puzzle that you missed.", is_news=True)

    def _begin(self, puzzle: MinedPuzzle) -> None:
        coach = AttemptCoach(puzzle, self._app.progress, self._practice)
        self._show(coach)
        if not self._opened:
            dom.alert(damage_report(coach.attempt.progress))
        self._opened.append(puzzle.name)

    def _show(self, coach: Coach) -> None:
        self._app.teach(coach, PuzzleView(coach).show)
        address.note(PuzzleLink(coach.puzzle.name, self._practice).fragment())


@cache
def puzzles_for(app: App) -> Puzzles:
    return Puzzles(app)
