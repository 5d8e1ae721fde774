"""Who sees what, darkness included."""

from __future__ import annotations

from wizardduel.base.grid import Mask, Square, mask_of, squares_in, union
from wizardduel.base.sight import is_clear
from wizardduel.model import costs
from wizardduel.model.state import State
from wizardduel.model.units import SIDES


def sees(state: State, a: Square, b: Square) -> bool:
    """No sight goes into, out of or through darkness."""
    state.work += costs.SIGHT_LINE
    if not state.terrain.sees(a, b):
        return False
    if not state.darkness or a == b:
        return True
    dark = state.dark
    return not dark & (1 << a | 1 << b) and is_clear(a, b, dark)


def view_from(state: State, eye: Square) -> Mask:
    """Every square that `eye` sees, its own included."""
    view = state.terrain.view_from(eye)
    state.work += costs.SIGHT_LINE * view.bit_count()
    if not state.darkness:
        return view
    state.work += costs.SIGHT_LINE * view.bit_count()
    dark = state.dark
    if dark >> eye & 1:
        return 1 << eye
    return mask_of(square for square in squares_in(view & ~dark) if is_clear(eye, square, dark))


def seen_by_wizards(state: State) -> Mask:
    return union([view_from(state, state.units[side].at) for side in SIDES])


def area_round(state: State, centre: Square, radius: int) -> Mask:
    """The squares within `radius` that the centre sees, darkness aside."""
    state.work += costs.SIGHT_LINE * state.terrain.view_from(centre).bit_count()
    return state.terrain.area(centre, radius)
