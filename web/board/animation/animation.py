"""Playing an action's events on a scene."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from web.board.geometry import Point
from web.board.scene import Scene
from wizardduel.base.value import derived
from wizardduel.model.events import Event
from wizardduel.model.state import State

if TYPE_CHECKING:
    from web.board.animation.timeline import Timeline

LONGEST_SECONDS = 5.0


class Animation:
    """One action's events, played on a scene.

    Nothing is worked out until it is played, since animation may be off.
    """

    def __init__(self, before: State, events: Sequence[Event], speed: int = 1) -> None:
        self.events = events
        self.sounds: list[str] = []  # those that fell due in the last `advance`
        self.focus: Point | None = None  # where the action is
        self._before = before
        self._speed = speed

    @derived
    def scene(self) -> Scene:
        return Scene.of(self._before)

    @derived
    def _timeline(self) -> Timeline:
        from web.board.animation.script import timeline_of

        return timeline_of(self._before, self.scene, self.events)

    def advance(self, elapsed: float) -> bool:
        """Bring the scene to this many seconds after the start. False once it is all over."""
        timeline = self._timeline
        self.sounds = timeline.play(elapsed * self._speed * max(1, timeline.now / LONGEST_SECONDS))
        self.focus = timeline.focus
        return not timeline.is_over
