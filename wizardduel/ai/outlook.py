"""One side's reading of a position: what everyone is worth, and where the enemy could strike."""

from __future__ import annotations

from collections.abc import Mapping
from functools import lru_cache

from wizardduel.ai import zones
from wizardduel.ai.sparring import Build, Threat, build_of, threats
from wizardduel.ai.spellcraft import arcana
from wizardduel.ai.temperament import Temperament
from wizardduel.analysis.next_turn import likely_freedom, stays_hidden
from wizardduel.analysis.reach import seen_from, walk
from wizardduel.base import odds
from wizardduel.base.grid import Mask, Square, mask_of, surroundings
from wizardduel.base.odds import CERTAIN, Chance, Spread, part_of
from wizardduel.base.value import derived
from wizardduel.model.state import State
from wizardduel.model.terrain import Terrain
from wizardduel.model.units import NOBODY, Unit, other_side
from wizardduel.rules.dangers import beside, guarded_hazards
from wizardduel.rules.figures import flies

_KEEPERS_WORTH = 60


@lru_cache(maxsize=8192)
def _share_lost(damage: Spread, ruin: Chance, hp: int, bleeding: int) -> Chance:
    bled = odds.hundredths(damage, hp) * CERTAIN // (100 * hp)
    share = (bleeding * bled + (100 - bleeding) * odds.at_least(damage, hp)) // 100
    return share + part_of(CERTAIN - share, ruin)


class Outlook:
    """It reads the state once, so make another after changing anything but a friend's square."""

    def __init__(self, state: State, side: int, temperament: Temperament) -> None:
        self.state, self.side, self.temperament = state, side, temperament
        self.wizard, self.rival = state.units[side], state.units[other_side(side)]
        self.friends = [unit for unit in state.units.values() if unit.side == side]
        self.foes = [unit for unit in state.units.values() if unit.side == self.rival.side]
        self.ground = state.terrain.floor & ~state.marked
        self._sightlines, self._focus = state.terrain, 0
        self._posts = {unit.id: 1 << unit.at for unit in self.friends}
        self._builds: dict[int, Build] = {}
        self._zones: dict[tuple[Mask, int], Mask] = {}
        self._strikes: dict[int, list[tuple[Unit, Mask, Threat]]] = {}

    def of(self, state: State, side: int | None = None) -> Outlook:
        """The same reading of another position, or from the other side."""
        outlook = Outlook(state, side or self.side, self.temperament)
        if state.terrain is self.state.terrain:
            outlook._sightlines = self._sightlines
        if state.units is self.state.units:
            outlook._builds = self._builds
        return outlook

    def rearranged(self, state: State) -> Outlook:
        """The same reading of a position in which creatures have only moved."""
        outlook = self.of(state)
        outlook._builds, outlook._zones = self._builds, self._zones
        return outlook

    def reshaped(self, terrain: Terrain, focus: Mask) -> Outlook:
        """If the maze were changed. New sight lines are dear, so only `focus` gets them."""
        imagined = self.state.copy()
        imagined.terrain = terrain
        outlook = self.of(imagined)
        outlook._sightlines, outlook._focus = self._sightlines, focus
        return outlook

    def build(self, unit: Unit) -> Build:
        build = self._builds.get(unit.id)
        if build is None:
            build = self._builds[unit.id] = build_of(self.state, unit)
        return build

    def worth(self, unit: Unit) -> int:
        if unit.is_wizard:
            return self.temperament.life
        if unit.side == NOBODY:
            return _KEEPERS_WORTH
        return self.build(unit).worth(unit.hp) + self.arcana(unit)

    def arcana(self, unit: Unit) -> int:
        """What its unspent spells add to a minion's worth."""
        if not (unit.spells and self.temperament.lore):
            return 0
        return arcana(self.temperament.lore, self.state, unit)

    @derived
    def lead(self) -> int:
        return self.strength(self.friends) - self.strength(self.foes)

    def strength(self, units: list[Unit]) -> int:
        return sum([self.build(unit).worth(unit.hp) for unit in units])

    def loss(self, unit: Unit, damage: Spread, ruin: Chance = 0) -> int:
        """How much of a creature's worth some harm is likely to take."""
        temperament = self.temperament
        if unit.is_wizard:
            bleeding = temperament.bleeding if unit.side == self.side else temperament.bloodlust
        else:
            bleeding = 100 - temperament.focus
        return part_of(self.worth(unit), _share_lost(damage, ruin, unit.hp, bleeding))

    @derived
    def foe_squares(self) -> Mask:
        return mask_of(foe.at for foe in self.foes)

    @derived
    def snares(self) -> Mask:
        kinds = self.state.ruleset.patches
        return mask_of(patch.at for patch in self.state.patches if kinds[patch.kind].stops)

    @derived
    def lairs(self) -> Mask:
        return guarded_hazards(self.state)

    @derived
    def dry_ground(self) -> Mask:
        return self.ground & ~self.lairs

    def steps_to(self, goal: Mask, unit: Unit) -> Mapping[Square, int]:
        """By the safest ground that leads there. Failing all, as the crow flies."""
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
        if not near & (barred | self.snares):
            return near
        return walk(1 << unit.at, near & ~barred, steps, self.snares & near)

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
        for square in zones.squares(self._focus & surroundings(seen)):
            near = stands & terrain.in_range(square, reach)
            is_seen = near and near & terrain.view_from(square)
            seen = seen | 1 << square if is_seen else seen & ~(1 << square)
        return seen

    def others_than(self, unit: Unit) -> Mask:
        return sum(self._posts.values()) & ~self._posts.get(unit.id, 0)

    def strikes_on(self, unit: Unit) -> list[tuple[Unit, Mask, Threat]]:
        """Who could do what to a friend next turn, and where. No foe's masks overlap."""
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
        for threat in threats(self.build(foe), self.build(unit)):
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

    def menace(self, foe: Unit) -> int:
        """What this foe could do to the wizard where it stands."""
        wizard = self.wizard
        for striker, zone, threat in self.strikes_on(wizard):
            if striker is foe and zone >> wizard.at & 1:
                return self.loss(wizard, threat.damage, threat.ruin)
        return 0
