"""A quick estimate of where the enemy could strike. `danger` is exact, and far slower."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TypeAlias

from wizardduel.analysis import zones
from wizardduel.analysis.combat_profiles import CombatProfile, Threat, combat_profile, threats
from wizardduel.analysis.harm_sources import beside, guarded_hazards
from wizardduel.analysis.next_turn import likely_freedom, stays_hidden
from wizardduel.analysis.reach import seen_from, walk
from wizardduel.base import odds
from wizardduel.base.grid import Mask, Square, first_square, mask_of, surroundings
from wizardduel.base.odds import CERTAIN, Chance, Spread
from wizardduel.base.sight import field_of_view
from wizardduel.base.value import derived
from wizardduel.model.state import State
from wizardduel.model.units import Unit, other_side
from wizardduel.rules.figures import flies
from wizardduel.rules.patches import patches_in_the_way
from wizardduel.rules.readiness import has_action, is_idle, steps_left
from wizardduel.rules.stealth import is_hidden

# Some squares, the damage that a creature would take there, and the share lost in other ways.
Harm: TypeAlias = tuple[Mask, Spread, Chance]


class ThreatMap:
    """One side's view of a position.

    It caches what it reads, so make another after changing anything but a friend's square.
    """

    def __init__(self, state: State, side: int) -> None:
        self.state, self.side = state, side
        self.wizard, self.rival = state.units[side], state.units[other_side(side)]
        self.friends = [unit for unit in state.units.values() if unit.side == side]
        self.foes = [unit for unit in state.units.values() if unit.side == self.rival.side]
        self.ground = state.terrain.floor & ~state.marked
        self._sightlines, self._focus = state.terrain, 0
        self._posts = {unit.id: 1 << unit.at for unit in self.friends}
        self._profiles: dict[int, CombatProfile] = {}
        self._zones: dict[tuple[Mask, int], Mask] = {}
        self._strikes: dict[int, list[tuple[Unit, Mask, Threat]]] = {}

    def share_with(self, other: ThreatMap) -> None:
        """Use the caches of a map of this position, or of one where creatures have only moved."""
        self._profiles, self._zones = other._profiles, other._zones

    def profile(self, unit: Unit) -> CombatProfile:
        profile = self._profiles.get(unit.id)
        if profile is None:
            profile = self._profiles[unit.id] = combat_profile(self.state, unit)
        return profile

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
        return walk(1 << unit.at, near & ~barred, steps, self.snares(unit) & near)

    def snares(self, unit: Unit) -> Mask:
        """The `stopping_patches` that this creature cannot pass over."""
        stops = self.stopping_patches
        return stops and stops & mask_of([p.at for p in patches_in_the_way(self.state, unit)])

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
            if threat.splash:
                zone |= seen_from(self._sightlines, zone & self._sightlines.floor, threat.splash)
            strikes.append((foe, zone & ~covered, threat))
            covered |= zone
        return strikes

    def harms(self, unit: Unit, area: Mask) -> list[Harm]:
        """The harm to a friend on each part of an area, if every foe that could went for it."""
        parts = [(area, odds.NOTHING, 0)]
        for _, zone, threat in self.strikes_on(unit):
            for index in range(len(parts) if zone & area else 0):
                part, damage, ruin = parts[index]
                if struck := part & zone:
                    worse = odds.added(damage, threat.damage, unit.hp)
                    parts[index] = struck, worse, min(CERTAIN, ruin + threat.ruin)
                    if struck != part:
                        parts.append((part ^ struck, damage, ruin))
        return parts

    def steps_to_strike(self, unit: Unit) -> int:
        """How far a friend may go before it next acts."""
        state, most = self.state, self.state.ruleset.figures.walk
        if is_idle(state, unit):
            return most * likely_freedom(state, unit)[0]
        return min(steps_left(state, unit), most - unit.steps)

    def strikers(self) -> list[Unit]:
        """The `unspent`, and under initiative the friends whose go comes before the rival's."""
        state, next_turn = self.state, self.state.scheduler.next_turn
        rivals = next_turn(state, self.rival)
        waiting = [u for u in self.friends if is_idle(state, u) and next_turn(state, u) < rivals]
        return self.unspent + [unit for unit in waiting if likely_freedom(state, unit)[1]]

    @derived
    def unspent(self) -> list[Unit]:
        """The friends that may still act this turn, fiercest first."""
        state = self.state
        ready = [u for u in self.friends if not is_idle(state, u) and has_action(state, u)]
        return sorted(ready, key=lambda unit: -self.profile(unit).offence)

    def joint_attack(self, hunters: list[Unit], changed: Mask = 0) -> Spread:
        """Their damage to the rival this turn, with block and floor swapped where `changed`."""
        state, rival, terrain = self.state, self.rival, self.state.terrain
        if not hunters or is_hidden(state, rival):
            return odds.NOTHING
        floor = terrain.floor ^ changed
        ground = (self.dry_ground ^ changed) & ~self.foe_squares
        adjacent = beside(1 << rival.at, floor)
        view = terrain.view_from(rival.at)
        if changed & surroundings(view):
            view = field_of_view(rival.at, floor, terrain.opaque ^ changed)
        view &= ~state.dark
        damage, taken = odds.NOTHING, 0
        for unit in hunters:
            area = walk(1 << unit.at, ground, self.steps_to_strike(unit), self.snares(unit))
            area &= (adjacent | view) & ~(taken | self.others_than(unit))
            for threat in threats(self.profile(unit), self.profile(rival)) if area else ():
                if stands := area & (adjacent | terrain.in_range(rival.at, threat.reach) & view):
                    taken |= 1 << first_square(stands & ~adjacent or stands)
                    damage = odds.added(damage, threat.damage, rival.hp)
                    break
        return damage
