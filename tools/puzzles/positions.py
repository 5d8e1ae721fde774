"""A game's position as a puzzle's scenario, and smaller versions of it."""

from __future__ import annotations

from collections.abc import Iterator
from string import ascii_uppercase

from wizardduel.base import grid
from wizardduel.base.grid import Mask, Square, coordinates
from wizardduel.game.game import Game
from wizardduel.game.scenario_map import read_map
from wizardduel.game.scenario_writing import Keys, attribute_keys, scenario_text
from wizardduel.model.state import State
from wizardduel.model.units import AVERAGE_SCORES, NOBODY, Unit, other_side
from wizardduel.rules.figures import kind_of

SMALLEST = 9, 7
# These do nothing as a turn begins, so a scenario can state them with no time limit.
_LASTING = ("asleep", "paralysed", "webbed", "stone-skinned")
_BODILY_SCORES = 3


def scenario_of(state: State, dice: str = "") -> str:
    """The mover becomes side 1. Markers, fog, patches and whatever a power has used up are gone."""
    wizards = [state.units[side] for side in (state.turn, other_side(state.turn))]
    units = [
        {"kind": unit.kind, "side": side, "at": coordinates(unit.at), **_keys(state, unit)}
        for side, wizard in enumerate(wizards, 1)
        for unit in state.minions(wizard.side)
    ]
    return scenario_text(
        {"edition": state.ruleset.edition, "dice": dice},
        state.terrain.rows(_starts(state)),
        [{"name": state.names[wizard.side - 1], **_keys(state, wizard)} for wizard in wizards],
        unit=units,
        item=[{"kind": item.thing.kind, "at": coordinates(item.at)} for item in state.items],
    )


def _keys(state: State, unit: Unit) -> Keys:
    kind = kind_of(state, unit)
    scores = unit.scores[:_BODILY_SCORES] + AVERAGE_SCORES[_BODILY_SCORES:]
    return {
        "level": unit.level if kind.vocation and unit.level > 1 else None,
        "ancestry": unit.ancestry,
        "hp": unit.hp if unit.hp < unit.max_hp else None,
        "max_hp": unit.max_hp,
        **attribute_keys(scores),
        "spells": unit.spells,
        "gear": [thing.kind for thing in unit.pack],
        "conditions": [each.name for each in unit.conditions if each.name in _LASTING],
    }


def restated(state: State) -> State:
    """The position that its scenario opens on."""
    return Game.from_scenario(scenario_of(state)).state


def without_each_piece(state: State) -> Iterator[tuple[object, State]]:
    """The position less one minion, item, spell or thing in a pack, with a key for what is gone."""
    for unit in reversed(state.units.values()):
        if unit.side != NOBODY and not unit.is_wizard:
            rest = {number: other for number, other in state.units.items() if other is not unit}
            yield unit.at, state.but(units=rest)
    for item in state.items:
        yield item, state.but(items=tuple(other for other in state.items if other != item))
    for unit in state.units.values():
        for spell in dict.fromkeys(unit.spells):
            lighter = unit.but(spells=tuple(other for other in unit.spells if other != spell))
            yield (unit.at, spell), state.but(units={**state.units, unit.id: lighter})
        for thing in dict.fromkeys(unit.pack):
            lighter = unit.but(pack=tuple(other for other in unit.pack if other != thing))
            yield (unit.at, thing.kind), state.but(units={**state.units, unit.id: lighter})


def with_blocks_for_hazards(state: State) -> State:
    """A pool or a pit becomes a block, and its keeper goes."""
    letters = [c for c in ascii_uppercase if not state.terrain.block(c)]
    symbols = {
        square: letter
        for hazard, letter in zip(state.terrain.hazards, letters, strict=False)
        for square in grid.squares_in(hazard.squares)
    }
    return _redrawn(state, state.terrain.rows(symbols | _starts(state)), 0)


def cropped(state: State, needed: Mask) -> State:
    """The smallest part of the table that has these squares, every piece, and a margin."""
    pieces = [unit.at for unit in state.units.values() if unit.side != NOBODY]
    squares = [*grid.squares_in(needed), *pieces, *(item.at for item in state.items)]
    xs, ys = zip(*map(coordinates, squares), strict=True)
    left, right = _span(min(xs), max(xs), SMALLEST[0], state.terrain.width)
    top, bottom = _span(min(ys), max(ys), SMALLEST[1], state.terrain.height)
    rows = [row[left - 1 : right] for row in state.terrain.rows(_starts(state))[top - 1 : bottom]]
    return _redrawn(state, rows, grid.square_at(left, top))


def _span(low: int, high: int, least: int, most: int) -> tuple[int, int]:
    low, high = max(1, low - 1), min(most, high + 1)
    while high - low + 1 < min(least, most):
        low, high = max(1, low - 1), min(most, high + 1)
    return low, high


def _redrawn(state: State, rows: list[str], corner: Square) -> State:
    """With this map, whose top left square was `corner`. Its blocks are lettered afresh."""
    drawing = "\n".join(rows)
    letters = dict.fromkeys(c for c in drawing if c.isalpha())
    drawn = read_map(
        drawing.translate(dict(zip(map(ord, letters), ascii_uppercase, strict=False))), 1
    )
    return state.but(
        terrain=drawn.terrain,
        units={n: u.but(at=u.at - corner) for n, u in state.units.items() if u.side != NOBODY},
        items=tuple(item.but(at=item.at - corner) for item in state.items),
    )


def _starts(state: State) -> dict[Square, str]:
    return {state.units[state.turn].at: "1", state.units[other_side(state.turn)].at: "2"}
