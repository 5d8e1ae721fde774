"""Making a creature from its kind."""

from __future__ import annotations

from wizardduel.base.dice import Dice
from wizardduel.base.grid import Square
from wizardduel.base.rng import Rng
from wizardduel.model.ruleset import Kind
from wizardduel.model.state import State
from wizardduel.model.units import ATTRIBUTES, NOBODY, Thing, Unit
from wizardduel.rules.checks import roll
from wizardduel.rules.figures import kind_of, modifier


def roll_attributes(rng: Rng) -> tuple[tuple[int, ...], ...]:
    """The three dice of each attribute."""
    return tuple((rng.die(6), rng.die(6), rng.die(6)) for _ in ATTRIBUTES)


def _blank(state: State, kind: Kind, side: int, at: Square, level: int) -> Unit:
    pack = tuple(Thing(name, own=True) for name in kind.carries)
    return Unit(state.new_id(), kind.name, side, at, 1, 1, level, pack=pack)


def with_hp(unit: Unit, hp: int) -> Unit:
    unit.hp = unit.max_hp = max(1, hp)
    return unit


def new_monster(state: State, kind: Kind, side: int, at: Square, rng: Rng) -> Unit:
    unit = _blank(state, kind, side, at, kind.hit_dice)
    hit_dice = Dice(kind.hit_dice, kind.hit_die, kind.hp_bonus)
    return with_hp(unit, kind.fixed_hp or roll(state, "hit-points", hit_dice, by=unit, rng=rng))


def new_character(
    state: State, kind: Kind, side: int, at: Square, *, ancestry: str, level: int, rng: Rng
) -> Unit:
    if kind.vocation is None:
        raise TypeError(f"{kind.name} is not a character class")
    unit = _blank(state, kind, side, at, level)
    unit.ancestry = ancestry
    unit.scores = tuple(sum(faces) for faces in roll_attributes(rng))
    unit.pack += tuple(Thing(name, own=True) for name in kind.vocation.kit)
    die, score = kind.vocation.hit_die, unit.scores[ATTRIBUTES.index("constitution")]
    hp = roll(state, "hit-points", Dice(1, die, score), by=unit, rng=rng)
    per_level = Dice(1, die, modifier(state, unit, "constitution"))
    for _ in range(level - 1):
        hp += max(1, roll(state, "hit-points", per_level, by=unit, rng=rng))
    return with_hp(unit, hp)


def average_creature(
    state: State, kind: Kind, side: int, at: Square, level: int | None = None
) -> Unit:
    """A creature made without dice: attributes of 10, and average hit points rounded down."""
    unit = _blank(state, kind, side, at, level or (1 if kind.vocation else kind.hit_dice))
    return with_hp(unit, average_hp(state, unit))


def average_hp(state: State, unit: Unit) -> int:
    kind = kind_of(state, unit)
    if kind.vocation is None:
        return average_monster_hp(kind, unit.level)
    score = unit.scores[ATTRIBUTES.index("constitution")]
    bonus = score + (unit.level - 1) * modifier(state, unit, "constitution")
    return max(unit.level, Dice(unit.level, kind.vocation.hit_die, bonus).doubled_mean // 2)


def average_monster_hp(kind: Kind, hit_dice: int) -> int:
    return kind.fixed_hp or Dice(hit_dice, kind.hit_die, kind.hp_bonus).doubled_mean // 2


def add_keepers(state: State, *, rolled: bool) -> None:
    for number, hazard in enumerate(state.terrain.hazards):
        kind = state.ruleset.kinds[state.ruleset.keepers[hazard.kind]]
        if rolled:
            rng = Rng.from_seed(state.dice_seed, f"keeper {number}")
            keeper = new_monster(state, kind, NOBODY, hazard.lair, rng)
        else:
            keeper = average_creature(state, kind, NOBODY, hazard.lair)
        state.units[keeper.id] = keeper
