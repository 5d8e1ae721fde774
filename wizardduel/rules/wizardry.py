"""The main wizard's own two moves: teleporting, and shifting a block."""

from __future__ import annotations

from functools import lru_cache

from wizardduel.base.caching import Table, by_identity
from wizardduel.base.dice import Dice
from wizardduel.base.grid import DIRECTIONS, Mask, shifted, squares_in
from wizardduel.model.actions import Action, IllegalAction, Shift, Teleport
from wizardduel.model.events import Shifted, Teleported
from wizardduel.model.state import State
from wizardduel.model.terrain import Terrain
from wizardduel.model.units import Unit, places
from wizardduel.rules.arrivals import displace
from wizardduel.rules.checks import roll
from wizardduel.rules.figures import label
from wizardduel.rules.markers import LookAround
from wizardduel.rules.readiness import why_no_action
from wizardduel.rules.vision import view_from


def landing_squares(state: State) -> dict[str, Mask]:
    """For each block that has any, the free squares that share an edge with it."""
    free = state.free
    return {block.letter: rim for block in state.terrain.blocks if (rim := block.rim & free)}


def may_teleport(state: State, wizard: Unit, clock: int) -> bool:
    """Never on two turns in a row. `clock` is the turn that is asked about."""
    return wizard.teleported_on != clock - state.round_length


def may_shift(state: State, wizard: Unit, clock: int) -> bool:
    return wizard.shifted_on != clock - state.round_length


def why_no_teleport(state: State, wizard: Unit) -> str | None:
    if reason := why_no_action(state, wizard):
        return reason
    if not may_teleport(state, wizard, state.clock):
        return f"{label(state, wizard)} teleported last turn, and cannot twice in a row."
    # Only on a crowded table can they all be taken.
    landings = state.terrain.rims & state.terrain.safe_floor
    is_crowded = landings.bit_count() <= len(state.units) + len(state.markers)
    if is_crowded and not landings & state.free:
        return "There is no free square beside any block to land on."
    return None


def teleport(state: State, action: Teleport) -> None:
    wizard = state.units[state.turn]
    if reason := why_no_teleport(state, wizard):
        raise IllegalAction(reason)
    landings = landing_squares(state)
    letter = list(landings)[roll(state, "teleport", Dice(1, len(landings)), by=wizard) - 1]
    squares = squares_in(landings[letter])
    landing = squares[roll(state, "landing", Dice(1, len(squares)), by=wizard) - 1]
    state.emit(Teleported(wizard.who, landing, letter))
    wizard.teleported_on = state.clock
    wizard.finished = True
    displace(state, wizard, landing)


def why_no_shift(state: State, wizard: Unit) -> str | None:
    if reason := why_no_action(state, wizard):
        return reason
    if not may_shift(state, wizard, state.clock):
        return f"{label(state, wizard)} shifted a block last turn, and cannot twice in a row."
    return None


@lru_cache(maxsize=128)
def sweeps(block: Mask, table: Mask, path_width: int) -> dict[str, Mask]:
    """For each way that keeps a block on the table, the squares that it would pass over."""
    slides, size = {}, block.bit_count()
    for direction, offset in DIRECTIONS.items():
        moved = covered = block
        for _ in range(path_width):
            moved = shifted(moved, offset)
            covered |= moved
        if (moved & table).bit_count() == size:
            slides[direction] = covered ^ block
    return slides


def clutter_of(state: State) -> Mask:
    """Whatever is on the floor stops a block."""
    lying = places(state.items) | places(state.bones) | places(state.patches)
    return lying | state.occupied | state.marked | state.terrain.hazardous


def is_pinned(state: State, letter: str) -> bool:
    return any(pin.letter == letter for pin in state.pins)


@lru_cache(maxsize=128)
def _shifts(letter: str, block: Mask, table: Mask, path_width: int) -> list[tuple[Shift, Mask]]:
    slides = sweeps(block, table, path_width)
    return [(Shift(letter, direction), swept) for direction, swept in slides.items()]


@by_identity(most=4)
def _shifts_by_view(terrain: Terrain) -> Table[Mask, list[tuple[Shift, Mask]]]:
    """For a view, the shifts of the blocks in it that no other block is in the way of."""
    table, solid, path_width = terrain.table, terrain.solid, terrain.path_width
    return Table(
        lambda view: [
            (action, swept)
            for block in terrain.blocks
            if block.rim & view
            for action, swept in _shifts(block.letter, block.squares, table, path_width)
            if not swept & solid
        ]
    )


def list_shifts(state: State, wizard: Unit) -> list[Action]:
    if why_no_shift(state, wizard):
        return []
    clutter = clutter_of(state)
    return [
        action
        for action, swept in _shifts_by_view(state.terrain)[view_from(state, wizard.at)]
        if not swept & clutter and not (state.pins and is_pinned(state, action.letter))
    ]


def shift(state: State, action: Shift) -> None:
    wizard = state.units[state.turn]
    if reason := why_no_shift(state, wizard):
        raise IllegalAction(reason)
    block = state.terrain.block(action.letter)
    if block is None:
        raise IllegalAction(f"There is no block {action.letter}.")
    if not block.rim & view_from(state, wizard.at):
        raise IllegalAction(f"{label(state, wizard)} cannot see block {block.letter}.")
    if is_pinned(state, block.letter):
        raise IllegalAction(f"Block {block.letter} is pinned to the table.")
    if action.direction not in DIRECTIONS:
        raise IllegalAction("A block slides north, east, south or west.")
    slides = sweeps(block.squares, state.terrain.table, state.terrain.path_width)
    swept = slides.get(action.direction)
    if swept is None:
        raise IllegalAction(f"Block {block.letter} would hang over the table's edge.")
    if swept & state.terrain.solid:
        raise IllegalAction(f"Block {block.letter} cannot push another block.")
    if swept & clutter_of(state):
        raise IllegalAction(f"Something is in block {block.letter}'s way.")
    state.terrain = state.terrain.after_shift(block.letter, action.direction)
    state.emit(Shifted(wizard.who, block.letter, action.direction))
    wizard.shifted_on = state.clock
    wizard.finished = True
    state.then(LookAround())
