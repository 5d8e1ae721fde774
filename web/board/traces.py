"""The trails that a turn's events leave on the board."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence

from web.board.trails import DEATH, HIT, JUMP, MISS, SLIDE, SPELL, WALK, WOUND, Trail
from wizardduel.base.grid import Mask, shifted, squares_in
from wizardduel.model import events as ev
from wizardduel.model.state import State
from wizardduel.model.terrain import Terrain


def traces(state: State, events: Sequence[ev.Event]) -> tuple[Trail, ...]:
    """`state` is the position after them."""
    trails = dict.fromkeys(trail for event in events for trail in _trails(state, event))
    hits = {trail.squares for trail in trails if trail.kind == HIT}
    kept = [trail for trail in trails if not (trail.kind == MISS and trail.squares in hits)]
    wounds = Counter[int]()
    for event in events:
        if isinstance(event, ev.Damaged) and event.amount and event.who.id in state.units:
            wounds[event.who.id] += event.amount
    kept += [Trail(WOUND, (state.units[n].at,), f"−{amount}") for n, amount in wounds.items()]
    return tuple(trail.but(is_faint=True) for trail in kept)


def _trails(state: State, event: ev.Event) -> Iterator[Trail]:
    match event:
        case ev.Moved():
            yield Trail(WALK, (event.who.at, *event.path))
        case ev.MarkerMoved():
            yield Trail(WALK, (event.origin, *event.path))
        case ev.Teleported() | ev.Jumped():
            yield Trail(JUMP, (event.who.at, event.to))
        case ev.Attacked():
            kind = HIT if event.outcome in ("hit", "critical") else MISS
            yield Trail(kind, (event.who.at, event.target.at))
        case ev.PowerUsed():
            yield Trail(SPELL, (event.who.at, event.who.at if event.to is None else event.to))
        case ev.Died():
            yield Trail(DEATH, (event.who.at,))
        case ev.Shifted() if block := state.terrain.block(event.letter):
            offset = state.terrain.slide_offset(event.direction)
            yield from slide_trails(state.terrain, shifted(block.squares, -offset), event.direction)


def slide_trails(terrain: Terrain, block: Mask, direction: str) -> list[Trail]:
    """On the squares that a block leaves behind, given those that it stood on."""
    offset = terrain.slide_offset(direction)
    step = offset // terrain.path_width
    return [Trail(SLIDE, (at, at + step)) for at in squares_in(block & ~shifted(block, offset))]
