"""Who could attack a piece in the enemy's next turn, on each square, and how deadly that is."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from wizardduel.analysis.ambushes import after_dragging, find_ambushes
from wizardduel.analysis.deadliness import after_strike, ending_losses, real_losses
from wizardduel.analysis.defence import Defence, TooCrowded, senses
from wizardduel.analysis.harm_sources import beside
from wizardduel.analysis.listings import per_position
from wizardduel.analysis.next_turn import freedom, next_turn
from wizardduel.analysis.reach import within_range
from wizardduel.analysis.threats import (
    CROWD,
    DRAGGING,
    ESCAPE,
    Foe,
    Strike,
)
from wizardduel.analysis.trials import Losses, Means, Tactic, force_of, tactic_of
from wizardduel.base import odds
from wizardduel.base.grid import Mask, Square, holds, mask_of, union
from wizardduel.base.value import derived
from wizardduel.model.state import State
from wizardduel.model.units import NOBODY, Unit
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
        self._state, self._hasteners = state, dict[int, frozenset[int]]()
        self._ending: list[tuple[Mask, odds.Spread]] = []
        self._real: dict[tuple[int, Tactic, Square], Losses] = {}
        if state.winner is None and piece.side != NOBODY:
            self._ending = ending_losses(state, piece)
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
            found, self._hasteners = find_ambushes(defence, self._foes)
            found = _only_new(self.attacks, found)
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
        return _zone_of(self.attacks)

    @derived
    def ambushed(self) -> Mask:
        """The squares that have only ambushers."""
        return _zone_of(self.ambushes) & ~self.attacked

    @derived
    def unsafe(self) -> Mask:
        """Those with attackers or ambushers, and those on which ending its turn may kill it."""
        fatal = [part for part, loss in self._ending if odds.at_least(loss, self.piece.hp)]
        return self.attacked | self.ambushed | sum(fatal)

    def is_safe(self, square: Square) -> bool:
        return not (holds(self.attacked, square) or holds(self.unsafe, square))

    def shading(self, foe: int | None = None) -> Shading:
        """With a `foe`, only that one counts. Without, the piece's own square is as in `dies`."""
        attacks = [strike for strike in self.attacks if foe in (None, strike.foe)]
        strikes = attacks + [strike for strike in self.ambushes if foe in (None, strike.foe)]
        chances, attacked = self._estimated_chances(strikes, foe is None), _zone_of(attacks)
        if foe is None:
            own = 1 << self.piece.at
            chances = [(part & ~own, chance) for part, chance in chances]
            chances.append((own, self.dies(self.piece.at)))
        likely = sum([part for part, chance in chances if 2 * chance >= odds.CERTAIN])
        deadly = sum([part for part, chance in chances if chance])
        return Shading(attacked, _zone_of(strikes) & ~attacked, deadly, likely)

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
        """The chance that ending its turn there kills it, or the deadliest strike of each foe."""
        hp, lost = self.piece.hp, odds.NOTHING
        ending = next((loss for part, loss in self._ending if holds(part, square)), lost)
        strikes = self.attacks + self.ambushes if if_ambushed else self.attacks
        choices = self._choices([s for s in strikes if holds(s.zone, square)], if_ambushed)
        worst = [max([len(_estimate(s, hp).following) - 1 for s in choice]) for choice in choices]
        # The exact odds are dear, and are not needed where the worst falls short.
        if sum(worst) + max([n for n, chance in enumerate(ending) if chance]) < hp:
            return 0
        if not all(strike.tactic for choice in choices for strike in choice):
            return odds.CERTAIN
        best = [self._best_of(choice, square) for choice in choices]
        for losses in sorted(best, key=lambda losses: losses.gains):
            lost = after_strike(lost, losses, hp)
        chance = odds.at_least(odds.added(lost, ending, hp), hp)
        # Strikes that are each the deadliest alone may not be so together.
        return max(chance, self.dies(square, if_ambushed=False)) if if_ambushed else chance

    def _choices(self, strikes: list[Strike], with_haste: bool) -> list[list[Strike]]:
        """One strike of each list can be made in the same turn. The deadliest come first."""
        choices = defaultdict[tuple[int, bool], list[Strike]](list)
        for strike in sorted(strikes, key=_force, reverse=True):
            means = strike.tactic.means if strike.tactic else Means()
            choices[strike.foe, means.is_passive].append(strike)
            if with_haste and means.can_repeat and not strike.needs:
                # In place of its own strike, a hastener may have a friend's made again.
                for hastener in self._hasteners.get(strike.foe, ()):
                    choices[hastener, False].append(strike)
        return list(choices.values())

    def _best_of(self, choice: list[Strike], square: Square) -> Losses:
        hp, best = self.piece.hp, Losses(odds.NOTHING, odds.NOTHING)
        for strike in choice:
            if (tactic := strike.tactic) and tactic.force > force_of(best.first, hp):
                losses = tactic.estimated_losses
                if not strike.needs:
                    losses = self._exact(strike.foe, tactic, square)
                best = max(best, losses, key=lambda each: force_of(each.first, hp))
        return best

    def _exact(self, foe: int, tactic: Tactic, square: Square) -> Losses:
        if (foe, tactic, square) not in self._real:
            turn, piece = self._defence.turns[1], self.piece.but(at=square)
            if square != self.piece.at:
                moved = self._state.but(units={**self._state.units, piece.id: piece})
                turn = next_turn(moved, self._defence.side, dice_are_high=False)
            self._real[foe, tactic, square] = real_losses(turn.moments, foe, tactic, piece)
        return self._real[foe, tactic, square]

    def _estimated_chances(
        self, strikes: list[Strike], is_all: bool
    ) -> list[tuple[Mask, odds.Chance]]:
        """The floor in parts, each with its chance to die."""
        hp, parts = self.piece.hp, [(self._state.terrain.floor, odds.NOTHING)]
        zones = defaultdict[tuple[int, Losses], Mask](int)
        for index, choice in enumerate(self._choices(strikes, is_all)):
            covered = 0
            for strike in choice:
                if zone := strike.zone & ~covered:
                    zones[index, _estimate(strike, hp)] |= zone
                    covered |= zone
        harms = sorted([(z, each) for (_, each), z in zones.items()], key=lambda h: h[1].gains)
        harms += [(part, Losses(loss, loss)) for part, loss in self._ending if is_all]
        for zone, losses in harms:
            struck = [(p & zone, after_strike(lost, losses, hp)) for p, lost in parts if p & zone]
            parts = struck + [(part & ~zone, lost) for part, lost in parts if part & ~zone]
        return [(part, odds.at_least(lost, hp)) for part, lost in parts]


@per_position
def danger_to(state: State, piece: Unit) -> Danger:
    """`Danger`, worked out once for a position that a game has reached."""
    return Danger(state, piece)


@per_position
def shading_of(state: State, piece: Unit, foe: int | None) -> Shading:
    return danger_to(state, piece).shading(foe)


def _estimate(strike: Strike, hp: int) -> Losses:
    """A strike of which nothing is known counts as fatal."""
    fatal = (0,) * hp + odds.NOTHING
    return strike.tactic.estimated_losses if strike.tactic else Losses(fatal, fatal)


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


def _zone_of(strikes: list[Strike]) -> Mask:
    return union([strike.zone for strike in strikes])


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
