"""One side's reading of a position: what everyone is worth, and where the enemy could strike."""

from __future__ import annotations

from collections.abc import Mapping
from functools import lru_cache

from wizardduel.ai import zones
from wizardduel.ai.combat_profiles import CombatProfile, Threat, combat_profile, threats
from wizardduel.ai.spell_values import spells_value
from wizardduel.ai.weights import Weights
from wizardduel.analysis.harm_sources import beside, guarded_hazards
from wizardduel.analysis.next_turn import likely_freedom, stays_hidden
from wizardduel.analysis.reach import seen_from, walk
from wizardduel.base import odds
from wizardduel.base.grid import Mask, Square, mask_of, surroundings
from wizardduel.base.odds import CERTAIN, Chance, Spread, part_of
from wizardduel.base.value import derived
from wizardduel.model.state import State
from wizardduel.model.terrain import Terrain
from wizardduel.model.units import NOBODY, Unit, other_side
from wizardduel.rules.figures import flies

_KEEPERS_WORTH = 60


@lru_cache(maxsize=8192)
def _share_lost(damage: Spread, ruin: Chance, hp: int, own_wounds: int) -> Chance:
    bled = odds.hundredths(damage, hp) * CERTAIN // (100 * hp)
    share = (own_wounds * bled + (100 - own_wounds) * odds.at_least(damage, hp)) // 100
    return share + part_of(CERTAIN - share, ruin)


class Outlook:
    """One side's evaluation of a position.

    It caches what it reads, so make another after changing anything but a friend's square.
    """

    def __init__(self, state: State, side: int, weights: Weights) -> None:
        self.state, self.side, self.weights = state, side, weights
        self.wizard, self.rival = state.units[side], state.units[other_side(side)]
        self.friends = [unit for unit in state.units.values() if unit.side == side]
        self.foes = [unit for unit in state.units.values() if unit.side == self.rival.side]
        self.ground = state.terrain.floor & ~state.marked
        self._sightlines, self._focus = state.terrain, 0
        self._posts = {unit.id: 1 << unit.at for unit in self.friends}
        self._profiles: dict[int, CombatProfile] = {}
        self._zones: dict[tuple[Mask, int], Mask] = {}
        self._strikes: dict[int, list[tuple[Unit, Mask, Threat]]] = {}

    def of(self, state: State, side: int | None = None) -> Outlook:
        """An outlook with the same weights on another position, or for the other side."""
        outlook = Outlook(state, side or self.side, self.weights)
        if state.terrain is self.state.terrain:
            outlook._sightlines = self._sightlines
        if state.units is self.state.units:
            outlook._profiles = self._profiles
        return outlook

    def rearranged(self, state: State) -> Outlook:
        """An outlook on a position in which creatures have only moved. It shares the caches."""
        outlook = self.of(state)
        outlook._profiles, outlook._zones = self._profiles, self._zones
        return outlook

    def reshaped(self, terrain: Terrain, focus: Mask) -> Outlook:
        """An outlook on a changed maze. Sight lines are slow, so only `focus` gets new ones."""
        imagined = self.state.copy()
        imagined.terrain = terrain
        outlook = self.of(imagined)
        outlook._sightlines, outlook._focus = self._sightlines, focus
        return outlook

    def profile(self, unit: Unit) -> CombatProfile:
        profile = self._profiles.get(unit.id)
        if profile is None:
            profile = self._profiles[unit.id] = combat_profile(self.state, unit)
        return profile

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

    @derived
    def foe_squares(self) -> Mask:
        return mask_of(foe.at for foe in self.foes)

    @derived
    def stopping_patches(self) -> Mask:
        kinds = self.state.ruleset.patches
        return mask_of(patch.at for patch in self.state.patches if kinds[patch.kind].stops)

    @derived
    def guarded_hazards(self) -> Mask:
        return guarded_hazards(self.state)

    @derived
    def dry_ground(self) -> Mask:
        return self.ground & ~self.guarded_hazards

    def steps_to(self, goal: Mask, unit: Unit) -> Mapping[Square, int]:
        """The steps to a goal from each square: on safe ground, else any, else through blocks."""
        safe = self.ground if flies(self.state, unit) else self.dry_ground
        for ground in (safe, self.ground):
            steps = zones.steps_from(goal, ground)
            if unit.at in steps:
                return steps
        return zones.steps_from(goal, self.state.terrain.table)

    def stands(self, unit: Unit, barred: Mask, turns: int = 1) -> Mask:
        """Where a creature could get to at a walk."""
        if not likely_freedom(self.state, unit)[0]:
            return 1 << unit.at
        steps = self.state.ruleset.figures.walk * turns
        # Leaving out what is too far to matter lets the same walk be remembered more often.
        near = walk(1 << unit.at, self.ground, steps)
        if not near & (barred | self.stopping_patches):
            return near
        return walk(1 << unit.at, near & ~barred, steps, self.stopping_patches & near)

    def zone(self, stands: Mask, reach: int) -> Mask:
        """All that could be struck from these squares."""
        zone = self._zones.get((stands, reach))
        if zone is None:
            state = self.state
            zone = beside(stands, state.terrain.floor)
            if reach > 1:
                lit = ~state.dark
                zone |= self._overlooked(stands & lit, reach) & lit
            self._zones[stands, reach] = zone
        return zone

    def _overlooked(self, stands: Mask, reach: int) -> Mask:
        terrain = self.state.terrain
        seen = seen_from(self._sightlines, stands & self._sightlines.floor, reach)
        for square in zones.squares(self._focus & surroundings(seen)) if self._focus else ():
            near = stands & terrain.in_range(square, reach)
            is_seen = near and near & terrain.view_from(square)
            seen = seen | 1 << square if is_seen else seen & ~(1 << square)
        return seen

    def others_than(self, unit: Unit) -> Mask:
        return sum(self._posts.values()) & ~self._posts.get(unit.id, 0)

    def strikes_on(self, unit: Unit) -> list[tuple[Unit, Mask, Threat]]:
        """Each foe's threats to a friend next turn, with zones that for one foe never overlap."""
        strikes = self._strikes.get(unit.id)
        if strikes is None:
            strikes = self._strikes[unit.id] = []
            if stays_hidden(self.state, unit, self.foes):
                return strikes
            barred = self.others_than(unit)
            for foe in self.foes:
                if likely_freedom(self.state, foe)[1]:
                    strikes += self.strikes_by(foe, unit, self.stands(foe, barred))
        return strikes

    def strikes_by(self, foe: Unit, unit: Unit, stands: Mask) -> list[tuple[Unit, Mask, Threat]]:
        strikes, covered = [], 0
        for threat in threats(self.profile(foe), self.profile(unit)):
            zone = self.zone(stands, threat.reach)
            strikes.append((foe, zone & ~covered, threat))
            covered |= zone
        return strikes

    def dangers(self, unit: Unit, area: Mask) -> list[tuple[Mask, int]]:
        """What a friend would lose on each part of an area, if every foe that could went for it."""
        parts = [(area, odds.NOTHING, 0)]
        for _, zone, threat in self.strikes_on(unit):
            for index in range(len(parts) if zone & area else 0):
                part, damage, ruin = parts[index]
                if struck := part & zone:
                    worse = odds.added(damage, threat.damage, unit.hp)
                    parts[index] = struck, worse, min(CERTAIN, ruin + threat.ruin)
                    if struck != part:
                        parts.append((part ^ struck, damage, ruin))
        return [
            (part, self.loss(unit, damage, ruin))
            for part, damage, ruin in parts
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
