"""Where harm can come from: the squares beside a creature, its powers, and guarded hazards."""

from __future__ import annotations

from functools import lru_cache

from wizardduel.base.grid import STRIDE, Mask, mask_of
from wizardduel.model.ruleset import Power
from wizardduel.model.state import State
from wizardduel.model.units import NOBODY, Unit
from wizardduel.rules.powers import powers_of, uses_left


@lru_cache(maxsize=2048)
def beside(mask: Mask, floor: Mask) -> Mask:
    """The floor that is beside any of these squares, with no block's corner in between."""
    east, west = mask << 1 & floor, mask >> 1 & floor
    south, north = mask << STRIDE & floor, mask >> STRIDE & floor
    corners = (
        east << STRIDE & south << 1
        | west << STRIDE & south >> 1
        | east >> STRIDE & north << 1
        | west >> STRIDE & north >> 1
    )
    return east | west | south | north | corners & floor


def usable_powers(state: State, unit: Unit) -> list[tuple[Power, bool]]:
    """The spells and powers that it has not used up, each with whether it is a spell."""
    spells = [(state.ruleset.spells[name], True) for name in dict.fromkeys(unit.spells)]
    return spells + [(p, False) for p in powers_of(state, unit) if uses_left(unit, p) != 0]


def guarded_hazards(state: State) -> Mask:
    """The hazards whose keepers are alive."""
    keepers = mask_of(keeper.at for keeper in state.side_units(NOBODY))
    return sum(hazard.squares for hazard in state.terrain.hazards if hazard.squares & keepers)
