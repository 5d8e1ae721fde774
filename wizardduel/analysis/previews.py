"""What a shift or a teleport would bring about, to be seen before it is made."""

from __future__ import annotations

from wizardduel.analysis.listings import per_position
from wizardduel.base.grid import Mask, Square, mask_of, union
from wizardduel.base.odds import CERTAIN, Chance
from wizardduel.base.value import Value
from wizardduel.model.actions import Shift
from wizardduel.model.state import State
from wizardduel.model.units import Who, other_side
from wizardduel.rules.markers import discoveries
from wizardduel.rules.vision import sees, view_from
from wizardduel.rules.wizardry import landing_squares


class ChangeOfView(Value):
    """How a shift changes its wizard's view. `given_away` are markers that open for the rival."""

    opening: Mask
    closing: Mask
    uncovered: Mask
    given_away: Mask
    new_lines: tuple[tuple[Who, Who], ...]  # each minion that gains sight of an enemy, and of whom


@per_position
def change_of_view(state: State, shift: Shift) -> ChangeOfView:
    after = state.copy()
    after.terrain = state.terrain.after_shift(shift.letter, shift.direction)
    wizard, rival = state.units[state.turn], state.units[other_side(state.turn)]
    now, then = view_from(state, wizard.at), view_from(after, wizard.at)
    reveals = discoveries(after, (wizard, rival))
    given_away = mask_of(reveal.at for reveal in reveals if reveal.side == rival.side)
    lost = now & ~then & after.terrain.floor
    new_lines = tuple(
        (minion.who, enemy.who)
        for minion in state.minions(state.turn)
        for enemy in state.side_units(rival.side)
        if sees(after, minion.at, enemy.at) and not sees(state, minion.at, enemy.at)
    )
    return ChangeOfView(then & ~now, lost, then & state.marked, given_away, new_lines)


def sight_from(state: State, square: Square) -> Mask:
    """What a creature would see if it stood there."""
    return view_from(state, square)


def landings(state: State) -> Mask:
    """Every square on which a teleport may end."""
    return union(landing_squares(state).values())


def chance_of_landing(state: State, squares: Mask) -> Chance:
    """The chance that a teleport ends on one of these squares."""
    rims = landing_squares(state).values()
    if all(rim & squares == rim for rim in rims):
        return CERTAIN
    chances = [CERTAIN * (rim & squares).bit_count() // rim.bit_count() for rim in rims]
    return sum(chances) // len(chances)
