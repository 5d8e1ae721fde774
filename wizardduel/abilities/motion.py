"""Effects that move a creature without its walking."""

from __future__ import annotations

from wizardduel.abilities.effects import TargetEffect, shrugs_off, taking_chance, unless
from wizardduel.base.grid import (
    DIRECTIONS,
    Mask,
    Square,
    around,
    coordinates,
    distance,
    holds,
    squares_in,
)
from wizardduel.base.odds import CERTAIN, Chance
from wizardduel.base.wording import (
    counted,
)
from wizardduel.model.events import Fizzled, Jumped, Moved, Unaffected
from wizardduel.model.hooks import Effect, Usage
from wizardduel.model.prospects import Prospect, Relocation, given
from wizardduel.model.state import State
from wizardduel.model.telling import Telling
from wizardduel.model.units import NOBODY, Unit
from wizardduel.rules.arrivals import displace, is_snared


def _open_floor(state: State) -> Mask:
    """Unlike `state.free`, it takes in the hazards."""
    return state.terrain.floor & ~(state.occupied | state.marked)


def _jump(state: State, unit: Unit, to: Square) -> None:
    state.emit(Jumped(unit.who, to))
    displace(state, unit, to)


def _stands_firm(state: State, usage: Usage, target: Unit, save: str | None) -> bool:
    if target.side == NOBODY:
        state.emit(Unaffected(target.who, usage.name))
        return True
    return shrugs_off(state, usage, target, usage.name, save)


def _budging_chance(state: State, usage: Usage, target: Unit, save: str | None) -> Chance:
    return 0 if target.side == NOBODY else taking_chance(state, usage, target, usage.name, save)


class Leap(Effect):
    def apply(self, state: State, usage: Usage) -> None:
        _jump(state, usage.user, usage.at)

    def estimate(self, state: State, usage: Usage) -> list[Prospect]:
        return [Relocation(CERTAIN, usage.user, usage.at)]

    def describe(self, told: Telling) -> str:
        return f"Jumps by magic to {told.target}."


class Swap(TargetEffect):
    def affect(self, state: State, usage: Usage, target: Unit) -> None:
        origin = usage.user.at
        _jump(state, usage.user, target.at)
        _jump(state, target, origin)

    def promise(self, state: State, usage: Usage, target: Unit) -> list[Prospect]:
        user = usage.user
        return [Relocation(CERTAIN, user, target.at), Relocation(CERTAIN, target, user.at)]

    def describe(self, told: Telling) -> str:
        return f"Swaps places with {told.target}."


class Push(TargetEffect):
    """Straight away from the user. A target that runs into something meets `impact`."""

    squares: int
    impact: TargetEffect
    save: str | None = None

    def _flight(self, state: State, user: Unit, target: Unit) -> tuple[list[Square], bool]:
        """The squares that the target would cross, and whether it would then hit something."""
        (x, y), (to_x, to_y) = coordinates(user.at), coordinates(target.at)
        if abs(to_x - x) >= abs(to_y - y):
            step = DIRECTIONS["east" if to_x > x else "west"]
        else:
            step = DIRECTIONS["south" if to_y > y else "north"]
        open_floor = _open_floor(state)
        path: list[Square] = []
        square, is_caught = target.at, False
        while len(path) < self.squares and not is_caught and holds(open_floor, square + step):
            square += step
            path.append(square)
            is_caught = is_snared(state, target, square)
        return path, len(path) < self.squares and not is_caught

    def affect(self, state: State, usage: Usage, target: Unit) -> None:
        if _stands_firm(state, usage, target, self.save):
            return
        path, crashes = self._flight(state, usage.user, target)
        if path:
            state.emit(Moved(target.who, tuple(path), "pushed"))
            displace(state, target, path[-1])
        if crashes:
            self.impact.apply(state, usage)

    def promise(self, state: State, usage: Usage, target: Unit) -> list[Prospect]:
        path, crashes = self._flight(state, usage.user, target)
        thrown = [Relocation(CERTAIN, target, path[-1])] if path else []
        impact = self.impact.estimate(state, usage) if crashes else []
        return given(_budging_chance(state, usage, target, self.save), [*thrown, *impact])

    def describe(self, told: Telling) -> str:
        throw = f"Throws {told.target} back {counted(self.squares, 'square')}{unless(self.save)}"
        return f"{throw}. Crashing into something {self.impact.continuing(told, 'them')}"


class Pull(TargetEffect):
    save: str

    def _place(self, state: State, user: Unit, target: Unit) -> Square | None:
        terrain = state.terrain
        near = squares_in(around(user.at) & _open_floor(state))
        places = [square for square in near if terrain.are_beside(user.at, square)]
        if not places or terrain.are_beside(user.at, target.at):
            return None
        return min(places, key=lambda square: distance(square, target.at))

    def affect(self, state: State, usage: Usage, target: Unit) -> None:
        place = self._place(state, usage.user, target)
        if place is None:
            state.emit(Fizzled(usage.user.who, usage.name))
        elif not _stands_firm(state, usage, target, self.save):
            state.emit(Moved(target.who, (place,), "pushed"))
            displace(state, target, place)

    def promise(self, state: State, usage: Usage, target: Unit) -> list[Prospect]:
        place = self._place(state, usage.user, target)
        if place is None:
            return []
        return [Relocation(_budging_chance(state, usage, target, self.save), target, place)]

    def describe(self, told: Telling) -> str:
        return f"Pulls {told.target} right up to {told.voice.user}{unless(self.save)}."
