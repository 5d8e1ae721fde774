"""One side's reading of a position: what everyone is worth, and what each danger would cost."""

from __future__ import annotations

from functools import lru_cache

from wizardduel.ai.spell_values import spells_value
from wizardduel.ai.weights import Weights
from wizardduel.analysis.threat_map import ThreatMap
from wizardduel.base import odds
from wizardduel.base.grid import Mask
from wizardduel.base.odds import CERTAIN, Chance, Spread, part_of
from wizardduel.base.value import derived
from wizardduel.model.state import State
from wizardduel.model.terrain import Terrain
from wizardduel.model.units import NOBODY, Unit

_KEEPERS_WORTH = 60


@lru_cache(maxsize=8192)
def _share_lost(damage: Spread, ruin: Chance, hp: int, own_wounds: int) -> Chance:
    bled = odds.hundredths(damage, hp) * CERTAIN // (100 * hp)
    share = (own_wounds * bled + (100 - own_wounds) * odds.at_least(damage, hp)) // 100
    return share + part_of(CERTAIN - share, ruin)


class Outlook(ThreatMap):
    """One side's threat map, with a price on each creature and on each harm."""

    def __init__(self, state: State, side: int, weights: Weights) -> None:
        super().__init__(state, side)
        self.weights = weights

    def of(self, state: State, side: int | None = None) -> Outlook:
        """An outlook with the same weights on another position, or for the other side."""
        outlook = Outlook(state, side or self.side, self.weights)
        if state.terrain is self.state.terrain:
            outlook._sightlines = self._sightlines
        if state.units is self.state.units:
            outlook._profiles = self._profiles
        return outlook

    def reshaped(self, terrain: Terrain, focus: Mask) -> Outlook:
        """An outlook on a changed maze. Sight lines are slow, so only `focus` gets new ones."""
        imagined = self.state.copy()
        imagined.terrain = terrain
        outlook = self.of(imagined)
        outlook._sightlines, outlook._focus = self._sightlines, focus
        return outlook

    def worth(self, unit: Unit) -> int:
        if unit.is_wizard:
            return self.weights.life
        if unit.side == NOBODY:
            return _KEEPERS_WORTH
        return self.profile(unit).worth(unit.hp) + self.spells_value(unit)

    def spells_value(self, unit: Unit) -> int:
        """What its unspent spells add to a minion's worth."""
        if not (unit.spells and self.weights.spells):
            return 0
        return spells_value(self.weights.spells, self.state, unit)

    @derived
    def lead(self) -> int:
        return self.strength(self.friends) - self.strength(self.foes)

    def strength(self, units: list[Unit]) -> int:
        return sum([self.profile(unit).worth(unit.hp) for unit in units])

    def loss(self, unit: Unit, damage: Spread, ruin: Chance = 0) -> int:
        """How much of a creature's worth some harm is likely to take."""
        weights = self.weights
        if unit.is_wizard:
            own_wounds = weights.own_wounds if unit.side == self.side else weights.enemy_wounds
        else:
            own_wounds = 100 - weights.focus
        return part_of(self.worth(unit), _share_lost(damage, ruin, unit.hp, own_wounds))

    def dangers(self, unit: Unit, area: Mask) -> list[tuple[Mask, int]]:
        """What a friend would lose on each part of an area, if every foe that could went for it."""
        return [
            (part, self.loss(unit, damage, ruin))
            for part, damage, ruin in self.harms(unit, area)
            if ruin or damage is not odds.NOTHING
        ]

    def danger(self, unit: Unit) -> int:
        return sum([loss for _, loss in self.dangers(unit, 1 << unit.at)])

    def threat_to_wizard(self, foe: Unit) -> int:
        """The worth that this foe could take from the wizard where it stands."""
        wizard = self.wizard
        for striker, zone, threat in self.strikes_on(wizard):
            if striker is foe and zone >> wizard.at & 1:
                return self.loss(wizard, threat.damage, threat.ruin)
        return 0
