"""The main wizard's own two moves: teleporting, and shifting a block."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache

from wizardduel.base.caching import by_identity
from wizardduel.base.dice import Dice
from wizardduel.base.grid import DIRECTIONS, Mask, shifted, squares_in, union
from wizardduel.model.actions import Action, IllegalAction, Shift, Teleport
from wizardduel.model.events import Shifted, Teleported
from wizardduel.model.state import State
from wizardduel.model.terrain import Block
from wizardduel.model.units import Unit, places
from wizardduel.rules.arrivals import displace
from wizardduel.rules.checks import roll
from wizardduel.rules.figures import label
from wizardduel.rules.markers import LookAround
from wizardduel.rules.readiness import why_no_action
from wizardduel.rules.vision import view_from

_TELEPORT = Teleport()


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
    if not _has_landing(state):
        return "There is no free square beside any block to land on."
    return None


def _has_landing(state: State) -> bool:
    landings = state.terrain.safe_rims
    # Only on a crowded table can they all be taken.
    is_crowded = landings.bit_count() <= len(state.units) + len(state.markers)
    return not is_crowded or landings & state.free != 0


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
    return state.occupied | _lifeless_clutter(state)


def _lifeless_clutter(state: State) -> Mask:
    clutter = state.terrain.hazardous
    if state.coming_marker:
        clutter |= 1 << state.coming_marker.at
    for pieces in (state.markers, state.items, state.bones, state.patches):
        if pieces:
            clutter |= places(pieces)
    return clutter


def is_pinned(state: State, letter: str) -> bool:
    return any(pin.letter == letter for pin in state.pins)


class _Slides:
    """The shifts that keep one block on the table."""

    def __init__(self, block: Block, table: Mask, path_width: int) -> None:
        slides = sweeps(block.squares, table, path_width)
        self.actions: list[Action] = [Shift(block.letter, direction) for direction in slides]
        self.sweeps = list(zip(self.actions, slides.values(), strict=True))
        self.all_swept = union(slides.values())


@lru_cache(maxsize=4)
def _slides_on(table: Mask, path_width: int) -> Callable[[Block], _Slides]:
    """A shift leaves all the other blocks as they were, so their slides are kept."""
    return by_identity(most=64)(lambda block: _Slides(block, table, path_width))


def list_wizardry(state: State, wizard: Unit, occupied: Mask) -> list[Action]:
    """The shifts and the teleport of a wizard that may act, given where all creatures stand."""
    listed: list[Action] = []
    if may_shift(state, wizard, state.clock):
        terrain, view = state.terrain, view_from(state, wizard.at)
        obstacles = occupied | _lifeless_clutter(state) | terrain.solid
        slides_of = _slides_on(terrain.table, terrain.path_width)
        for block in terrain.blocks:
            if not block.rim & view or (state.pins and is_pinned(state, block.letter)):
                continue
            slides = slides_of(block)
            if slides.all_swept & obstacles:
                listed += [action for action, swept in slides.sweeps if not swept & obstacles]
            else:
                listed += slides.actions
    if may_teleport(state, wizard, state.clock) and _has_landing(state):
        listed.append(_TELEPORT)
    return listed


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
