"""Taking, giving and dropping."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache

from wizardduel.base.grid import Square, square_name
from wizardduel.model.actions import Action, Drop, Give, IllegalAction, Take
from wizardduel.model.events import Dropped, Gave, Took
from wizardduel.model.state import State
from wizardduel.model.terrain import NEARBY
from wizardduel.model.units import FloorItem, Thing, Unit, spoken
from wizardduel.rules.figures import kind_of, label, pack_size
from wizardduel.rules.profiles import Profile, profile_of
from wizardduel.rules.readiness import spend_action


def without(pack: tuple[Thing, ...], thing: Thing) -> tuple[Thing, ...]:
    place = pack.index(thing)
    return pack[:place] + pack[place + 1 :]


def carried(state: State, unit: Unit, item: str) -> Thing:
    thing = unit.carried(item)
    if thing is None:
        raise IllegalAction(f"{label(state, unit)} has no {spoken(item)}.")
    return thing


def is_at_hand(state: State, unit: Unit, square: Square) -> bool:
    return square == unit.at or state.terrain.are_beside(unit.at, square)


def _has_room(state: State, unit: Unit, thing: Thing) -> bool:
    # Only a thing that brings room with it can change the pack's size.
    pack = (*unit.pack, thing) if state.ruleset.items[thing.kind].extra_places else unit.pack
    return len(unit.pack) < pack_size(state, unit, pack)


def _why_no_room(state: State, unit: Unit, thing: Thing) -> str | None:
    if _has_room(state, unit, thing):
        return None
    if not kind_of(state, unit).groups:
        return f"{label(state, unit)} cannot carry things."
    return f"{label(state, unit)}'s pack is full. Drop something first."


def _why_needed(state: State, unit: Unit, thing: Thing) -> str | None:
    """Whatever gives extra room must stay until the rest would fit without it."""
    if not state.ruleset.items[thing.kind].extra_places:
        return None
    rest = without(unit.pack, thing)
    if len(rest) > pack_size(state, unit, rest):
        return (
            f"The rest would not fit without the {spoken(thing.kind)}. Drop something else first."
        )
    return None


def spare_things(state: State, unit: Unit) -> list[Thing]:
    firsts = profile_of(state, unit).one_of_each
    return [thing for thing in firsts if not _why_needed(state, unit, thing)]


@lru_cache(maxsize=64)
def _drops(origin: Square, profile: Profile) -> tuple[Action, ...]:
    return tuple([Drop(origin, thing.kind) for thing in profile.one_of_each])


def list_drops(state: State, unit: Unit, profile: Profile) -> Iterable[Action]:
    if profile.extra_places:
        return [Drop(unit.at, thing.kind) for thing in spare_things(state, unit)]
    return _drops(unit.at, profile)


def list_takes(state: State, unit: Unit) -> list[Action]:
    """An item is named only where it lies among other kinds."""
    if not kind_of(state, unit).groups:
        return []
    at = unit.at
    takes: list[Action] = []
    near = {(i.at, i.thing.kind): i.thing for i in state.items if i.at - at in NEARBY}
    squares = [square for square, _ in near]
    has_spare_room = len(unit.pack) < pack_size(state, unit, unit.pack)
    for (square, kind), thing in near.items():
        if is_at_hand(state, unit, square) and (has_spare_room or _has_room(state, unit, thing)):
            takes.append(Take(at, square, kind if squares.count(square) > 1 else None))
    return takes


def list_gives(state: State, unit: Unit) -> list[Action]:
    return [
        Give(unit.at, thing.kind, friend.at)
        for friend in state.units.values()
        if friend.side == unit.side and state.terrain.are_beside(unit.at, friend.at)
        for thing in spare_things(state, unit)
        if _has_room(state, friend, thing)
    ]


def take(state: State, unit: Unit, action: Take) -> None:
    place = square_name(action.to)
    lying = [i for i in state.items if i.at == action.to and action.item in (None, i.thing.kind)]
    if not lying:
        raise IllegalAction(f"There is no {spoken(action.item or 'item')} on {place}.")
    if not is_at_hand(state, unit, action.to):
        raise IllegalAction(f"{label(state, unit)} must be on or beside {place} to take that.")
    item = lying[0]
    if reason := _why_no_room(state, unit, item.thing):
        raise IllegalAction(reason)
    spend_action(unit)
    index = next(place for place, other in enumerate(state.items) if other is item)
    state.items = state.items[:index] + state.items[index + 1 :]
    unit.pack += (item.thing,)
    state.emit(Took(unit.who, item.thing.kind, item.at))


def give(state: State, unit: Unit, action: Give) -> None:
    thing = carried(state, unit, action.item)
    friend = state.unit_at(action.to)
    if not (friend and friend.side == unit.side and state.terrain.are_beside(unit.at, friend.at)):
        raise IllegalAction("Things can only be handed to a friend beside the giver.")
    if reason := _why_needed(state, unit, thing) or _why_no_room(state, friend, thing):
        raise IllegalAction(reason)
    spend_action(unit)
    unit.pack = without(unit.pack, thing)
    friend.pack += (thing.but(own=False),)
    state.emit(Gave(unit.who, thing.kind, friend.who))


def drop(state: State, unit: Unit, action: Drop) -> None:
    thing = carried(state, unit, action.item)
    if reason := _why_needed(state, unit, thing):
        raise IllegalAction(reason)
    let_fall(state, unit, thing, unit.at)
    state.emit(Dropped(unit.who, thing.kind, unit.at))


def let_fall(state: State, unit: Unit, thing: Thing, square: Square) -> None:
    unit.pack = without(unit.pack, thing)
    state.items += (FloorItem(Thing(thing.kind, False, thing.times_used), square),)
