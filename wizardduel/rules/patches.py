"""What covers the floor: laying it, stepping in it, setting it alight and clearing it."""

from __future__ import annotations

from collections.abc import Callable

from wizardduel.base.grid import Mask, Square, flood, mask_of, squares_in
from wizardduel.model import costs
from wizardduel.model.events import PatchCleared, PatchLaid
from wizardduel.model.hooks import Usage
from wizardduel.model.ruleset import PatchKind
from wizardduel.model.state import State, Step
from wizardduel.model.units import NOBODY, Patch, Unit, places
from wizardduel.rules.figures import flies, is_immune

FIRE = "fire"


def kind_of_patch(state: State, patch: Patch) -> PatchKind:
    return state.ruleset.patches[patch.kind]


def patches_in_the_way(state: State, unit: Unit) -> list[Patch]:
    """The patches that would do something to this creature if it came onto their squares."""
    if not state.patches:
        return []
    state.work += costs.PATCH * len(state.patches)
    is_aloft = flies(state, unit)
    kinds = ((patch, kind_of_patch(state, patch)) for patch in state.patches)
    return [
        patch
        for patch, kind in kinds
        if kind.effect and (kind.tall or not is_aloft) and not is_immune(state, unit, kind.name)
    ]


def lay(
    state: State, kind: str, squares: Mask, side: int, rounds: int | None, by: int | None = None
) -> None:
    until = None if rounds is None else state.expiry(side, rounds)
    state.work += costs.PATCH * len(state.patches) + costs.CREATURE * len(state.units)
    others = (p for p in state.patches if p.kind != kind or not squares >> p.at & 1)
    state.patches = (*others, *(Patch(kind, at, side, until, by) for at in squares_in(squares)))
    state.emit(PatchLaid(kind, tuple(squares_in(squares))))
    covered = [unit for unit in state.units.values() if squares >> unit.at & 1]
    state.for_each_creature(covered, lambda unit: suffer_patches(state, unit, is_entering=False))
    # Fuel that now shares a square with a fire catches at once.
    flames = {fuel.burns_into for fuel in state.ruleset.patches.values()}
    ignite(state, mask_of(patch.at for patch in state.patches if patch.kind in flames), side, by)


def clear(state: State, is_gone: Callable[[Patch], bool]) -> list[Patch]:
    state.work += costs.THING * len(state.patches)
    gone = [patch for patch in state.patches if is_gone(patch)]
    if not gone:
        return gone
    state.work += costs.PATCH * len(state.patches)
    state.patches = tuple(patch for patch in state.patches if not is_gone(patch))
    for kind in dict.fromkeys(patch.kind for patch in gone):
        state.emit(PatchCleared(kind, tuple(patch.at for patch in gone if patch.kind == kind)))
    return gone


def ignite(state: State, squares: Mask, side: int, by: int | None) -> None:
    """Set light to whatever burns on these squares, and to all of it that they touch."""
    state.work += costs.THING * len(state.patches)
    fuel = mask_of(p.at for p in state.patches if kind_of_patch(state, p).burns_into)
    burning = flood(squares & fuel, fuel)
    if not burning:
        return
    burnt = clear(state, lambda p: bool(burning >> p.at & 1 and kind_of_patch(state, p).burns_into))
    for flame in dict.fromkeys(filter(None, (kind_of_patch(state, p).burns_into for p in burnt))):
        lay(state, flame, burning, side, state.ruleset.figures.burning_rounds, by)


def suffer_patches(state: State, unit: Unit, *, is_entering: bool) -> None:
    if not places(state.patches) >> unit.at & 1:
        return
    for patch in patches_in_the_way(state, unit):
        kind = kind_of_patch(state, patch)
        if patch.at != unit.at or unit.id not in state.units or kind.effect is None:
            continue
        is_due = unit.tally(kind.name) <= state.clock if kind.lingers else is_entering
        if is_due:
            unit.set_tally(kind.name, state.clock + state.round_length)
            maker = state.units.get(patch.side, unit)
            usage = Usage(kind.name, maker, unit.at, unit, False, blamed=patch.by or NOBODY)
            kind.effect.apply(state, usage)


class Underfoot(Step):
    """A creature meets what is on its square, having just come or by staying."""

    unit: int
    is_entering: bool

    def run(self, state: State) -> None:
        if unit := state.units.get(self.unit):
            suffer_patches(state, unit, is_entering=self.is_entering)


class Spark(Step):
    at: Square
    by: int | None

    def run(self, state: State) -> None:
        ignite(state, 1 << self.at, state.turn, self.by)
