"""What is on the canvas at one instant. Animation edits a scene, and the painter draws it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from web.board.geometry import Offset, Point, centre
from web.text.figures import Figure, figure_of
from web.text.names import icon_of
from wizardduel.analysis.creature import CreatureView
from wizardduel.analysis.listings import is_useful
from wizardduel.analysis.position import foggy_squares
from wizardduel.base.grid import Mask, Square
from wizardduel.base.value import Mutable
from wizardduel.model.ruleset import Ruleset
from wizardduel.model.state import State
from wizardduel.model.terrain import Layout, Terrain
from wizardduel.model.units import SIDES, WIZARD

if TYPE_CHECKING:
    from web.board.animation.visual_effects import VisualEffect

BONES = "#icon-crossed-bones"


class Miniature(Mutable):
    """One creature as it is drawn."""

    figure: Figure
    side: int
    at: Point
    hp: int = 0
    max_hp: int = 0
    conditions: tuple[str, ...] = ()
    is_spent: bool = False
    is_hidden: bool = False
    is_ready: bool = False
    size: float = 1
    lift: float = 0  # how far it has hopped off the table
    opacity: float = 1


class Scene(Mutable):
    """Everything that stands or lies on the board, as it is drawn."""

    terrain: Terrain
    miniatures: dict[int, Miniature]
    markers: list[Square]
    litter: list[tuple[Square, str]]  # the icons of what lies on the floor
    patches: dict[str, Mask]  # by icon
    foreseen: dict[Square, str]  # the icons of what known markers hold
    pinned: tuple[str, ...] = ()
    dark: Mask = 0
    fog: Mask = 0
    coming_fog: Mask = 0
    glimmer: Square | None = None  # where a marker is about to appear
    sliding: tuple[str, Offset] | None = None  # a block's letter, and how far it has gone
    drifting: tuple[Square, Point] | None = None  # a marker's square, and where it has got to
    # Each with its progress, from 0 to 1.
    visual_effects: tuple[tuple[VisualEffect, float], ...] = ()

    @classmethod
    def of(cls, state: State) -> Scene:
        ruleset = state.ruleset
        is_playing = state.winner is None and state.clock > 0
        movers = [unit for unit in state.units.values() if is_playing and unit.side == state.turn]
        is_ready = {unit.id: is_useful(state, unit) for unit in movers}
        miniatures = {
            unit.id: Miniature(
                figure_of(ruleset.kinds[unit.kind]),
                unit.side,
                centre(unit.at),
                unit.hp,
                unit.max_hp,
                tuple(icon_of(ruleset.conditions[held.name]) for held in unit.conditions),
                not is_ready.get(unit.id, True),
                CreatureView(state, unit).is_hidden,
                is_ready.get(unit.id, False),
            )
            for unit in state.units.values()
        }
        litter = [(bones.at, BONES) for bones in state.bones]
        litter += [(item.at, icon_of(ruleset.items[item.thing.kind])) for item in state.items]
        fog = foggy_squares(state)
        coming = foggy_squares(state, 1) & ~fog
        markers = [marker.at for marker in state.markers]
        patches: dict[str, Mask] = {}
        for patch in state.patches:
            icon = icon_of(ruleset.patches[patch.kind])
            patches[icon] = patches.get(icon, 0) | 1 << patch.at
        foreseen = {m.at: icon_of_find(ruleset, m.holds or "") for m in state.markers if m.is_known}
        pinned = tuple(pin.letter for pin in state.pins)
        things = (markers, litter, patches, foreseen, pinned)
        glimmer = state.coming_marker.at if state.coming_marker else None
        return cls(state.terrain, miniatures, *things, state.dark, fog, coming, glimmer)

    @classmethod
    def preview(cls, layout: Layout, ruleset: Ruleset) -> Scene:
        """A board that nobody is playing on yet."""
        wizard = figure_of(ruleset.kinds[WIZARD])
        pieces = [
            Miniature(wizard, side, centre(start))
            for side, start in zip(SIDES, layout.starts, strict=True)
        ]
        for hazard in layout.terrain.hazards:
            keeper = figure_of(ruleset.kinds[ruleset.keepers[hazard.kind]])
            pieces.append(Miniature(keeper, 0, centre(hazard.lair)))
        return cls(layout.terrain, dict(enumerate(pieces)), list(layout.markers), [], {}, {})


def icon_of_find(ruleset: Ruleset, name: str) -> str:
    if entry := ruleset.kinds.get(name) or ruleset.items.get(name):
        return icon_of(entry)
    return "#icon-swordman" if name in ruleset.ancestries else "#icon-wolf-trap"
