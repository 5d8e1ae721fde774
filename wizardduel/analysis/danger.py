"""Who could attack a piece in the enemy's next turn, on each square, and how deadly that is."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import reduce
from operator import or_
from typing import NamedTuple, TypeVar

from wizardduel.analysis.defence import Defence, TooCrowded, senses
from wizardduel.analysis.listings import per_position
from wizardduel.analysis.mazes import MazeChange, Mazes
from wizardduel.analysis.next_turn import freedom
from wizardduel.analysis.reach import seen_from, within_range
from wizardduel.analysis.threats import (
    CROWD,
    DEMOLITION,
    DRAGGING,
    ESCAPE,
    SHIFT,
    Foe,
    Search,
    Strike,
)
from wizardduel.analysis.trials import Means, Tactic, displacement, tactic_of
from wizardduel.base import odds
from wizardduel.base.grid import MAX_SIDE, Mask, Square, holds, mask_of, shifted, surroundings
from wizardduel.base.value import derived
from wizardduel.model.actions import Shift
from wizardduel.model.hooks import Usage
from wizardduel.model.state import State
from wizardduel.model.terrain import Terrain
from wizardduel.model.units import NOBODY, Unit, places
from wizardduel.rules.dangers import beside
from wizardduel.rules.figures import flies, kind_of
from wizardduel.rules.hazards import keeper_over
from wizardduel.rules.wizardry import is_pinned, sweeps

T = TypeVar("T")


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
            found = _only_new(self.attacks, _ambushes(defence, self._foes))
            found += _after_dragging(terrain, self._foes, self.attacks + found)
        except TooCrowded:
            return [Strike(number, None, terrain.floor, (CROWD,)) for number in self._foes]
        # Under initiative it may flee or stumble first, and meet whatever is there.
        met = [strike for strike in self.attacks + found if strike.zone & defence.wanderings]
        found += [
            strike._replace(zone=1 << self.piece.at, needs=(DRAGGING,), shift=None)
            for strike in met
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
        chances, attacked = self._chances(strikes, _union(strikes)), _union(attacks)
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
        strikes = self.attacks + self.ambushes * if_ambushed
        return sum([chance for _, chance in self._chances(strikes, 1 << square)])

    def _chances(self, strikes: list[Strike], area: Mask) -> list[tuple[Mask, odds.Chance]]:
        hp, zones = self.piece.hp, dict[tuple[int, Tactic | None], Mask]()
        for foe, tactic, zone, *_ in strikes:
            if zone & area:
                zones[foe, tactic] = zones.get((foe, tactic), 0) | zone & area
        if crowded := reduce(or_, [zone for (_, tactic), zone in zones.items() if not tactic], 0):
            return [(crowded, odds.CERTAIN)]
        tactics = [(foe, tactic, zone) for (foe, tactic), zone in zones.items() if tactic]
        # The exact odds are dear, and are not needed where the worst falls short.
        worst = _split(
            area,
            sorted(tactics, key=lambda t: -t[1].at_worst),
            0,
            lambda lost, t: lost + t.at_worst,
        )
        area = sum([part for part, lost in worst if lost >= hp])
        tactics = sorted(
            [t for t in tactics if t[2] & area], key=lambda t: _force(t[1]), reverse=True
        )
        parts = _split(area, tactics, odds.NOTHING, lambda lost, t: odds.added(lost, t.damage, hp))
        return [(part, chance) for part, lost in parts if (chance := odds.at_least(lost, hp))]


@per_position
def danger_to(state: State, piece: Unit) -> Danger:
    """`Danger`, worked out once for a position that a game has reached."""
    return Danger(state, piece)


@per_position
def shading_of(state: State, piece: Unit, foe: int | None) -> Shading:
    return danger_to(state, piece).shading(foe)


def _split(
    area: Mask, tactics: list[tuple[int, Tactic, Mask]], nothing: T, add: Callable[[T, Tactic], T]
) -> list[tuple[Mask, T]]:
    """The area in parts, each with the sum of the first tactic of every foe that reaches it."""
    parts, covered = [(area, nothing)], dict[int, Mask]()
    for foe, tactic, zone in tactics:
        own = zone & ~covered.get(foe, 0)
        covered[foe] = covered.get(foe, 0) | zone
        struck = [(part & own, add(total, tactic)) for part, total in parts if part & own]
        parts = struck + [(part & ~own, total) for part, total in parts if part & ~own]
    return parts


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


def _force(tactic: Tactic | None) -> tuple[int, int]:
    """Its chance to kill, and then the damage to be expected."""
    if tactic is None or tactic.trial is None:
        return 0, 0
    return odds.at_least(tactic.damage, tactic.trial.target.hp), odds.hundredths(tactic.damage)


def _deadliest(strikes: list[Strike]) -> list[Strike]:
    best: dict[int, Strike] = {}
    for strike in sorted(strikes, key=lambda strike: _force(strike.tactic), reverse=True):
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
            tactic = tactic_of(state.ruleset, keeper.but(side=defence.side), Means(), piece, False)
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
    mazes, slow = Mazes(state, []), 0 if flies(state, unit) else defence.slow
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


def _ambushes(defence: Defence, foes: dict[int, Foe]) -> list[Strike]:
    """A wizard has one action, so one that changes the maze gives no other help."""
    wizard, terrain = defence.side, defence.state.terrain
    alone = Search(defence, foes, wizard, []).run()
    searches = [alone, helped := alone.branch(None, [])]
    changers = set(helped.demolishers)
    for number, (form, means) in helped.demolishers.items():
        changes = list(_demolitions(defence, form, means, helped.foes[number].stands))
        searches.append(helped.branch(number, changes))
    before = helped if helped.foes[wizard].hasteners else alone
    if shifts := list(_shifts(before)):
        searches.append(before.branch(wizard, shifts))
        changers.add(wizard)
    changers.update(*[search.demolishers for search in searches])
    if len(changers) > 1 or any(
        search.foes[n].hasteners for search in searches for n in changers & search.foes.keys()
    ):
        # Where one change may follow another, no block is counted on.
        bare = MazeChange(DEMOLITION, terrain.table, terrain.hazardous, terrain.solid)
        searches.append(helped.branch(None, [bare]))
    return [strike for search in searches for strike in search.strikes]


def _demolitions(defence: Defence, user: Unit, means: Means, stands: Mask) -> Iterator[MazeChange]:
    state = defence.state
    for at in defence.footprints(user, means, stands).values():
        after = state.fork()
        for effect in means.power.effects if means.power else ():
            effect.apply(after, Usage(means.name, user.copy(), at, None, means.is_spell))
        floor = after.terrain.floor
        yield MazeChange(DEMOLITION, floor, after.terrain.hazardous, floor & ~state.terrain.floor)


def _shifts(search: Search) -> Iterator[MazeChange]:
    """Each that the wizard might make after a walk, once all that can be has been cleared."""
    defence, state = search.defence, search.defence.state
    terrain, wizard = state.terrain, search.foes[defence.side]
    if not (wizard.acts and any(turn.may_shift for turn in defence.turns)):
        return
    obstacles = terrain.opaque | _clutter(search)
    seen = seen_from(terrain, wizard.stands, MAX_SIDE, state.dark)
    for block in terrain.blocks:
        if not block.rim & seen or is_pinned(state, block.letter):
            continue
        for direction, swept in sweeps(block.squares, terrain.table, terrain.path_width).items():
            lookouts = wizard.stands & ~swept
            if swept & obstacles or not (
                lookouts & block.rim or block.rim & seen_from(terrain, lookouts, MAX_SIDE)
            ):
                continue
            moved = shifted(block.squares, terrain.slide_offset(direction))
            floor = (terrain.floor | block.squares) & ~moved
            opened, shift = block.squares & ~moved, Shift(block.letter, direction)
            yield MazeChange(SHIFT, floor, terrain.hazardous, opened, swept, shift)


def _clutter(search: Search) -> Mask:
    """What is sure to stay in a block's way."""
    defence, state = search.defence, search.defence.state
    items, litter = places(state.items), places(state.bones) | places(state.patches)
    markers = state.marked & ~seen_from(state.terrain, search.foes[defence.side].stands, MAX_SIDE)
    for number, foe in search.foes.items():
        if number != search.busy:
            if kind_of(state, foe.forms[0]).groups:
                items &= ~surroundings(foe.stands)
            if defence.has_powers(foe.forms[-1]):
                litter = markers = 0
            litter &= ~surroundings(foe.stands) & ~foe.touches
    guards = [guard.at for guard in defence.guards if not search.falls(guard, None)]
    return items | litter | markers | mask_of(guards)


def _after_dragging(
    terrain: Terrain, foes: dict[int, Foe], strikes: list[Strike]
) -> Iterator[Strike]:
    """A foe that can move the piece brings it within reach of others."""
    for drag in strikes:
        trial = drag.tactic.trial if drag.tactic else None
        gap, is_near_user = displacement(trial) if trial else (-1, False)
        if gap < 0 or drag.foe not in foes:
            continue
        landing = within_range(terrain, foes[drag.foe].stands, gap)
        for strike in strikes:
            if strike.foe == drag.foe or (is_near_user and not strike.zone & landing):
                continue
            zone = (
                drag.zone if is_near_user else drag.zone & within_range(terrain, strike.zone, gap)
            )
            yield strike._replace(zone=zone, needs=(DRAGGING,), shift=None)
