"""Newcomers, and the limit on how many minions a wizard can lead."""

from __future__ import annotations

from wizardduel.base.grid import Square, first_square, holds, ripples, square_name
from wizardduel.model import costs
from wizardduel.model.events import Arrived, Left, Transformed
from wizardduel.model.ruleset import Kind
from wizardduel.model.state import Question, State
from wizardduel.model.units import Unit
from wizardduel.rules.conditions import conditions_of, cure, end_holds
from wizardduel.rules.creatures import average_creature, new_monster, with_hp
from wizardduel.rules.figures import is_immune, minion_limit
from wizardduel.rules.harm import spill_pack
from wizardduel.rules.paths import passable

RELEASE = "release"


def places_left(state: State, side: int) -> int:
    return max(0, minion_limit(state, side) - len(state.minions(side)))


def has_room(state: State, side: int) -> bool:
    return places_left(state, side) > 0


def nearest_free(state: State, side: int, start: Square) -> Square | None:
    """The nearest free square by walking, then in reading order."""
    free = state.free
    for ring in ripples(1 << start, passable(state, side)):
        state.work += costs.SQUARE
        if ring & free:
            return first_square(ring & free)
    return None


def _arrive(state: State, unit: Unit, cause: str) -> None:
    unit.ready = False
    state.units[unit.id] = unit
    state.emit(Arrived(unit.who, unit.hp, unit.level, cause))
    state.scheduler.admit(state, unit)


def recruit(state: State, newcomer: Unit, cause: str) -> None:
    """Put a creature on its square as a minion, or ask its owner to make room."""
    if has_room(state, newcomer.side):
        _arrive(state, newcomer, cause)
    else:
        state.then(MakeRoom(newcomer.side, newcomer, cause))


def change_sides(state: State, unit: Unit, side: int, by: int | None) -> None:
    end_holds(state, unit, suffered_too=True)
    del state.units[unit.id]
    state.emit(Left(unit.who, "charmed", by))
    unit.side = side
    recruit(state, unit, "charmed")


def transform(state: State, unit: Unit, kind: Kind, hp: int, max_hp: int, by: int | None) -> None:
    """Make a creature into a monster of another kind. What it held falls to the floor."""
    state.emit(Transformed(unit.who, kind.name, hp, by))
    end_holds(state, unit, suffered_too=False)
    spill_pack(state, unit)
    model = average_creature(state, kind, unit.side, unit.at)
    unit.kind, unit.level, unit.pack = kind.name, model.level, model.pack
    unit.ancestry, unit.scores, unit.spells, unit.tallies = None, model.scores, (), ()
    unit.hp, unit.max_hp = hp, max_hp
    for condition in conditions_of(state, unit):
        if is_immune(state, unit, condition.cause):
            cure(state, unit, condition.name)


def summon(state: State, kind: str, side: int, near: Square, cause: str) -> bool:
    """Add a minion if there is room for it, both under the limit and on the floor."""
    square = nearest_free(state, side, near) if has_room(state, side) else None
    if square is not None:
        _arrive(
            state, new_monster(state, state.ruleset.kinds[kind], side, square, state.rng), cause
        )
    return square is not None


def summoning_would_ask(state: State, side: int) -> bool:
    """Whether a creature that was called now would be offered in exchange for a minion."""
    return state.ruleset.figures.summons_make_room and not has_room(state, side)


def summon_in_place_of_another(state: State, kind: str, user: Unit) -> bool:
    """At the limit, offer a newcomer in exchange for a minion, if the edition allows it."""
    asks = summoning_would_ask(state, user.side)
    square = nearest_free(state, user.side, user.at) if asks else None
    if square is not None:
        newcomer = new_monster(state, state.ruleset.kinds[kind], user.side, square, state.rng)
        recruit(state, newcomer, "called")
    return square is not None


def raise_bones(state: State, side: int) -> None:
    state.work += costs.THING * len(state.bones)
    for bones in state.bones:
        if bones.side != side or bones.rises_on > state.clock:
            continue
        if not has_room(state, side):
            return
        is_taken = holds(state.occupied | state.marked, bones.at)
        square = nearest_free(state, side, bones.at) if is_taken else bones.at
        if square is not None:
            state.bones = tuple(other for other in state.bones if other is not bones)
            risen = average_creature(state, state.ruleset.kinds[bones.kind], side, square)
            _arrive(state, with_hp(risen, bones.hp), "risen")


class MakeRoom(Question):
    """At the limit, either one minion goes or the newcomer does."""

    newcomer: Unit
    cause: str

    def dismissals(self, state: State) -> dict[str, Unit]:
        return {f"dismiss {square_name(unit.at)}": unit for unit in state.minions(self.side)}

    def options(self, state: State) -> list[str]:
        dismissals = self.dismissals(state)
        state.work += costs.SQUARE * len(dismissals)
        return [*dismissals, RELEASE]

    def answer(self, state: State, option: str) -> None:
        if option == RELEASE:
            state.emit(Left(self.newcomer.who, "released"))
            spill_pack(state, self.newcomer)
            return
        leaving = state.units.pop(self.dismissals(state)[option].id)
        state.emit(Left(leaving.who, "dismissed"))
        spill_pack(state, leaving)
        # Earlier states share this step, so its newcomer must stay as it is.
        _arrive(state, self.newcomer.copy(), self.cause)
