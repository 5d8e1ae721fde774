"""Rolling dice, checks and saves."""

from __future__ import annotations

from collections.abc import Sequence

from wizardduel.base.dice import Dice
from wizardduel.base.rng import Rng
from wizardduel.model import costs
from wizardduel.model.events import Checked, Modifier, Roll, Saved
from wizardduel.model.state import State
from wizardduel.model.units import Unit
from wizardduel.rules.conditions import is_helpless
from wizardduel.rules.figures import kind_of, modifier, traits_of

D20 = 20


def roll(
    state: State, purpose: str, *dice: Dice, by: Unit | None = None, rng: Rng | None = None
) -> int:
    """Roll in the open and return the total. `rng` replaces the game's own stream."""
    stream = rng or state.rng
    sides: tuple[int, ...] = ()
    bonus = 0
    for part in dice:
        sides += (part.sides,) * part.count
        bonus += part.bonus
    faces = stream.dice(sides, purpose)
    if faces:
        state.work += costs.DIE * len(faces)
        state.emit(Roll(purpose, sides, faces, bonus, who=by.who if by else None))
    return sum(faces) + bonus


def check(
    state: State,
    purpose: str,
    unit: Unit,
    modifiers: Sequence[Modifier],
    target: int,
    thresholds: tuple[int, ...] = (),
) -> Roll:
    """Roll a d20. With `thresholds`, all that matters is which of those faces it reaches."""
    bonus = sum([part.amount for part in modifiers])
    face = state.rng.die_against(D20, thresholds) if thresholds else state.rng.die(D20)
    made = Roll(purpose, (D20,), (face,), bonus, target, unit.who, tuple(modifiers))
    state.emit(made)
    return made


def _meets(
    state: State, purpose: str, unit: Unit, modifiers: Sequence[Modifier], target: int
) -> bool:
    needed = target - sum([part.amount for part in modifiers])
    return check(state, purpose, unit, modifiers, target, (needed,)).faces[0] >= needed


def passes(
    state: State, purpose: str, unit: Unit, modifiers: Sequence[Modifier], target: int
) -> bool:
    """Roll a check that is neither an attack nor a save."""
    succeeded = _meets(state, purpose, unit, modifiers, target)
    state.emit(Checked(unit.who, purpose, succeeded))
    return succeeded


def check_modifiers(state: State, unit: Unit, attribute: str) -> list[Modifier]:
    """A character adds an attribute and half its level, and a monster half its hit dice."""
    parts = [Modifier("level", unit.level // 2)]
    if kind_of(state, unit).vocation:
        parts.insert(0, Modifier(attribute, modifier(state, unit, attribute)))
    return [part for part in parts if part.amount]


def save_modifiers(
    state: State, unit: Unit, attribute: str, against: tuple[str, ...]
) -> list[Modifier]:
    bonuses = (trait.save_bonus(unit, against) for trait in traits_of(state, unit))
    return check_modifiers(state, unit, attribute) + [b for b in bonuses if b and b.amount]


def saves(
    state: State, unit: Unit, attribute: str, against: tuple[str, ...], target: int | None = None
) -> bool:
    """Roll a save. `against` lists what the danger is, its chief name first."""
    if attribute == "dexterity" and is_helpless(state, unit):
        succeeded = False
    else:
        target = target or state.ruleset.figures.save_target
        modifiers = save_modifiers(state, unit, attribute, against)
        succeeded = _meets(state, "save", unit, modifiers, target)
    state.emit(Saved(unit.who, against[0], succeeded))
    return succeeded
