"""Where the card goes: wherever it hides least of what the player may want next."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from web.board.geometry import Point, centre
from web.board.overlay import Overlay
from web.board.scene import Scene
from wizardduel.base.grid import Square, squares_in

# Shares of the spare room, across and down. Of two equal places, the earlier wins.
_PLACES = [(across, down) for down in (0, 1, 0.25, 0.75, 0.5) for across in (0.5, 0, 1)]


def worth_seeing(
    scene: Scene, overlay: Overlay, found: Iterable[Square]
) -> list[tuple[Point, float]]:
    """Places on the table, each with how bad it would be to cover it."""
    return [
        *((centre(square), 100) for square in squares_in(overlay.beacons)),
        *((centre(square), 10) for square in found),
        *((piece.at, 8 if piece.is_ready else 4) for piece in scene.miniatures.values()),
        *((centre(square), 2) for square in squares_in(overlay.reach | overlay.aimable)),
        *((centre(square), 1) for square in scene.markers),
        *([] if scene.glimmer is None else [(centre(scene.glimmer), 4)]),
    ]


def best_place(
    room: Point, size: Point, margin: float, wanted: Sequence[tuple[Point, float]]
) -> Point:
    """As shares of the spare room. Lengths are in pixels, from the room's corner."""

    def hidden(place: Point) -> float:
        left, top = (place[axis] * (room[axis] - size[axis]) - margin for axis in (0, 1))
        right, foot = left + size[0] + 2 * margin, top + size[1] + 2 * margin
        return sum(worth for (x, y), worth in wanted if left < x < right and top < y < foot)

    return min(_PLACES, key=hidden)
