"""Searches for all that the enemy might do to one piece in a turn, wherever the piece stands.

Playing out every turn is far too slow. So this keeps only what *may* become so (a guard may die,
a foe may be handed a bow), and goes round the foes until none adds anything. Nothing is ever
ruled out again, so it may find a threat that no turn can make good, but it misses none.
"""

from __future__ import annotations

from typing import NamedTuple

from wizardduel.analysis.defence import Defence, senses
from wizardduel.analysis.harm_sources import beside
from wizardduel.analysis.mazes import MazeChange, Mazes, PerMaze
from wizardduel.analysis.reach import within_range
from wizardduel.analysis.trials import Means, Range, Tactic, Trial, displacement
from wizardduel.base.grid import (
    MAX_SIDE,
    Mask,
    first_square,
    flood,
    mask_of,
    surroundings,
    union,
)
from wizardduel.base.value import Mutable
from wizardduel.model.actions import Shift
from wizardduel.model.units import NOBODY, Thing, Unit, places
from wizardduel.rules.conditions import conditions_of
from wizardduel.rules.figures import flies, kind_of

# What an ambusher may need first.
SHIFT, DEMOLITION, ESCAPE, RESCUE = "shift", "demolition", "escape", "rescue"
GIFT, HASTE, TRANSPORT, GUARD = "gift", "haste", "transport", "guard"
MARKER, WAY, EXPOSURE, FIRE = "marker", "way", "exposure", "fire"
CHARM, DRAGGING, CROWD, BLUNDER = "charm", "dragging", "crowd", "blunder"

_DEADLY = 1_000_000
_SIGHT = Range(MAX_SIDE, is_targeted=False)


class Strike(NamedTuple):
    """A foe could use a tactic on the piece anywhere in `zone`, after some of what it `needs`."""

    foe: int
    tactic: Tactic | None
    zone: Mask
    needs: tuple[str, ...] = ()
    shift: Shift | None = None  # the one that it needs, if that is known


class Foe(Mutable):
    """What may become of one enemy. `forms` are the creature as it is, and as it may be made."""

    forms: tuple[Unit, ...]
    starts: Mask
    moves: bool
    acts: bool
    needs: tuple[str, ...] = ()
    is_erratic: bool = False  # it may blunder into anyone, seen or not
    hasteners: frozenset[int] = frozenset()
    leaps: Mask = 0  # where its own action may put it
    stands: Mask = 0  # where it may act from
    presence: Mask = 0  # where it may be at all
    touches: Mask = 0  # the floor that its powers may be aimed at
    fuel: Mask = 0  # what it may make burnable
    exposes: Mask = 0  # where it may make the invisible a target


class Search:
    """One course of the turn, in which `busy` spends its action on one of the `changes`, if any."""

    def __init__(
        self, defence: Defence, foes: dict[int, Foe], busy: int | None, changes: list[MazeChange]
    ) -> None:
        self.defence, self.foes, self.busy = defence, foes, busy
        self.mazes, self._terrain = (
            Mazes(defence.state, changes) if changes else defence.mazes,
            defence.state.terrain,
        )
        # For each guard, the most that each foe can do to it, and where it may be put.
        self.harm: dict[int, dict[int, int]] = {guard.id: {} for guard in defence.guards}
        self.places = {guard.id: 1 << guard.at for guard in defence.guards}
        self.changed: set[int] = set()  # the guards that may be charmed or transformed
        self.demolishers: dict[int, tuple[Unit, Means]] = {}
        self.strikes: list[Strike] = []
        self.shot_at = 0  # where a guard may be struck, but is in no walker's way
        self._bustle = 0  # the squares on or beside which a foe may be
        self._has_grown = True
        self._tried: dict[int, object] = {}  # what each foe's last go depended on

    def branch(self, busy: int | None, changes: list[MazeChange]) -> Search:
        """Another course, which starts from all that may happen in this one."""
        twin = Search(self.defence, {n: foe.copy() for n, foe in self.foes.items()}, busy, changes)
        twin.harm = {guard: harms.copy() for guard, harms in self.harm.items()}
        twin.places, twin.changed = self.places.copy(), self.changed.copy()
        twin.demolishers, twin.shot_at = self.demolishers.copy(), self.shot_at
        if not changes:
            twin._tried = self._tried.copy()
        return twin.run()

    def run(self) -> Search:
        while self._has_grown:
            self._has_grown = False
            self._find_blunderers()
            walks = [(number, *self._roam(number, foe)) for number, foe in self.foes.items()]
            self._bustle = surroundings(union([foe.presence for foe in self.foes.values()]))
            for walk in walks:
                self._act(*walk)
        return self

    def _find_blunderers(self) -> None:
        defence = self.defence
        for guard in defence.guards if defence.gloom else ():
            if self.places[guard.id] & defence.gloom and defence.blunders_in_gloom(guard):
                self._grow(self._turncoat(guard), BLUNDER, moves=True, is_erratic=True)
        for foe in self.foes.values():
            if foe.starts & defence.gloom and any(map(defence.blunders_in_gloom, foe.forms)):
                self._grow(foe, BLUNDER, is_erratic=True)

    def _turncoat(self, guard: Unit) -> Foe:
        """A guard, as a foe that can do nothing yet."""
        if guard.id not in self.foes:
            form = guard.but(side=self.defence.side, at=first_square(self.places[guard.id]))
            self.foes[guard.id] = Foe((form,), self.places[guard.id], False, False)
            self._has_grown = True
        return self.foes[guard.id]

    def falls(self, guard: Unit, helped: int | None) -> bool:
        """Whether others may take a guard out of the way of a foe, whose own action is needed."""
        if guard.side == NOBODY or guard.id in self.defence.unsteady:
            return True
        if guard.id in self.foes and self.foes[guard.id].is_erratic:
            return True
        harms = self.harm[guard.id]
        self.defence.spend(1 + len(harms))
        turns = [(self._turns(self.foes[n]) - (n == helped), harm) for n, harm in harms.items()]
        return guard.hp <= sum([count * harm for count, harm in turns])

    def _turns(self, foe: Foe) -> int:
        return 1 + sum([1 + bool(self.foes[number].hasteners) for number in foe.hasteners])

    def _others(self, number: int) -> list[Foe]:
        """Those whose actions may come before this one's."""
        return [foe for other, foe in self.foes.items() if other != number or foe.hasteners]

    def _grow(self, foe: Foe, need: str | None = None, **facts: object) -> None:
        for name, value in facts.items():
            if getattr(foe, name) != value:
                setattr(foe, name, value)
                self._has_grown = True
                if need and need not in foe.needs:
                    foe.needs += (need,)

    def _roam(self, number: int, foe: Foe) -> tuple[PerMaze, Mask, tuple[str, ...]]:
        """Where it may act from, the guards that are sure to stand, and what it needs for that."""
        defence, unit, others = self.defence, foe.forms[0], self._others(number)
        defence.spend(len(self.foes) + len(defence.guards) + len(self.mazes.changes))
        guards = [guard for guard in defence.guards if guard.id != number]
        fallen = [guard for guard in guards if self.falls(guard, number)]
        if not foe.moves and defence.may_be_let_go(unit, fallen, self.changed):
            self._grow(foe, ESCAPE, moves=True, acts=True)
        gaps = mask_of([guard.at for guard in fallen])
        barred = standing = mask_of([guard.at for guard in guards]) & ~gaps
        stops = defence.snares(unit)
        for other in others if stops else ():
            stops &= ~other.touches & ~(defence.fuel * bool(other.touches))
        if unit.is_wizard and not any(defence.has_powers(other.forms[-1]) for other in others):
            # Only a friend's power could open a marker before the wizard is halted by it.
            barred, stops = barred | defence.state.marked, stops | defence.halts(unit)
        slow = 0 if any(flies(defence.state, form) for form in foe.forms) else defence.slow
        figures, turns = defence.state.ruleset.figures, self._turns(foe) * foe.moves
        starts = foe.starts | foe.leaps * bool(foe.hasteners)
        stands = self.mazes.walk(starts, figures.walk * turns, barred, stops, slow)
        run = figures.run if unit.is_wizard and number != self.busy else figures.walk
        roams = self.mazes.walk(starts | foe.leaps, run * turns, barred, stops, slow)
        foe.stands, foe.presence = union(stands), union(roams)
        if defence.is_hidden:
            self._look_for_the_hidden(foe, roams)
        needs = foe.needs + (GUARD,) * bool(gaps & surroundings(foe.stands))
        return stands, standing, needs + (MARKER,) * bool(defence.halts(unit) & foe.stands)

    def _act(self, number: int, stands: PerMaze, guards: Mask, needs: tuple[str, ...]) -> None:
        defence, foe = self.defence, self.foes[number]
        unit, acts = foe.forms[0], foe.acts and (number != self.busy or bool(foe.hasteners))
        defence.spend(len(self.foes) + len(self.places))
        others = [(f.presence, f.acts, f.is_erratic, f.fuel, f.exposes) for f in self.foes.values()]
        facts = stands, guards, acts, foe.forms, foe.hasteners, others, self.places.copy()
        if self._tried.get(number) == facts:
            return
        self._tried[number] = facts
        if acts:
            self._hand_things_on(number, foe)
        own = [(means.name, means.range) for means in defence.means_of(unit)]
        for form in foe.forms:
            # What it becomes by its own action it can use only in a second turn.
            is_ready = acts and (form.kind == unit.kind or bool(foe.hasteners))
            for means in defence.means_of(form):
                is_new = (means.name, means.range) not in own
                if form is not unit and form.kind == unit.kind and not is_new:
                    continue
                spots = stands
                if means.is_passive:
                    spots = (foe.presence & self._terrain.floor, *[foe.presence] * len(stands[1:]))
                elif means.is_shot:
                    crowded = beside(guards, self._terrain.floor)
                    # A block that slides may come between an archer and the guard that crowds it.
                    spots = (
                        stands[0] & ~crowded,
                        *[
                            squares & ~beside(guards, change.floor)
                            for squares, change in zip(stands[1:], self.mazes.changes, strict=True)
                        ],
                    )
                if is_ready or means.is_passive or self._is_blunder(foe, means):
                    self._use(number, form, means, spots, needs + (GIFT,) * is_new)

    def _is_blunder(self, foe: Foe, means: Means) -> bool:
        return foe.is_erratic and not means.power and means.range == 1

    def _look_for_the_hidden(self, foe: Foe, roams: PerMaze) -> None:
        defence, unit = self.defence, foe.forms[0]
        if kind_of(defence.state, unit).groups:
            unit = defence.with_things(unit, defence.loot)
        radius = max(senses(defence.state, form) for form in (unit, *foe.forms))
        exposes = within_range(self._terrain, foe.presence, radius) if radius else 0
        # Whatever comes out of a marker might see it.
        opened = self.mazes.zones(roams, _SIGHT)[0] if unit.is_wizard else 0
        opened &= defence.markers
        if defence.markers and defence.opens_markers(foe.forms[-1]):
            # It may draw the marker away from its square.
            opened = self._terrain.floor
        exposes |= within_range(self._terrain, opened, defence.keenest_senses)
        self._grow(foe, exposes=foe.exposes | exposes)

    def _hand_things_on(self, number: int, foe: Foe) -> None:
        if foe.hasteners:
            self._equip(foe, self.defence.loot)
        things = tuple([thing for form in foe.forms for thing in form.pack])
        near = beside(foe.stands, self.mazes.floor)
        for other, friend in self.foes.items() if things else ():
            if other != number and near & friend.presence:
                self._equip(friend, things)

    def _equip(self, foe: Foe, things: tuple[Thing, ...]) -> None:
        """Its second form holds all that it may come by."""
        unit = foe.forms[0]
        if kind_of(self.defence.state, unit).groups:
            laden = next(form for form in reversed(foe.forms) if form.kind == unit.kind)
            if (richer := self.defence.with_things(laden, things)) is not laden:
                kept = [form for form in foe.forms if form is unit or form is not laden]
                self._grow(foe, forms=(*kept, richer))

    def _use(
        self, number: int, form: Unit, means: Means, spots: PerMaze, needs: tuple[str, ...]
    ) -> None:
        defence = self.defence

        def zone_of(tactic: Tactic) -> Mask:
            return defence.zones(self.mazes, form, tactic, spots)[0]

        on_piece = defence.tactic(form, means, defence.piece)
        zone, zones = defence.zones(self.mazes, form, on_piece, spots)
        if zone and on_piece.harms:
            self._strike(number, on_piece, zones, needs)
        if means.power and not on_piece.range.is_targeted:
            self._note_side_effects(number, form, means, zone)
        # What is aimed at a creature reaches as far whoever that is.
        near = zone if on_piece.range.reach and on_piece.range.is_targeted else self.mazes.floor
        if means.weapon or not on_piece.range.is_targeted:
            self.shot_at |= near & ~self._bustle
            near &= self._bustle
        for guard in defence.guards:
            # A wizard's death would end the duel, and clear nobody's way.
            is_done = guard.is_wizard or self.harm[guard.id].get(number, 0) >= guard.hp
            is_futile = guard.side == NOBODY or (means.weapon and is_done)
            if self.places[guard.id] & near and guard.id != number and not is_futile:
                tactic = defence.tactic(form, means, guard)
                if (reached := self.places[guard.id] & zone_of(tactic)) and tactic.harms:
                    self._attack_guard(number, tactic, reached)
        for other, friend in list(self.foes.items()):
            if other != number and self._may_help(form, means, on_piece, zone, friend):
                tactic = defence.tactic(form, means, friend.forms[0])
                if (reached := zone_of(tactic) & friend.presence) and (trial := tactic.trial):
                    self._help(number, friend, trial, reached)
        fuel = defence.fuel | union([other.fuel for other in self._others(number)])
        if fuel and defence.ignites(form, means):
            lighting = defence.tactic(form, means, defence.piece, on_fuel=True)
            self._burn(number, lighting, flood(zone_of(lighting) & fuel, fuel), needs)

    def _may_help(
        self, user: Unit, means: Means, on_piece: Tactic, zone: Mask, friend: Foe
    ) -> bool:
        """False where a trial on a friend would be wasted. Harm can help only by waking."""
        found = on_piece.range
        if means.is_passive or not friend.acts:
            return not means.is_passive
        if not (means.power and means.power.aim and found.reach):
            return bool(means.power)
        if not zone & friend.presence:
            return False
        if found.is_targeted:
            return self.defence.is_aimed_at_friends(user, means)
        return not on_piece.harms

    def _strike(self, number: int, tactic: Tactic, zones: PerMaze, needs: tuple[str, ...]) -> None:
        exposed, changes = self._terrain.floor, self.mazes.changes
        is_aimed = tactic.range.is_targeted and not self._is_blunder(
            self.foes[number], tactic.means
        )
        if self.defence.is_hidden and is_aimed:
            exposed &= union([foe.exposes for foe in self.foes.values()])
            needs += (EXPOSURE,)
        # Even a strike in the maze as it is may be owed to what a change lets others do.
        causes = tuple({change.cause: None for change in changes})
        self.strikes.append(Strike(number, tactic, zones[0] & exposed, causes + needs or (WAY,)))
        self.strikes += [
            Strike(
                number, tactic, zone & exposed & ~change.swept, (change.cause, *needs), change.shift
            )
            for change, zone in zip(changes, zones[1:], strict=True)
            if zone & ~zones[0]
        ]

    def _burn(self, number: int, tactic: Tactic, zone: Mask, needs: tuple[str, ...]) -> None:
        self.strikes.append(Strike(number, tactic, zone, (*needs, FIRE)))
        for guard in self.defence.guards:
            if self.places[guard.id] & zone:
                self._wound(number, guard, _DEADLY)

    def _note_side_effects(self, number: int, form: Unit, means: Means, zone: Mask) -> None:
        """What a power that is aimed at no creature does besides harming the piece."""
        defence, foe = self.defence, self.foes[number]
        tactic = defence.tactic(form, means, defence.piece)
        if (trial := tactic.trial) is None:
            return
        after = trial.after
        if after.terrain is not trial.before.terrain:
            self.demolishers.setdefault(number, (form, means))
        if after.dark and zone & ~defence.gloom:
            defence.gloom, self._has_grown = defence.gloom | zone, True
        self._has_grown |= bool(zone & ~foe.touches & places(defence.state.patches))
        foe.touches |= zone
        if any(after.ruleset.patches[patch.kind].burns_into for patch in after.patches):
            self._grow(foe, fuel=foe.fuel | zone)
            if zone & defence.flames:
                self._burn(number, tactic, flood(zone, zone | defence.fuel), foe.needs)
        self._follow_user(foe, trial, zone)
        if defence.is_hidden:
            terrain, survivor = self._terrain, trial.survivor
            exposes = 0
            if survivor and not set(survivor.conditions) >= set(trial.target.conditions):
                exposes = zone
            for newcomer in after.units.keys() - trial.before.units.keys():
                if radius := senses(after, after.units[newcomer]):
                    exposes |= within_range(terrain, foe.stands, radius + len(self.foes))
            self._grow(foe, exposes=foe.exposes | exposes)

    def _follow_user(self, foe: Foe, trial: Trial, aimed: Mask) -> None:
        """A use may move its user to where it was aimed, or change it."""
        user = trial.after.units.get(trial.user.id)
        if user is None or trial.action is None:
            return
        if user.at != trial.user.at:
            self._grow(foe, leaps=foe.leaps | aimed)
        if all(user.kind != form.kind for form in foe.forms):
            self._grow(foe, forms=(*foe.forms, user))

    def _landing(self, foe: Foe, trial: Trial, origins: Mask) -> Mask:
        """Where a creature on one of these squares may be put."""
        terrain, (gap, is_near_user) = self._terrain, displacement(trial)
        centres = foe.stands if is_near_user else origins
        return within_range(terrain, centres, gap) & self.mazes.floor if gap >= 0 else 0

    def _wound(self, number: int, guard: Unit, harm: int) -> None:
        if harm > self.harm[guard.id].get(number, 0):
            # Whether it falls is the same for all the foes that cannot harm it.
            helped = [None, number, *self.harm[guard.id]]
            fell = [self.falls(guard, foe) for foe in helped]
            self.harm[guard.id][number] = harm
            self._has_grown |= fell != [self.falls(guard, foe) for foe in helped]

    def _attack_guard(self, number: int, tactic: Tactic, reached: Mask) -> None:
        if (trial := tactic.trial) is None:
            return
        foe, guard, survivor = self.foes[number], trial.target, trial.survivor
        self._follow_user(foe, trial, reached)
        # What it does next waits for its own turn, which under initiative may be soon enough.
        is_in_time = self.defence.state.scheduler.has_goes
        is_gone = trial.upsets_target or (is_in_time and tactic.impulse.strays)
        self._wound(number, guard, _DEADLY if is_gone else tactic.most_damage)
        if (landing := self._landing(foe, trial, reached)) & ~self.places[guard.id]:
            self.places[guard.id] |= landing
            self._has_grown = True
        if survivor and (survivor.side, survivor.kind) != (guard.side, guard.kind):
            self._has_grown |= guard.id not in self.changed
            self.changed.add(guard.id)
        if survivor and is_in_time and tactic.impulse.blunders:
            self._grow(self._turncoat(survivor), BLUNDER, moves=True, is_erratic=True)
        if survivor and survivor.side != guard.side:
            turncoat = self._turncoat(survivor)
            turncoat.needs += (CHARM,) * (CHARM not in turncoat.needs)
            if is_in_time:
                self._grow(turncoat, moves=True, acts=True)

    def _help(self, number: int, friend: Foe, trial: Trial, reached: Mask) -> None:
        state, foe, was, now = self.defence.state, self.foes[number], trial.target, trial.survivor
        self._follow_user(foe, trial, reached)
        hindrances = [kind for kind in conditions_of(state, was) if kind.hinders]
        # A blow that could kill a sleeper could also just wake it.
        if any(not now.has(k.name) if now else k.broken_by_harm for k in hindrances):
            self._grow(friend, RESCUE, moves=True, acts=True)
        if now is None:
            return
        self._grow(friend, TRANSPORT, starts=friend.starts | self._landing(foe, trial, reached))
        if was.finished and not now.finished:
            is_free = friend.moves or not hindrances
            self._grow(friend, HASTE, hasteners=friend.hasteners | {number})
            self._grow(friend, moves=is_free, acts=friend.acts or is_free)
        self._equip(friend, now.pack)
        if all((now.kind, flies(state, now)) != (f.kind, flies(state, f)) for f in friend.forms):
            self._grow(friend, TRANSPORT, forms=(*friend.forms, now))
