"""Finding a useful action that is still left as a player ends the turn."""

from __future__ import annotations

from web.text.names import creature
from wizardduel.analysis.approaches import distant_targets, rival_squares, targets_at_hand
from wizardduel.analysis.position import foggy_squares
from wizardduel.analysis.races import race_in, winning_squares
from wizardduel.analysis.walks import reachable, sees_a_marker
from wizardduel.base.grid import holds, mask_of
from wizardduel.model.state import State
from wizardduel.model.units import Unit


def unused_action(state: State) -> tuple[Unit, str] | None:
    """A piece, and what it could still do. Spare steps and unspent spells are no cause to nag."""
    wizard, pieces = state.units[state.turn], state.side_units(state.turn)
    name, area = creature(state, wizard.who), reachable(state, wizard)
    fog = foggy_squares(state)
    if holds(fog, wizard.at) and area & ~fog:
        return wizard, f"{name} can still leave the fog."
    for piece in pieces:
        targets = targets_at_hand(state, piece)
        if not piece.is_wizard:
            targets |= mask_of(distant_targets(state, piece))
        if targets & rival_squares(state, piece):
            return piece, f"{creature(state, piece.who)} can still attack."
    # Whoever ends a turn untouched means to pass, but one who has moved minions may have forgotten.
    used = [piece for piece in pieces if piece.ready and piece.has_begun]
    if used and wizard not in used and area & sees_a_marker(state, wizard):
        return wizard, f"{name} can still open a marker."
    race = race_in(state)
    is_missing_out = race and race.is_due and race.finder != wizard.side
    if is_missing_out and used and wizard not in used and area & winning_squares(state, wizard):
        return wizard, f"{name} can still reach a star, and find the glimmer’s marker."
    return None
