"""Effects that move a creature without its walking."""

from __future__ import annotations

from wizardduel.abilities.effects import TargetEffect, shrugs_off, unless
from wizardduel.abilities.wording import counted
from wizardduel.base.grid import (
    DIRECTIONS,
    Square,
    coordinates,
    distance,
    holds,
    squares_in,
    surroundings,
)
from wizardduel.model.events import Fizzled, Jumped, Moved, Unaffected
from wizardduel.model.hooks import Effect, Usage
from wizardduel.model.state import State
from wizardduel.model.units import NOBODY, Unit
from wizardduel.rules.arrivals import displace, is_snared


def _jump(state: State, unit: Unit, to: Square) -> None:
    state.emit(Jumped(unit.who, to))
    displace(state, unit, to)


def _stands_firm(state: State, usage: Usage, target: Unit, save: str | None) -> bool:
    if target.side == NOBODY:
        state.emit(Unaffected(target.who, usage.name))
        return True
    return shrugs_off(state, usage, target, usage.name, save)


class Leap(Effect):
    def apply(self, state: State, usage: Usage) -> None:
        _jump(state, usage.user, usage.at)

    def describe(self, level: int) -> str:
        return "The user vanishes, and reappears on the chosen square."


class Swap(TargetEffect):
    def affect(self, state: State, usage: Usage, target: Unit) -> None:
        origin = usage.user.at
        _jump(state, usage.user, target.at)
        _jump(state, target, origin)

    def predicate(self, level: int) -> str:
        return "changes places with the user"


class Push(TargetEffect):
    """Straight away from the user. A target that runs into something meets `impact`."""

    squares: int
    impact: TargetEffect
    save: str | None = None

    def affect(self, state: State, usage: Usage, target: Unit) -> None:
        if _stands_firm(state, usage, target, self.save):
            return
        (x, y), (to_x, to_y) = coordinates(usage.user.at), coordinates(target.at)
        if abs(to_x - x) >= abs(to_y - y):
            step = DIRECTIONS["east" if to_x > x else "west"]
        else:
            step = DIRECTIONS["south" if to_y > y else "north"]
        open_floor = state.terrain.floor & ~(state.occupied | state.marked)
        path: list[Square] = []
        square, is_caught = target.at, False
        while len(path) < self.squares and not is_caught and holds(open_floor, square + step):
            square += step
            path.append(square)
            is_caught = is_snared(state, target, square)
        if path:
            state.emit(Moved(target.who, tuple(path), "pushed"))
            displace(state, target, path[-1])
        if len(path) < self.squares and not is_caught:
            self.impact.apply(state, usage)

    def predicate(self, level: int) -> str:
        throw = f"is thrown back {counted(self.squares, 'square')}{unless(self.save)}"
        return f"{throw}. If it hits something, it {self.impact.predicate(level)}"


class Pull(TargetEffect):
    save: str

    def affect(self, state: State, usage: Usage, target: Unit) -> None:
        user, terrain = usage.user, state.terrain
        open_floor = terrain.floor & ~(state.occupied | state.marked)
        around = squares_in(surroundings(1 << user.at) & open_floor)
        places = [square for square in around if terrain.are_beside(user.at, square)]
        if not places or terrain.are_beside(user.at, target.at):
            state.emit(Fizzled(user.who, usage.name))
        elif not _stands_firm(state, usage, target, self.save):
            place = min(places, key=lambda square: distance(square, target.at))
            state.emit(Moved(target.who, (place,), "pushed"))
            displace(state, target, place)

    def predicate(self, level: int) -> str:
        return f"is pulled to a square beside the user{unless(self.save)}"
