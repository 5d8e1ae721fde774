"""What the enemy's next turn starts from, for one piece: its guards and the ground."""

from __future__ import annotations

from functools import lru_cache

from wizardduel.analysis.mazes import Mazes, PerMaze
from wizardduel.analysis.next_turn import MOST_MOMENTS, impulse, next_turn
from wizardduel.analysis.reach import seen_from, within_range
from wizardduel.analysis.trials import Means, Tactic, means_of, tactic_of
from wizardduel.base.grid import MAX_SIDE, Mask, Square, mask_of, squares_in, union
from wizardduel.base.value import derived
from wizardduel.model.state import State
from wizardduel.model.units import WIZARD, Darkness, Thing, Unit, other_side
from wizardduel.rules.conditions import conditions_of
from wizardduel.rules.figures import traits_of
from wizardduel.rules.patches import kind_of_patch, patches_in_the_way
from wizardduel.rules.profiles import profile_of

# Counted in glances at a tactic, whatever is cached. It is about half a second in CPython.
MAX_WORK = 150_000
_NEW_TACTIC = 150


class TooCrowded(Exception):
    """The search has passed `MAX_WORK`."""


class Defence:
    """`state` is the position as the enemy's turn begins. All else in the way is a guard."""

    def __init__(self, now: State, piece: Unit) -> None:
        self.side, self.work = other_side(piece.side), 0
        self.turns = [next_turn(now, self.side, dice_are_high=high) for high in (True, False)]
        if any(len(turn.moments) == MOST_MOMENTS for turn in self.turns):
            self.work = MAX_WORK
        moments = [moment for turn in self.turns for moment in turn.moments]
        self.state = state = self.turns[0].moments[-1].copy()
        state.markers = tuple([marker.but(holds=None) for marker in now.markers])
        # Only the enemy's own is sure to be still on its way when the enemy shifts.
        coming = now.coming_marker
        state.coming_marker = coming if coming and coming.side == self.side else None
        # A new marker may have appeared, and the dice or a creature in its way will say where.
        is_due = coming or any(moment.markers_made > now.markers_made for moment in moments)
        self.markers = state.terrain.floor if is_due else state.marked

        versions = [moment.units[piece.id] for moment in moments if piece.id in moment.units]
        self.piece = min(versions, key=self._hides, default=piece).but(hp=piece.hp)
        self.is_hidden = self._hides(self.piece)
        self.guards = [u for u in now.units.values() if u.side != self.side and u.id != piece.id]
        # Those that may be hurt or moved before the enemy has lifted a finger.
        self.unsteady = {
            guard.id
            for guard in self.guards
            for later in [moment.units.get(guard.id) for moment in moments]
            if later is None
            or later.at != guard.at
            or (later.hp < guard.hp and not guard.is_wizard)
        }
        self.guards = [state.units.get(guard.id, guard).but(at=guard.at) for guard in self.guards]
        self._unhurt = {guard.id: guard.but(hp=guard.max_hp) for guard in self.guards}
        self.wanderings = mask_of([unit.at for unit in versions]) & ~(1 << piece.at)
        # Where it is dark, or may be made so before a creature's go. The search adds to it.
        self.gloom = now.dark
        self._blunderers: dict[tuple[int, str], bool] = {}

        patches = {*now.patches, *state.patches}
        self.fuel = mask_of([p.at for p in patches if kind_of_patch(state, p).burns_into])
        flames = {kind.burns_into for kind in state.ruleset.patches.values()}
        self.flames = mask_of([p.at for p in patches if p.kind in flames])
        self.mazes = Mazes(state, [])
        self.slow = state.terrain.hazardous
        carriers = [unit for unit in now.units.values() if unit.id != piece.side]
        carried = [t for u in carriers for t in u.pack if u.side == self.side or not t.own]
        self.loot = (*[item.thing for item in now.items], *carried)

        self._means: dict[int, tuple[Unit, list[Means]]] = {}
        self._tactics: dict[tuple[object, ...], Tactic] = {}
        self._footprints: dict[tuple[int, Mask], dict[Mask, Square]] = {}
        self._igniters: dict[int, bool] = {}
        self._anyone = Unit(piece.side, WIZARD, piece.side, 0, 99, 99, 1)
        self._laden: dict[tuple[int, tuple[Thing, ...]], Unit] = {}

    def spend(self, work: int) -> None:
        self.work += work
        if self.work > MAX_WORK:
            raise TooCrowded

    def _hides(self, unit: Unit) -> bool:
        return any(kind.hides for kind in conditions_of(self.state, unit))

    @derived
    def keenest_senses(self) -> int:
        kinds = self.state.ruleset.kinds.values()
        return max(trait.sees_invisible_within() for kind in kinds for trait in kind.traits)

    @derived
    def _sightings(self) -> Mask:
        state = self.state
        if state.ruleset.classic:
            return state.marked
        return seen_from(state.terrain, state.marked, MAX_SIDE, state.dark)

    def halts(self, unit: Unit) -> Mask:
        """The squares past which a marker would let it go no further."""
        return self._sightings if unit.is_wizard else self.state.marked

    def snares(self, unit: Unit) -> Mask:
        state = self.state
        if unit.is_wizard and unit.denied_on is not None:
            return 0
        patches = patches_in_the_way(state, unit)
        return mask_of([patch.at for patch in patches if kind_of_patch(state, patch).stops])

    def may_be_let_go(self, unit: Unit, fallen: list[Unit], changed: set[int]) -> bool:
        """Whether it is held by a captor that may be gone before its turn, or `changed` in it."""
        captors = {self.piece.id, *[g.id for g in fallen if self.state.scheduler.has_goes]}
        kinds = self.state.ruleset.conditions
        if any(held.source in changed and kinds[held.name].is_a_hold for held in unit.conditions):
            return True
        return any(
            held.source in captors | self.unsteady
            and kinds[held.name].stops_moving
            and kinds[held.name].traits
            for held in unit.conditions
        )

    def blunders_in_gloom(self, unit: Unit) -> bool:
        """Whether darkness could set it on anyone in time, which takes a go of its own."""
        state, key = self.state, (unit.id, unit.kind)
        if key not in self._blunderers and state.scheduler.has_goes:
            night = state.but(darkness=(Darkness(state.terrain.floor, state.clock + 1),))
            self._blunderers[key] = impulse(night, unit.but(conditions=())).blunders
        return self._blunderers.get(key, False)

    def means_of(self, form: Unit) -> list[Means]:
        if id(form) not in self._means:
            self._means[id(form)] = form, means_of(self.state, form)
        return self._means[id(form)][1]

    def has_powers(self, foe: Unit) -> bool:
        return bool(foe.spells or profile_of(self.state, foe).own_powers)

    def opens_markers(self, foe: Unit) -> bool:
        """Whether it has a power that is aimed at markers wherever they are."""
        state = self.state
        aims = [means.power.aim for means in self.means_of(foe) if means.power]
        return any(aim and mask_of(aim.squares(state, foe)) == state.marked for aim in aims)

    def with_things(self, form: Unit, things: tuple[Thing, ...]) -> Unit:
        """The creature with these in its pack too. It is the same object if none is new to it."""
        new = tuple({t.kind: t for t in things if not form.carried(t.kind)}.values())
        if new and (id(form), new) not in self._laden:
            self.means_of(form)
            self._laden[id(form), new] = form.but(pack=form.pack + new)
        return self._laden[id(form), new] if new else form

    def tactic(self, form: Unit, means: Means, target: Unit, *, on_fuel: bool = False) -> Tactic:
        """`means` is one of `means_of(form)`, which keeps both alive."""
        self.spend(1)
        key = id(means), target.id, target.side, on_fuel
        if key not in self._tactics:
            self.spend(_NEW_TACTIC)
            if means.weapon and target.side != self.side:
                # A weapon does as much to the hurt as to the whole, whose trial is likelier kept.
                target = self._unhurt.get(target.id, target)
            self._tactics[key] = tactic_of(self.state.ruleset, form, means, target, on_fuel=on_fuel)
        return self._tactics[key]

    def ignites(self, form: Unit, means: Means) -> bool:
        """Whether it sets fuel alight, whoever stands there."""
        if id(means) not in self._igniters:
            self.spend(_NEW_TACTIC)
            tactic = tactic_of(self.state.ruleset, form, means, self._anyone, on_fuel=True)
            self._igniters[id(means)] = tactic.ignites
        return self._igniters[id(means)]

    def is_aimed_at_friends(self, form: Unit, means: Means) -> bool:
        """For a power that can be aimed at an enemy: whether it can be at a friend too."""
        return bool(self.tactic(form, means, _friend_on(self.side)).range.reach)

    def zones(
        self, mazes: Mazes, form: Unit, tactic: Tactic, stands: PerMaze
    ) -> tuple[Mask, PerMaze]:
        """Where a tactic could reach its target from these squares: in any maze, and in each."""
        if tactic.range.reach:
            return mazes.zones(stands, tactic.range)
        zone, terrain = 0, self.state.terrain
        if tactic.harms and not mazes.changes:
            zone = union(self.footprints(form, tactic.means, stands[0]))
        elif tactic.harms:
            # What it is aimed at may have moved, or come into sight.
            near = within_range(terrain, union(stands), terrain.path_width) & terrain.floor
            zone = union(self.footprints(form, tactic.means, near))
            zone = within_range(terrain, zone, terrain.path_width)
            zone = terrain.table if tactic.range.needs_sight else zone
        return zone, (zone,) * len(stands)

    def footprints(self, form: Unit, means: Means, stands: Mask) -> dict[Mask, Square]:
        """For a power aimed at no creature: each area that it could cover, and where to aim."""
        key, power = (id(means), stands), means.power
        if key not in self._footprints and power and power.aim:
            self.spend(10 * stands.bit_count())
            user, aimed = form.copy(), set[Square]()
            for user.at in squares_in(stands):
                aimed.update(power.aim.squares(self.state, user))
            self._footprints[key] = {
                effect.footprint(self.state, user, at): at
                for at in sorted(aimed)
                for effect in power.effects
            }
        return self._footprints.get(key, {})


@lru_cache(maxsize=2)
def _friend_on(side: int) -> Unit:
    return Unit(-1, WIZARD, side, 0, 1, 1, 1)


def senses(state: State, unit: Unit) -> int:
    """The range within which the creature lets its side target the invisible."""
    return max([trait.sees_invisible_within() for trait in traits_of(state, unit)], default=0)
