"""Runs the search for threats over each course that a turn may take, with its changes of maze."""

from __future__ import annotations

from collections.abc import Iterator

from wizardduel.analysis.defence import Defence
from wizardduel.analysis.mazes import MazeChange
from wizardduel.analysis.reach import seen_from, within_range
from wizardduel.analysis.threats import (
    DEMOLITION,
    DRAGGING,
    SHIFT,
    Foe,
    Search,
    Strike,
)
from wizardduel.analysis.trials import Means, displacement
from wizardduel.base.grid import MAX_SIDE, Mask, mask_of, shifted, surroundings
from wizardduel.model.actions import Shift
from wizardduel.model.hooks import Usage
from wizardduel.model.terrain import Terrain
from wizardduel.model.units import Unit, places
from wizardduel.rules.figures import kind_of
from wizardduel.rules.wizardry import is_pinned, sweeps


def find_ambushes(
    defence: Defence, foes: dict[int, Foe]
) -> tuple[list[Strike], dict[int, frozenset[int]]]:
    """The strikes, and who may give each foe a second turn.

    A wizard has one action, so one that changes the maze gives no other help.
    """
    wizard, terrain = defence.side, defence.state.terrain
    alone = Search(defence, foes, wizard, []).run()
    searches = [alone, helped := alone.branch(None, [])]
    changers = set(helped.demolishers)
    for number, (form, means) in helped.demolishers.items():
        changes = list(_demolitions(defence, form, means, helped.foes[number].stands))
        searches.append(helped.branch(number, changes))
    before = helped if helped.foes[wizard].hasteners else alone
    if shifts := list(_shifts(before)):
        searches.append(before.branch(wizard, shifts))
        changers.add(wizard)
    changers.update(*[search.demolishers for search in searches])
    if len(changers) > 1 or any(
        search.foes[n].hasteners for search in searches for n in changers & search.foes.keys()
    ):
        # Where one change may follow another, no block is counted on.
        bare = MazeChange(DEMOLITION, terrain.table, terrain.hazardous, terrain.solid)
        searches.append(helped.branch(None, [bare]))
    hasteners = {number: foe.hasteners for number, foe in helped.foes.items()}
    return [strike for search in searches for strike in search.strikes], hasteners


def _demolitions(defence: Defence, user: Unit, means: Means, stands: Mask) -> Iterator[MazeChange]:
    state = defence.state
    for at in defence.footprints(user, means, stands).values():
        after = state.fork()
        for effect in means.power.effects if means.power else ():
            effect.apply(after, Usage(means.name, user.copy(), at, None, means.is_spell))
        floor = after.terrain.floor
        yield MazeChange(DEMOLITION, floor, after.terrain.hazardous, floor & ~state.terrain.floor)


def _shifts(search: Search) -> Iterator[MazeChange]:
    """Each that the wizard might make after a walk, once all that can be has been cleared."""
    defence, state = search.defence, search.defence.state
    terrain, wizard = state.terrain, search.foes[defence.side]
    if not (wizard.acts and any(turn.may_shift for turn in defence.turns)):
        return
    obstacles = terrain.opaque | _clutter(search)
    seen = seen_from(terrain, wizard.stands, MAX_SIDE, state.dark)
    for block in terrain.blocks:
        if not block.rim & seen or is_pinned(state, block.letter):
            continue
        for direction, swept in sweeps(block.squares, terrain.table, terrain.path_width).items():
            lookouts = wizard.stands & ~swept
            if swept & obstacles or not (
                lookouts & block.rim or block.rim & seen_from(terrain, lookouts, MAX_SIDE)
            ):
                continue
            moved = shifted(block.squares, terrain.slide_offset(direction))
            floor = (terrain.floor | block.squares) & ~moved
            opened, shift = block.squares & ~moved, Shift(block.letter, direction)
            yield MazeChange(SHIFT, floor, terrain.hazardous, opened, swept, shift)


def _clutter(search: Search) -> Mask:
    """What is sure to stay in a block's way."""
    defence, state = search.defence, search.defence.state
    items, litter = places(state.items), places(state.bones) | places(state.patches)
    markers = state.marked & ~seen_from(state.terrain, search.foes[defence.side].stands, MAX_SIDE)
    for number, foe in search.foes.items():
        if number != search.busy:
            if kind_of(state, foe.forms[0]).groups:
                items &= ~surroundings(foe.stands)
            if defence.has_powers(foe.forms[-1]):
                litter = markers = 0
            litter &= ~surroundings(foe.stands) & ~foe.touches
    guards = [guard.at for guard in defence.guards if not search.falls(guard, None)]
    coming = 1 << state.coming_marker.at if state.coming_marker else 0
    return items | litter | markers | coming | mask_of(guards) & ~search.shot_at


def after_dragging(
    terrain: Terrain, foes: dict[int, Foe], strikes: list[Strike]
) -> Iterator[Strike]:
    """A foe that can move the piece brings it within reach of others."""
    for drag in strikes:
        trial = drag.tactic.trial if drag.tactic and not drag.tactic.means.weapon else None
        gap, is_near_user = displacement(trial) if trial else (-1, False)
        if gap < 0 or drag.foe not in foes:
            continue
        landing = within_range(terrain, foes[drag.foe].stands, gap)
        for strike in strikes:
            if strike.foe == drag.foe or (is_near_user and not strike.zone & landing):
                continue
            zone = (
                drag.zone if is_near_user else drag.zone & within_range(terrain, strike.zone, gap)
            )
            yield strike._replace(zone=zone, needs=(DRAGGING,), shift=None)
