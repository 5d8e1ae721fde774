"""What markers and floor items are worth to a side, and from where they can be had."""

from __future__ import annotations

from wizardduel.ai.outlook import Outlook
from wizardduel.analysis import reach, zones
from wizardduel.analysis.combat_profiles import combat_profile
from wizardduel.base import odds
from wizardduel.base.grid import Mask, distance
from wizardduel.model.ruleset import CREATURE, ITEM, TRAP
from wizardduel.model.state import State
from wizardduel.model.units import Marker, Thing, Unit
from wizardduel.rules.creatures import average_creature
from wizardduel.rules.markers import marker_table
from wizardduel.rules.minions import has_room
from wizardduel.rules.vision import view_from

_NEW_MINION, _BETTER_MINION, _NEW_ITEM = 950, 350, 200


def kind_worth(state: State, kind: str) -> int:
    model = average_creature(state.copy(), state.ruleset.kinds[kind], 1, 0)
    return combat_profile(state, model).worth(model.hp)


def pack_gain(state: State, unit: Unit, pack: tuple[Thing, ...]) -> int:
    """How much better off a creature would be with this pack than with its own."""
    twin = unit.copy()
    twin.pack = pack
    now, then = combat_profile(state, unit), combat_profile(state, twin)
    gain = then.worth(unit.hp) - now.worth(unit.hp)
    if unit.is_wizard:
        # It seldom fights, but the duel hangs on how well it stands up to a blow.
        gain += 20 * (then.toughness - now.toughness) + 40 * (then.reserves - now.reserves)
    return gain


class MarkerPrices:
    def __init__(self, outlook: Outlook) -> None:
        self.outlook = outlook
        state, wizard = outlook.state, outlook.wizard
        marker = outlook.weights.marker
        self._own, self._rivals = (
            marker if has_room(state, side) else marker * _BETTER_MINION // _NEW_MINION
            for side in (wizard.side, outlook.rival.side)
        )
        self._faces = len(marker_table(state.ruleset))
        springs = odds.either(odds.CERTAIN // 2, odds.rolled(state.ruleset.figures.trap_damage))
        self._trap = outlook.loss(wizard, springs)

    def price(self, marker: Marker) -> int:
        """What finding it brings, and what it keeps from the enemy."""
        outlook = self.outlook
        if outlook.weights.is_peaceful:
            return 0
        is_nearer = distance(outlook.wizard.at, marker.at) < distance(outlook.rival.at, marker.at)
        usual = self._own + self._rivals * (1 if is_nearer else 2) // 4
        if not (marker.is_known and marker.holds):
            return usual - self._trap // self._faces
        return self.price_of(marker.holds, usual)

    def price_of(self, name: str, usual: int) -> int:
        """What a known find brings, where an unknown one would bring `usual`."""
        state = self.outlook.state
        category = state.ruleset.category_of(name)
        if category == CREATURE:
            return usual * kind_worth(state, name) // _NEW_MINION
        return {TRAP: -self._trap, ITEM: _NEW_ITEM}.get(category, usual)


def sightings(outlook: Outlook) -> list[tuple[Mask, int]]:
    """For each marker, the squares that see it and its price."""
    state, prices = outlook.state, MarkerPrices(outlook)
    return [(view_from(state, m.at) & outlook.ground, prices.price(m)) for m in state.markers]


def claim(outlook: Outlook) -> tuple[Mask, int]:
    """Where the wizard must end its turn to find the marker that is coming, and its price."""
    state, coming = outlook.state, outlook.state.coming_marker
    if coming is None or (coming.side != outlook.side and not outlook.weights.contests):
        return 0, 0
    seen = view_from(state, coming.at) & outlook.ground
    price = MarkerPrices(outlook).price(Marker(0, coming.at))
    rivals, margin = 1 << outlook.rival.at, 0
    if coming.side != outlook.side:
        # The rival moves once more before it comes, and wins a tie.
        ground = outlook.dry_ground & ~outlook.others_than(outlook.wizard)
        rivals, margin = reach.walk(rivals, ground, state.ruleset.figures.run), 1
    if gaps := [distance(square, coming.at) for square in zones.squares(rivals & seen)]:
        seen &= state.terrain.in_range(coming.at, min(gaps) - margin) if min(gaps) else 0
    return seen, price
