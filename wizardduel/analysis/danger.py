"""Who could attack a piece in the enemy's next turn, on each square, and how deadly that is."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from functools import reduce
from operator import or_
from typing import NamedTuple

from wizardduel.analysis.ambushes import after_dragging, find_ambushes
from wizardduel.analysis.defence import Defence, TooCrowded, senses
from wizardduel.analysis.listings import per_position
from wizardduel.analysis.next_turn import freedom
from wizardduel.analysis.reach import within_range
from wizardduel.analysis.threats import (
    CROWD,
    DRAGGING,
    ESCAPE,
    Foe,
    Strike,
)
from wizardduel.analysis.trials import Means, Tactic, tactic_of
from wizardduel.base import odds
from wizardduel.base.grid import Mask, Square, holds, mask_of
from wizardduel.base.value import derived
from wizardduel.model.state import State
from wizardduel.model.units import NOBODY, Unit
from wizardduel.rules.dangers import beside
from wizardduel.rules.figures import flies
from wizardduel.rules.hazards import keeper_over


class Shading(NamedTuple):
    """The squares with attackers, those with only ambushers, and how deadly either are."""

    attacked: Mask
    ambushed: Mask
    may_die: Mask
    likely_dies: Mask


class Danger:
    """The threats to one piece, were it on any square as its side ends the turn.

    `attacks` are what a foe can do with its own walk and action. `ambushes` need something else
    first. Together they leave out only teleports, and creatures that are not yet on the table.
    """

    def __init__(self, state: State, piece: Unit) -> None:
        self.piece, self.attacks, self._foes = piece, list[Strike](), dict[int, Foe]()
        if state.winner is None and piece.side != NOBODY:
            defence = self._defence = Defence(state, piece)
            self._foes = {unit.id: _foe(defence, unit) for unit in state.side_units(defence.side)}
            self.attacks += _keepers_strikes(defence)
            # Then the search for ambushes stops at once, and names every foe.
            with suppress(TooCrowded):
                for foe in self._foes.values():
                    self.attacks += _unaided_strikes(defence, foe)

    @derived
    def ambushes(self) -> list[Strike]:
        """Each has only the squares that none before it has, so it says the least that it needs."""
        if not self._foes:
            return []
        defence, terrain = self._defence, self._defence.state.terrain
        try:
            found = _only_new(self.attacks, find_ambushes(defence, self._foes))
            found += after_dragging(terrain, self._foes, self.attacks + found)
        except TooCrowded:
            return [Strike(number, None, terrain.floor, (CROWD,)) for number in self._foes]
        # Under initiative it may flee or stumble first, and meet whatever is there.
        met = [strike for strike in self.attacks + found if strike.zone & defence.wanderings]
        found += [
            strike._replace(zone=1 << self.piece.at, needs=(DRAGGING,), shift=None)
            for strike in met
        ]
        if defence.gloom and defence.blunders_in_gloom(self.piece):
            steps = defence.state.ruleset.figures.walk
            found += [
                Strike(foe, tactic, defence.gloom & within_range(terrain, zone, steps), (DRAGGING,))
                for foe, tactic, zone, *_ in self.attacks + found
            ]
        return _only_new(self.attacks, found)

    @derived
    def attacked(self) -> Mask:
        return _union(self.attacks)

    @derived
    def unsafe(self) -> Mask:
        return self.attacked | _union(self.ambushes)

    def is_safe(self, square: Square) -> bool:
        return not (holds(self.attacked, square) or holds(self.unsafe, square))

    def shading(self, foe: int | None = None) -> Shading:
        """With a `foe`, only that one counts."""
        attacks = [strike for strike in self.attacks if foe in (None, strike.foe)]
        strikes = attacks + [strike for strike in self.ambushes if foe in (None, strike.foe)]
        chances, attacked = self._estimated_chances(strikes), _union(attacks)
        likely = sum([part for part, chance in chances if 2 * chance >= odds.CERTAIN])
        deadly = sum([part for part, _ in chances])
        return Shading(attacked, _union(strikes) & ~attacked, deadly, likely)

    def attackers(self, square: Square) -> list[Strike]:
        """The deadliest strike of each foe that could attack it there unaided."""
        return _deadliest([strike for strike in self.attacks if holds(strike.zone, square)])

    def ambushers(self, square: Square) -> list[Strike]:
        """The same, for the other foes that might."""
        unaided = {strike.foe for strike in self.attacks if holds(strike.zone, square)}
        return _deadliest(
            [s for s in self.ambushes if holds(s.zone, square) and s.foe not in unaided]
        )

    def dies(self, square: Square, *, if_ambushed: bool = True) -> odds.Chance:
        """The chance that it dies there, if each of those foes makes its deadliest strike."""
        strikes = self.attacks + self.ambushes if if_ambushed else self.attacks
        tactics = [s.tactic for s in _deadliest([s for s in strikes if holds(s.zone, square)])]
        hp, lost = self.piece.hp, odds.NOTHING
        # The exact odds are dear, and are not needed where the worst falls short.
        if sum([len(t.estimated_damage) - 1 if t else hp for t in tactics]) < hp:
            return 0
        for tactic in tactics:
            lost = odds.added(lost, _damage(tactic, hp, is_exact=True), hp)
        return odds.at_least(lost, hp)

    def _estimated_chances(self, strikes: list[Strike]) -> list[tuple[Mask, odds.Chance]]:
        """The squares on which these may kill it, in groups that have the same chance."""
        hp, parts, covered = self.piece.hp, [(_union(strikes), odds.NOTHING)], dict[int, Mask]()
        zones: dict[tuple[int, Tactic | None], Mask] = {}
        for foe, tactic, zone, *_ in sorted(strikes, key=_force, reverse=True):
            zones[foe, tactic] = zones.get((foe, tactic), 0) | zone & ~covered.get(foe, 0)
            covered[foe] = covered.get(foe, 0) | zone
        for (_, tactic), zone in zones.items():
            damage = _damage(tactic, hp, is_exact=False)
            struck = [(p & zone, odds.added(lost, damage, hp)) for p, lost in parts if p & zone]
            parts = struck + [(part & ~zone, lost) for part, lost in parts if part & ~zone]
        return [(part, chance) for part, lost in parts if (chance := odds.at_least(lost, hp))]


@per_position
def danger_to(state: State, piece: Unit) -> Danger:
    """`Danger`, worked out once for a position that a game has reached."""
    return Danger(state, piece)


@per_position
def shading_of(state: State, piece: Unit, foe: int | None) -> Shading:
    return danger_to(state, piece).shading(foe)


def _damage(tactic: Tactic | None, hp: int, *, is_exact: bool) -> odds.Spread:
    """A strike of which nothing is known counts as fatal."""
    if tactic is None:
        return (0,) * hp + odds.NOTHING
    return tactic.damage if is_exact else tactic.estimated_damage


def _only_new(known: list[Strike], strikes: list[Strike]) -> list[Strike]:
    """The strikes, without the squares on which the same foe already has the same means."""
    zones, new = dict[object, Mask](), []
    for index, strike in enumerate(known + strikes):
        key = strike.foe, strike.tactic and (strike.tactic.means.name, strike.tactic.means.range)
        if zone := strike.zone & ~zones.get(key, 0):
            zones[key] = zones.get(key, 0) | zone
            if index >= len(known):
                new.append(strike._replace(zone=zone))
    return new


def _union(strikes: list[Strike]) -> Mask:
    return reduce(or_, [strike.zone for strike in strikes], 0)


def _force(strike: Strike) -> tuple[int, int]:
    return strike.tactic.force if strike.tactic else (odds.CERTAIN, 0)


def _deadliest(strikes: list[Strike]) -> list[Strike]:
    best: dict[int, Strike] = {}
    for strike in sorted(strikes, key=_force, reverse=True):
        best.setdefault(strike.foe, strike)
    return sorted(best.values(), key=lambda strike: strike.foe)


def _foe(defence: Defence, now: Unit) -> Foe:
    """It is free without an escape only if it is so however the dice fall."""
    state, versions, freedoms = defence.state, [], []
    for turn in defence.turns:
        versions.append(turn.movers.get(now.id) or turn.moments[-1].units.get(now.id, now))
        is_compelled = now.id not in turn.movers and versions[-1].conditions
        freedoms.append((False, False) if is_compelled else freedom(state, versions[-1]))
    moves, acts = map(any, zip(*freedoms, strict=True))
    starts = mask_of([unit.at for unit in versions])
    is_erratic = versions[0].finished != versions[1].finished
    needs = (ESCAPE,) * (freedoms[0] != freedoms[1] and not is_erratic)
    return Foe((versions[0],), starts, moves, acts, needs, is_erratic)


def _keepers_strikes(defence: Defence) -> Iterator[Strike]:
    state, piece = defence.state, defence.piece
    for hazard in state.terrain.hazards:
        keeper = keeper_over(state, piece, hazard.lair)
        if keeper:
            tactic = tactic_of(state.ruleset, keeper.but(side=defence.side), Means(), piece)
            yield Strike(keeper.id, tactic, hazard.squares)


def _unaided_strikes(defence: Defence, foe: Foe) -> Iterator[Strike]:
    state, unit = defence.state, foe.forms[0]
    figures, terrain = state.ruleset.figures, state.terrain
    guards = mask_of([guard.at for guard in defence.guards])
    # After an escape it may walk. Held or not, it can strike from where it is.
    moves, acts = (
        freedom(state, defence.turns[1].movers.get(unit.id, unit))
        if foe.needs
        else (foe.moves, foe.acts)
    )
    acts &= unit.id in defence.turns[1].movers
    mazes, slow = defence.mazes, 0 if flies(state, unit) else defence.slow
    steps, stops = figures.walk * (moves and acts), defence.snares(unit) | defence.halts(unit)
    (stands,) = mazes.walk(1 << unit.at, steps, guards | state.marked, stops, slow)
    stands &= ~mask_of(
        [friend.at for friend in state.side_units(unit.side) if friend.id != unit.id]
    )
    for means in defence.means_of(unit):
        if not (acts or means.is_passive):
            continue
        tactic = defence.tactic(unit, means, defence.piece)
        spots = stands & ~(beside(guards, terrain.floor) * means.is_shot)
        zone = defence.zones(mazes, unit, tactic, (spots,))[0] & terrain.floor
        if defence.is_hidden and tactic.range.is_targeted:
            radius = senses(state, unit)
            zone &= within_range(terrain, stands, radius) if radius else 0
        if zone and tactic.harms:
            yield Strike(unit.id, tactic, zone)
