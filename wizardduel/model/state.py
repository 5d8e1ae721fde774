"""A position: the table, the dice, and any work that is waiting for an answer."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from wizardduel.base.grid import Mask, Square
from wizardduel.base.rng import Rng
from wizardduel.base.value import Mutable, Value
from wizardduel.model import costs
from wizardduel.model.events import Event
from wizardduel.model.ruleset import Ruleset
from wizardduel.model.scheduler import Scheduler
from wizardduel.model.terrain import NEARBY, Terrain
from wizardduel.model.units import (
    SIDES,
    Bones,
    ComingMarker,
    Darkness,
    FloorItem,
    Go,
    Marker,
    Patch,
    Pin,
    Unit,
    places,
)

DRAW = "draw"


class Step(Value):
    """Unfinished work. Steps are plain data, so a game can be saved in the middle of anything."""

    def run(self, state: State) -> None:
        raise NotImplementedError


class Question(Step):
    """A step that waits until `side` chooses one of its options."""

    side: int

    def options(self, state: State) -> list[str]:
        raise NotImplementedError

    def answer(self, state: State, option: str) -> None:
        raise NotImplementedError


class State(Mutable):
    """`clock` counts turns from 1, and is 0 during the roll-off. `turn` is the side to play.

    Under initiative there is an `order`, and a round is many ticks of the clock in place of two.
    """

    ruleset: Ruleset
    terrain: Terrain
    dice_seed: str
    rng: Rng
    names: tuple[str, ...]
    units: dict[int, Unit]
    markers: tuple[Marker, ...]
    markers_made: int
    steps: list[Step]
    events: list[Event]
    next_id: int = len(SIDES) + 1
    items: tuple[FloorItem, ...] = ()
    bones: tuple[Bones, ...] = ()
    darkness: tuple[Darkness, ...] = ()
    patches: tuple[Patch, ...] = ()
    pins: tuple[Pin, ...] = ()
    clock: int = 0
    turn: int = 1
    draw_offered_on: int | None = None
    winner: int | str | None = None
    order: tuple[Go, ...] = ()
    round_length: int = 2
    coming_marker: ComingMarker | None = None

    # Notes that last for one action. They are not fields, so they are never copied or compared.
    work = 0  # see `costs`
    next_expiry = 0  # no condition runs out before this tick

    def fork(self) -> State:
        """A copy that can be changed without touching this one."""
        twin = self.copy()
        twin.rng = self.rng.copy()
        twin.units = {number: unit.copy() for number, unit in self.units.items()}
        twin.steps = self.steps.copy()
        twin.events = []
        return twin

    def redacted(self, seed: str) -> State:
        """A copy for a computer player: all dice, and so every marker's contents, are replaced."""
        twin = self.fork()
        twin.dice_seed = seed
        twin.rng = Rng.from_seed(seed, "play")
        twin.markers = tuple(
            m if m.is_known or not m.holds else Marker(m.number, m.at) for m in self.markers
        )
        twin.coming_marker = self.coming_marker and self.coming_marker.but(holds=None)
        return twin

    @property
    def round(self) -> int:
        return self.round_at(self.clock)

    def round_at(self, clock: int) -> int:
        return -(-clock // self.round_length) or 1

    @property
    def scheduler(self) -> Scheduler:
        return self.ruleset.scheduler

    @property
    def question(self) -> Question | None:
        return self.steps[-1] if self.steps and isinstance(self.steps[-1], Question) else None

    @property
    def decider(self) -> int:
        question = self.question
        return question.side if question else self.turn

    @property
    def dark(self) -> Mask:
        mask = 0
        for cloud in self.darkness:
            self.work += costs.THING
            mask |= cloud.squares
        return mask

    @property
    def marked(self) -> Mask:
        return places(self.markers)

    @property
    def occupied(self) -> Mask:
        self.work += costs.CREATURE * len(self.units)
        mask = 0
        for unit in self.units.values():
            mask |= 1 << unit.at
        return mask

    @property
    def free(self) -> Mask:
        """The floor that holds no creature, marker or hazard."""
        return self.terrain.safe_floor & ~(self.occupied | self.marked)

    def unit_at(self, square: Square) -> Unit | None:
        for unit in self.units.values():
            if unit.at == square:
                return unit
        return None

    def marker_at(self, square: Square) -> Marker | None:
        return next((marker for marker in self.markers if marker.at == square), None)

    def side_units(self, side: int) -> list[Unit]:
        self.work += costs.CREATURE * len(self.units)
        return [unit for unit in self.units.values() if unit.side == side]

    def minions(self, side: int) -> list[Unit]:
        return [unit for unit in self.side_units(side) if not unit.is_wizard]

    def enemies(self, unit: Unit) -> list[Unit]:
        self.work += costs.CREATURE * len(self.units)
        return [other for other in self.units.values() if other.side != unit.side]

    def enemies_beside(self, unit: Unit) -> list[Unit]:
        self.work += costs.CREATURE * len(self.units)
        at, are_beside = unit.at, self.terrain.are_beside
        near = [other for other in self.units.values() if other.at - at in NEARBY]
        return [other for other in near if other.side != unit.side and are_beside(at, other.at)]

    def new_id(self) -> int:
        self.next_id += 1
        return self.next_id - 1

    def expiry(self, maker_side: int, rounds: int) -> int:
        """The turn on which the maker's Nth later turn begins. Zero rounds last out this turn."""
        return self.scheduler.expiry(self, maker_side, rounds)

    def emit(self, event: Event) -> None:
        self.events.append(event)

    # Work that rolls dice again and again goes through these two, so that `analysis` can keep its
    # outcomes from multiplying. It must change nothing but the state.

    def in_turn(self, *parts: Callable[[], None]) -> None:
        for part in parts:
            part()

    def for_each_creature(self, units: Sequence[Unit], work: Callable[[Unit], None]) -> None:
        for unit in units:
            work(unit)

    def then(self, *steps: Step) -> None:
        """Run these next, in this order, ahead of whatever was waiting."""
        self.steps += steps[::-1]
