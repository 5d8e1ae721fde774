"""A small table on which any creature can be tried out, with dice that never vary.

Since the dice are fixed and only the position is watched, two runs differ only if something
really changed on the table. Rolling a die or emitting an event is not enough.
"""

from tests.support.positions import RULES, marker, position
from wizardduel import IllegalAction
from wizardduel.abilities.bodies import Regenerates
from wizardduel.base.grid import square_at
from wizardduel.base.rng import Rng
from wizardduel.base.value import Value
from wizardduel.game.notation import parse_action
from wizardduel.model.ruleset import Kind
from wizardduel.model.units import WIZARD, Condition, Thing
from wizardduel.rules import core
from wizardduel.rules.creatures import average_creature

_MAP = """
    1........2
    ..........
    ..........
    ...B....~~
    AAAAAAAAAA
    t.t.t.t.t.
"""
_ROOM_FOR_SEVEN = {"charisma": 18}
_EMPTY = position(_MAP, t=marker("trap"), one=_ROOM_FOR_SEVEN, two=_ROOM_FOR_SEVEN).state

# It regenerates so that the element of a blow shows.
DUMMY = Kind(
    "dummy", "", "",
    tags=("beast", "undead"),
    groups=RULES.kinds["fighter"].groups,
    traits=(Regenerates(1, ("fire", "acid")),),
)  # fmt: skip


class SteadyDice(Rng):
    """Every d20 shows `face`. Other dice show their highest if it is high, and otherwise 1."""

    face: int

    def die(self, sides):
        if sides == 20:
            return self.face
        return sides if self.face > 10 else 1


class Figure(Value):
    """A creature to put in the arena. It starts wounded, with hit points to spare."""

    kind: str
    level: int = 4
    ancestry: str | None = None
    gear: tuple[str, ...] = ()
    spells: tuple[str, ...] = ()
    conditions: tuple[str, ...] = ()
    hp: int = 500


def square(name):
    return square_at(*map(int, name.split(",")))


def with_entry(ruleset, table, entry):
    return ruleset.but(**{table: {**getattr(ruleset, table), entry.name: entry}})


class Arena:
    def __init__(self, ruleset, face):
        self.state = _EMPTY.fork()
        self.state.ruleset = ruleset
        self.state.rng = SteadyDice(_EMPTY.rng.position, _EMPTY.rng.increment, face)
        self.define(DUMMY)
        self.history = []

    def define(self, kind):
        self.state.ruleset = with_entry(self.state.ruleset, "kinds", kind)

    def add(self, figure, side, place):
        state = self.state
        unit = average_creature(state, state.ruleset.kinds[figure.kind], side, square(place))
        unit.id = side if figure.kind == WIZARD else unit.id
        unit.level, unit.ancestry, unit.spells = figure.level, figure.ancestry, figure.spells
        unit.hp, unit.max_hp, unit.ready = figure.hp, 2 * figure.hp, True
        unit.pack += tuple(map(Thing, figure.gear))
        unit.conditions = tuple(Condition(name, source=2) for name in figure.conditions)
        state.units[unit.id] = unit
        return unit

    def play(self, *actions):
        """A refusal is part of the history too."""
        for action in actions:
            try:
                self.state, _ = core.apply(self.state, parse_action(action))
            except IllegalAction:
                self.history.append("refused")
            else:
                self.history.append(_table(self.state))


def _table(state):
    units = [
        (u.kind, u.side, u.at, u.hp, u.max_hp, u.conditions, u.pack, u.steps, u.acted, u.finished)
        for u in state.units.values()
    ]
    floor = state.items, state.bones, state.patches, state.darkness
    return units, floor, state.markers, state.terrain.blocks, state.pins
