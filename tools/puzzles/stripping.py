"""Taking away all that plays no part in a puzzle."""

from __future__ import annotations

from contextlib import suppress

from tools.puzzles.positions import cropped, restated, with_blocks_for_hazards, without_each_piece
from tools.puzzles.solving import Solution, solve
from wizardduel.analysis.line_odds import LineOdds
from wizardduel.base import grid
from wizardduel.base.grid import Mask
from wizardduel.model.events import Moved, Shifted
from wizardduel.model.state import State

# A piece plays a part if, without it, the best line moves, or a plain one gains, more than this.
_PART = 0.06


def stripped(state: State, solution: Solution, at_least: float) -> tuple[State, Solution]:
    """The position with fewer pieces and on less of the table, and its solution there."""

    def try_out(simpler: State) -> None:
        nonlocal state, solution
        with suppress(ValueError):
            found = solve(simpler := restated(simpler), at_least)
            if found and found.chance >= at_least and _is_alike(found, solution):
                state, solution = simpler, found

    if state.terrain.hazards:
        with suppress(ValueError):  # Not every hazard is a rectangle.
            try_out(with_blocks_for_hazards(state))
    tried = set[object]()
    while untried := [(key, less) for key, less in without_each_piece(state) if key not in tried]:
        key, less = untried[0]
        tried.add(key)
        try_out(less)
    try_out(cropped(state, squares_used(state, solution)))
    return state, solution


def _is_alike(after: Solution, before: Solution) -> bool:
    gaps = abs(after.chance - before.chance), after.plain_chance - before.plain_chance
    return max(gaps) <= _PART


def squares_used(state: State, solution: Solution) -> Mask:
    """Those that the line walks on, and those of any block that it shifts."""
    line, used = LineOdds.start(state), 0
    for action in solution.actions:
        line = line.after(action)
        for event in fall.events if (fall := line.likeliest()) else ():
            if isinstance(event, Moved):
                used |= grid.mask_of(event.path)
            elif isinstance(event, Shifted) and (block := state.terrain.block(event.letter)):
                used |= block.squares
    return used
