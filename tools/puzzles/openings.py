"""What could be done before the blows, so that more of them land: a shift, a spell or a gift."""

from __future__ import annotations

from collections.abc import Iterator

from tools.puzzles.strikes import fighters, stands, target_of, walkable
from wizardduel.abilities.motion import Pull, Push, Swap
from wizardduel.ai.imagining import EvenDice
from wizardduel.base import grid
from wizardduel.base.grid import Mask, Square
from wizardduel.base.value import Value
from wizardduel.model.actions import Action, Cast, Give, IllegalAction, Move, Shift, Take, Use
from wizardduel.model.state import State
from wizardduel.model.units import Thing, Unit
from wizardduel.rules import core
from wizardduel.rules.profiles import profile_of
from wizardduel.rules.wizardry import sweeps

# Blocks farther than this from the target are left alone.
_NEAR = 8


class Opening(Value):
    """Some actions, and the position after them, which the dice do not decide."""

    actions: tuple[Action, ...]
    state: State

    def then(self, *actions: Action) -> Opening | None:
        """None if they are refused, ask a question, or leave the pieces to the dice."""
        falls = [_played(self.state, actions, EvenDice(0, 1000))]
        if falls[0] and falls[0].rng != EvenDice(0, 1000):
            falls.append(_played(self.state, actions, EvenDice(999, 1000)))
        first, last = falls[0], falls[-1]
        if first and last and _layout(first) == _layout(last):
            return Opening((*self.actions, *actions), first)
        return None


def _played(state: State, actions: tuple[Action, ...], dice: EvenDice) -> State | None:
    state = state.fork()
    state.rng = dice
    try:
        for action in actions:
            core.apply_in_place(state, action)
    except IllegalAction:
        return None
    return None if state.winner or state.question else state


def _layout(state: State) -> object:
    return [(unit.id, unit.side, unit.at, len(unit.conditions)) for unit in state.units.values()]


def openings_after(opening: Opening) -> Iterator[Opening]:
    """Each goes one step further, and gives somebody a new stand, or a new weapon at an old one."""
    state = opening.state
    before = {unit.id: (stands(state, unit), unit.pack) for unit in fighters(state)}
    for actions in first_steps(state):
        if (longer := opening.then(*actions)) and _helps(before, longer.state):
            yield longer


def first_steps(state: State) -> list[tuple[Action, ...]]:
    """Each shift, spell, power and gift that might be an opening, with the moves that it needs."""
    return [*_shifts(state), *(deed for unit in fighters(state) for deed in _deeds(state, unit))]


def _helps(before: dict[int, tuple[Mask, tuple[Thing, ...]]], state: State) -> bool:
    for unit in fighters(state):
        old, pack = before.get(unit.id, (0, unit.pack))
        if (new := stands(state, unit)) and (new & ~old or pack != unit.pack):
            return True
    return False


def _go(unit: Unit, square: Square) -> tuple[Action, ...]:
    return () if square == unit.at else (Move(unit.at, square),)


def _nearest_first(unit: Unit, squares: Mask) -> list[Square]:
    return sorted(grid.squares_in(squares), key=lambda square: grid.distance(square, unit.at))


def _free_stands(state: State, unit: Unit) -> Mask:
    return walkable(state, unit) & ~state.occupied | 1 << unit.at


def _shifts(state: State) -> Iterator[tuple[Action, ...]]:
    """Each from the nearest square that sees the block. A minion in its way steps out first."""
    wizard, terrain = state.units[state.turn], state.terrain
    if wizard not in fighters(state):
        return
    spots = _nearest_first(wizard, _free_stands(state, wizard))
    near = terrain.in_range(target_of(state).at, _NEAR)
    for block in terrain.blocks:
        seeing = [spot for spot in spots if block.rim & terrain.view_from(spot)]
        slides = sweeps(block.squares, terrain.table, terrain.path_width) if seeing else {}
        for direction, swept in slides.items():
            spot = next((spot for spot in seeing if not grid.holds(swept, spot)), None)
            if spot is not None and block.squares & near and not swept & terrain.opaque:
                for aside in _ways_to_clear(state, swept, spot):
                    yield (*aside, *_go(wizard, spot), Shift(block.letter, direction))


def _ways_to_clear(state: State, swept: Mask, taken: Square) -> list[tuple[Action, ...]]:
    in_the_way = [unit for unit in state.minions(state.turn) if grid.holds(swept, unit.at)]
    if not in_the_way:
        return [()]
    unit = in_the_way[0]
    ways_out = _free_stands(state, unit) & grid.neighbours(swept) & ~(swept | 1 << taken)
    return [_go(unit, square) for square in grid.squares_in(ways_out)]


def _deeds(state: State, unit: Unit) -> Iterator[tuple[Action, ...]]:
    """Each spell, power and gift from the nearest square that allows it, and swaps from all."""
    others = [other for other in state.units.values() if other is not unit]
    is_able = unit.spells or unit.pack or state.items or profile_of(state, unit).own_powers
    if not (is_able or any(other.conditions for other in others)):
        return
    tried = set[object]()
    for spot in _nearest_first(unit, _free_stands(state, unit)):
        there, moved = state.copy(), unit.but(at=spot, halted_by="its stand")
        there.units = {**state.units, unit.id: moved}
        for action in core.unit_actions(there, moved):
            if (key := _what_it_does(there, action)) and key not in tried:
                tried.add(key)
                yield (*_go(unit, spot), action)


def _what_it_does(state: State, action: Action) -> object:
    """The same for actions that come to the same thing, and None for those that open nothing."""
    if isinstance(action, Give | Take):
        item = action.item and state.ruleset.items[action.item]
        return (action.to, action.item) if not item or item.weapon else None
    if not isinstance(action, Cast | Use) or action.to is None:
        return None
    if block := state.terrain.block_at(action.to):
        return action.name, block.letter
    if (other := state.unit_at(action.to)) and other.at != action.origin:
        return action.name, other.id, action.origin if _moves_its_target(state, action) else None
    return None


def _moves_its_target(state: State, action: Cast | Use) -> bool:
    power = next(power for power in state.ruleset.powers() if power.name == action.name)
    return any(isinstance(effect, Swap | Pull | Push) for effect in power.effects)
