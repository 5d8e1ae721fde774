"""Squares, pieces and areas, as they are read aloud."""

from __future__ import annotations

from itertools import groupby

from web.text.directions import seen
from web.text.names import as_subject, creature
from wizardduel.analysis.position import foggy_squares
from wizardduel.base.grid import (
    STRIDE,
    Mask,
    Square,
    coordinates,
    holds,
    mask_of,
    square_name,
    squares_in,
)
from wizardduel.base.wording import counted, listed
from wizardduel.model.state import State
from wizardduel.model.terrain import Block, Hazard
from wizardduel.model.units import Unit, spoken


def named_at(state: State, unit: Unit) -> str:
    return f"{creature(state, unit.who)} on {square_name(unit.at)}"


def subject_at(state: State, unit: Unit) -> str:
    """`named_at`, at the start of a sentence."""
    return f"{as_subject(state, unit.who)} on {square_name(unit.at)}"


def health(unit: Unit) -> str:
    conditions = "".join(f", {spoken(held.name)}" for held in unit.conditions)
    return f"{unit.hp} of {counted(unit.max_hp, 'hit point')}{conditions}"


def things_on(state: State, square: Square) -> list[str]:
    """Whatever is on or over a square, creatures and blocks aside."""
    things = [spoken(item.thing.kind) for item in state.items if item.at == square]
    things += [spoken(patch.kind) for patch in state.patches if patch.at == square]
    things += ["bones" for bones in state.bones if bones.at == square]
    things += [hazard.kind for hazard in state.terrain.hazards if holds(hazard.squares, square)]
    masks = {
        "marker": state.marked,
        "glimmer": 1 << state.coming_marker.at if state.coming_marker else 0,
        "darkness": state.dark,
        "fog": foggy_squares(state),
    }
    return things + [name for name, mask in masks.items() if holds(mask, square)]


def contents(state: State, square: Square) -> str:
    if block := state.terrain.block_at(square):
        return f"block {block.letter}"
    unit = state.unit_at(square)
    standing = [f"{creature(state, unit.who)}, {health(unit)}"] if unit else []
    return ", ".join(standing + things_on(state, square)) or "floor"


def bearing(start: Square, end: Square) -> str:
    """Such as "3 right and 2 up"."""
    (x, y), (to_x, to_y) = coordinates(start), coordinates(end)
    legs = ((to_x - x, "east"), (x - to_x, "west"), (to_y - y, "south"), (y - to_y, "north"))
    return listed([f"{length} {seen(way)}" for length, way in legs if length > 0]) or "here"


def extent(area: Block | Hazard) -> str:
    squares = squares_in(area.squares)
    return f"from {square_name(squares[0])} to {square_name(squares[-1])}"


def stretches(mask: Mask) -> str:
    """An area as straight runs, longest first, since a maze is made of passages."""
    runs = []
    while mask:
        run = max((*_runs(mask, 1), *_runs(mask, STRIDE)), key=len)
        mask &= ~mask_of(run)
        ends = dict.fromkeys((run[0], run[-1]))
        runs.append(" to ".join(map(square_name, ends)))
    return "; ".join(runs)


def _runs(mask: Mask, step: int) -> list[list[Square]]:
    ordered = sorted(squares_in(mask), key=lambda square: (square % step, square))
    groups = groupby(enumerate(ordered), lambda pair: pair[1] - pair[0] * step)
    return [[square for _, square in group] for _, group in groups]
