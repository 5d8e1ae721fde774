"""The rules for new boards that a draft breaks. None of them stops it from being played."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import combinations

from web.features.editor.draft import MARKER, WIZARD, Draft
from web.features.editor.naming import called, located
from web.text.names import full_sentence
from wizardduel.base import grid
from wizardduel.base.grid import Mask, union
from wizardduel.base.value import Value
from wizardduel.model.terrain import Block, Hazard

_MOST_HAZARDS = 2


class Advice(Value):
    """A warning about a draft, and the squares that it concerns."""

    text: str
    squares: Mask


def advice_on(draft: Draft) -> list[Advice]:
    found = (*_ways(draft), *_sights(draft), *_spacing(draft), *_counts(draft))
    return [Advice(full_sentence(text), squares) for text, squares in found]


def squares_of(advice: list[Advice]) -> Mask:
    return union(each.squares for each in advice)


def _ways(draft: Draft) -> Iterator[tuple[str, Mask]]:
    terrain = draft.terrain
    moon, sun = (wizard.squares for wizard in draft.all_of(WIZARD))
    if not grid.flood(moon, terrain.floor) & sun:
        yield "there is no way between the starts", moon | sun
    elif not grid.flood(moon, terrain.safe_floor) & sun:
        yield "every way between the starts crosses a hazard", moon | sun
    if cut_off := terrain.safe_floor & ~grid.flood(moon | sun, terrain.safe_floor):
        where = grid.square_name(grid.first_square(cut_off))
        yield f"the floor at {where} cannot be reached safely from either start", cut_off


def _sights(draft: Draft) -> Iterator[tuple[str, Mask]]:
    moon, sun = wizards = draft.all_of(WIZARD)
    if draft.terrain.sees(moon.at, sun.at):
        yield "the starts see each other", moon.squares | sun.squares
    for wizard in wizards:
        view = draft.terrain.view_from(wizard.at)
        for marker in draft.all_of(MARKER):
            if view & marker.squares:
                text = f"{called(wizard)} sees {located(marker)}, which will open at once"
                yield text, wizard.squares | marker.squares


def _spacing(draft: Draft) -> Iterator[tuple[str, Mask]]:
    terrain, path = draft.terrain, draft.terrain.path_width
    inner_size = (max(0, side - 2 * path) for side in (terrain.width, terrain.height))
    inner = grid.rectangle(grid.square_at(1 + path, 1 + path), *inner_size)
    parts: list[Block | Hazard] = [*terrain.blocks, *terrain.hazards]
    for part in parts:
        if on_edge := part.squares & ~inner:
            yield f"{_told_apart(part)} stands on the path round the edge", on_edge
    for one, other in combinations(parts, 2):
        near = grid.surroundings(one.squares)
        pair, first, second = one.squares | other.squares, _told_apart(one), _told_apart(other)
        if near & other.squares:
            yield f"{first} touches {second}", pair
        elif path > 1 and grid.surroundings(near) & other.squares:
            yield f"the path between {first} and {second} is too narrow", pair


def _counts(draft: Draft) -> Iterator[tuple[str, Mask]]:
    terrain = draft.terrain
    moon, sun = draft.all_of(WIZARD)
    if 2 * grid.distance(moon.at, sun.at) < max(terrain.width, terrain.height) - 1:
        yield "the starts are not at opposite ends", moon.squares | sun.squares
    if len(terrain.hazards) > _MOST_HAZARDS:
        yield "there are more than two hazards", terrain.hazardous
    if not draft.all_of(MARKER):
        yield "there are no markers to find", 0


def _told_apart(part: Block | Hazard) -> str:
    """A block has its letter, but one pool is called the same as another."""
    return called(part) + (f" at {grid.square_name(part.lair)}" if isinstance(part, Hazard) else "")
