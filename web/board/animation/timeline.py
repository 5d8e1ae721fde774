"""A scene and a timetable of what happens to it. A script fills it in, and then it is played."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeAlias

from web.board.animation.visual_effects import VisualEffect
from web.board.geometry import Point
from web.board.scene import Miniature, Scene
from web.text.figures import figure_of
from wizardduel.model.state import State
from wizardduel.model.units import Who

# It is told how far through its time it is, and always hears 1 last.
Change: TypeAlias = Callable[[float], None]
# When it starts, how long it lasts, and a change, an effect or the name of a sound.
_Cue: TypeAlias = tuple[float, float, Change | VisualEffect | str]


def eased(t: float) -> float:
    return t * t * (3 - 2 * t)


class Timeline:
    """A scene's changes, one after another, with effects and sounds running beside them."""

    def __init__(self, before: State, scene: Scene) -> None:
        self.before = before
        self.ruleset = before.ruleset
        self.scene = scene
        self.now = 0.0  # how far the script has got
        self.focus: Point | None = None
        self.opponents: dict[int, Point] = {}  # where each creature's foe in this action is
        self._cues: list[_Cue] = []

    def piece(self, who: Who) -> Miniature:
        """A creature that is not on the table, such as one turned away, moves unseen."""
        return self.scene.miniatures.get(who.id) or Miniature(
            figure_of(self.ruleset.kinds[who.kind]), who.side, (0, 0)
        )

    def change(self, seconds: float, change: Change) -> None:
        self._cues.append((self.now, seconds, change))
        self.now += seconds

    def do(self, work: Callable[[], object]) -> None:
        def at_once(t: float) -> None:
            work()

        self.change(0, at_once)

    def wait(self, seconds: float) -> None:
        self.now += seconds

    def show(self, seconds: float, *visual_effects: VisualEffect, after: float = 0) -> None:
        self._cues += [(self.now + after, seconds, effect) for effect in visual_effects]

    def sound(self, name: str, after: float = 0) -> None:
        self._cues.append((self.now + after, 0, name))

    def look_at(self, point: Point) -> None:
        self.do(lambda: setattr(self, "focus", point))

    @property
    def is_over(self) -> bool:
        return not self._cues

    def play(self, clock: float) -> list[str]:
        """Bring the scene to this time, and return the sounds that have fallen due."""
        sounds, showing, unfinished = [], {}, []
        for cue in self._cues:
            start, seconds, content = cue
            is_finished = clock >= start + seconds
            if not is_finished:
                unfinished.append(cue)
            if clock < start:
                continue
            progress = 1 if is_finished else (clock - start) / seconds
            if isinstance(content, str):
                sounds.append(content)
            elif not isinstance(content, VisualEffect):
                content(progress)
            elif not is_finished:
                showing[content.slot] = (content, progress)
        self._cues, self.scene.visual_effects = unfinished, tuple(showing.values())
        return sounds
