"""Whether the rival's next turn in a puzzle could bring a blow on the player's wizard.

Playing out every such turn is too slow for the page. Unlike the Danger overlay, this short cut
allows for a shift and is exact, but only for a lone wizard on plain floor whose enemies fight hand
to hand. The tests hold it to the real rules.
"""

from __future__ import annotations

from collections.abc import Iterator

from wizardduel.base.grid import Mask, Square, first_square, holds, mask_of, neighbours, squares_in
from wizardduel.base.value import Value
from wizardduel.model.actions import Shift
from wizardduel.model.state import State
from wizardduel.model.terrain import Terrain
from wizardduel.model.units import Unit, places
from wizardduel.rules.dangers import beside
from wizardduel.rules.paths import passable, reach
from wizardduel.rules.vision import view_from
from wizardduel.rules.wizardry import clutter_of, sweeps

PLAYER, RIVAL = 1, 2


class Threat(Value):
    """`enemy` can strike from `origin`, if need be `after` a shift by its wizard."""

    enemy: Unit
    origin: Square
    after: Shift | None = None


def threat_to_player(state: State) -> Threat | None:
    """One way in which it could be struck, if there is any."""
    wizard, walk = state.units[PLAYER], state.ruleset.figures.walk
    near = beside(1 << wizard.at, state.terrain.floor)
    for enemy in state.side_units(RIVAL):
        if origins := _stops(state, enemy, walk) & near:
            return Threat(enemy, enemy.at if holds(origins, enemy.at) else first_square(origins))
    for shift, terrain in _rival_shifts(state):
        near = beside(1 << wizard.at, terrain.floor)
        for minion in state.minions(RIVAL):
            if origins := _reach_across_shift(state, minion, terrain) & near:
                return Threat(minion, first_square(origins), shift)
    return None


def _stops(state: State, unit: Unit, steps: int) -> Mask:
    return reach(state, unit, steps) | 1 << unit.at


def _rival_shifts(state: State) -> Iterator[tuple[Shift, Terrain]]:
    """Each shift that the rival could make after a walk, once its own side has stood clear."""
    terrain, rival = state.terrain, state.units[RIVAL]
    own_side = mask_of(unit.at for unit in state.side_units(RIVAL))
    obstacles = clutter_of(state) & ~own_side | places(state.items) | terrain.solid
    stands = squares_in(_stops(state, rival, state.ruleset.figures.walk))
    for block in terrain.blocks:
        lookouts = mask_of(stand for stand in stands if view_from(state, stand) & block.rim)
        for direction, swept in sweeps(block.squares, terrain.table, terrain.path_width).items():
            if lookouts & ~swept and not swept & obstacles:
                offset = terrain.slide_offset(direction)
                yield Shift(block.letter, direction), terrain.with_block_moved(block, offset)


def _reach_across_shift(state: State, minion: Unit, shifted: Terrain) -> Mask:
    """A minion may take some of its steps before the block slides, and the rest afterwards."""
    old_ground = passable(state, minion.side)
    new_ground = shifted.floor & ~(state.terrain.floor & ~old_ground)
    before = 1 << minion.at
    after = before & new_ground
    for _ in range(state.ruleset.figures.walk):
        before |= neighbours(before) & old_ground
        after |= (neighbours(after) | before) & new_ground
    return after
