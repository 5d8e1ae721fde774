"""What moving or removing a block would do for a side."""

from __future__ import annotations

from collections.abc import Iterator

from wizardduel.ai.finds import MarkerPrices, sightings
from wizardduel.ai.outlook import Outlook
from wizardduel.ai.score_maps import ScoreMap
from wizardduel.ai.square_scores import safety_scores, wizard_scores
from wizardduel.analysis import reach, zones
from wizardduel.analysis.zones import FAR
from wizardduel.base.caching import Table, by_identity
from wizardduel.base.grid import Mask, neighbours, ripples, shifted, surroundings, union
from wizardduel.base.sight import field_of_view
from wizardduel.base.value import Value
from wizardduel.model.actions import Shift
from wizardduel.model.terrain import Terrain
from wizardduel.rules.vision import view_from
from wizardduel.rules.wizardry import clutter_of, is_pinned, sweeps

_GLIMPSE = 10  # the range beyond which a shift seldom shows a marker

# How much each sign speaks for weighing a slide in full.
_SHOWS_A_MARKER, _MAY_OPEN_A_WAY, _BARS_A_HUNTER = 8, 3, 2


class Slide(Value):
    """A shift, the squares from which it can be made, and those that it fills and empties."""

    action: Shift
    stands: Mask
    filled: Mask
    emptied: Mask


@by_identity(most=2)
def _mazes_after(terrain: Terrain) -> Table[Shift, Terrain]:
    """The mazes that shifts would make. Each keeps its views for the turn's later decisions."""
    return Table(lambda shift: terrain.after_shift(shift.letter, shift.direction))


def maze_after(terrain: Terrain, shift: Shift) -> Terrain:
    return _mazes_after(terrain)[shift]


def slides(outlook: Outlook, area: Mask) -> Iterator[Slide]:
    """Every shift that the wizard could make from somewhere in an area."""
    state, wizard, terrain = outlook.state, outlook.wizard, outlook.state.terrain
    views = {square: view_from(state, square) for square in zones.squares(area)}
    seen = union(views.values())
    clutter = (clutter_of(state) | terrain.solid) & ~(1 << wizard.at)
    for block in terrain.blocks:
        if not block.rim & seen or is_pinned(state, block.letter):
            continue
        stands = sum([1 << square for square, view in views.items() if view & block.rim])
        for direction, swept in sweeps(block.squares, terrain.table, terrain.path_width).items():
            if not swept & clutter and stands & ~swept:
                after = shifted(block.squares, terrain.slide_offset(direction))
                filled, emptied = after & ~block.squares, block.squares & ~after
                action = Shift(block.letter, direction)
                yield Slide(action, stands & ~swept, filled, emptied)


def promising(outlook: Outlook, area: Mask) -> list[Slide]:
    """The slides that touch anything that matters, likeliest first."""
    state, terrain, weights = outlook.state, outlook.state.terrain, outlook.weights
    figures, barred = state.ruleset.figures, outlook.others_than(outlook.wizard)
    near = reach.walk(area, outlook.ground, 1)
    approaches = [outlook.stands(foe, barred, 2) for foe in outlook.foes if not foe.is_wizard]
    approaches = [way for way in approaches if way & near]
    rivals_run = reach.walk(1 << outlook.rival.at, outlook.ground, figures.run)
    rivals_walk = reach.walk(1 << outlook.rival.at, outlook.ground, figures.walk)
    rivals_side = reach.walk(1 << outlook.rival.at, outlook.ground, FAR)
    own_side = reach.walk(1 << outlook.wizard.at, outlook.ground, FAR)
    is_cut_off = bool((barred | 1 << outlook.wizard.at) & ~rivals_side)
    glimpses = [(m.at, surroundings(terrain.view_from(m.at))) for m in state.markers]

    def priority(slide: Slide) -> int:
        filled, emptied = slide.filled, slide.emptied
        total = sum([_BARS_A_HUNTER for way in approaches if way & filled])
        floor, opaque = terrain.floor ^ filled ^ emptied, terrain.opaque ^ filled ^ emptied
        for marker, glimpse in glimpses:
            if glimpse & emptied and terrain.in_range(marker, _GLIMPSE) & slide.stands:
                opened = field_of_view(marker, floor, opaque) & ~terrain.view_from(marker)
                total += _SHOWS_A_MARKER * bool(opened & slide.stands)
        if weights.hindering:
            total += bool(filled & rivals_run) + 2 * bool(filled & rivals_walk)
        if is_cut_off:
            touched = neighbours(emptied)
            total += _MAY_OPEN_A_WAY * (bool(touched & rivals_side) + bool(touched & own_side))
        return total

    ranked = sorted(((priority(s), s) for s in slides(outlook, area)), key=lambda pair: -pair[0])
    return [slide for total, slide in ranked[: weights.shifts_tried] if total > 0]


def scores_after(before: Outlook, after: Outlook, area: Mask, worth_before: int) -> ScoreMap:
    """The wizard's scores in a changed maze, with the markers that only then come in view.

    `worth_before` is the `maze_worth` of the maze as it was.
    """
    state, seen_after = before.state, sightings(after)
    scores = wizard_scores(after, area, seen_after)
    change = maze_worth(after) - worth_before
    for marker, (seen, price) in zip(state.markers, seen_after, strict=True):
        scores.add(seen & ~view_from(state, marker.at), price)
        if seen >> before.rival.at & 1:
            change -= price
    scores.add(area, change)
    return scores


def maze_worth(outlook: Outlook) -> int:
    """The worth of the maze to a side, wherever its wizard stands."""
    hindering = outlook.weights.hindering
    reply = best_reply(outlook.of(outlook.state, outlook.rival.side)) if hindering else 0
    return _access(outlook) - reply * hindering // 100


def _access(outlook: Outlook) -> int:
    """A penalty for each step between the minions and the enemy wizard."""
    if outlook.weights.is_peaceful:
        return 0
    hunters, way_to_go = outlook.others_than(outlook.wizard), 0
    rings = ripples(1 << outlook.rival.at, outlook.ground)
    for _ in range(FAR if hunters else 0):
        hunters &= ~next(rings, 0)
        way_to_go += hunters.bit_count()
    is_ahead = outlook.lead >= 0
    return -way_to_go * outlook.weights.advance // (2 if is_ahead else 6)


def best_reply(outlook: Outlook) -> int:
    """The best that a wizard can do by running: for markers, and for safety."""
    state, seen = outlook.state, sightings(outlook)
    area = unhalted_reach(outlook, state.ruleset.figures.run, seen)
    scores = safety_scores(outlook, area)
    for where, price in seen:
        scores.add(where, price)
    return max(scores.values())


def unhalted_reach(outlook: Outlook, steps: int, seen: list[tuple[Mask, int]]) -> Mask:
    """Where the wizard can stop within so many steps, given that a discovery ends its move."""
    wizard, stops = outlook.wizard, outlook.stopping_patches | union(where for where, _ in seen)
    ground = outlook.dry_ground & ~outlook.foe_squares
    return reach.walk(1 << wizard.at, ground, steps, stops) & ~outlook.others_than(wizard)


def gain_where_it_stands(outlook: Outlook, terrain: Terrain, safety: int) -> int:
    """A quick estimate of the gain from a changed maze, to a wizard that stays in this `safety`."""
    here, rival = outlook.wizard.at, outlook.rival.at
    after = outlook.reshaped(terrain, 1 << here)
    gain = safety_scores(after, 1 << here)[here] - safety
    for marker in outlook.state.markers:
        sign = terrain.sees(here, marker.at) - terrain.sees(rival, marker.at)
        gain += sign and sign * MarkerPrices(outlook).price(marker)
    return gain + _access(after) - _access(outlook)
