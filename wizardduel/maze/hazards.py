"""Choose the blocks whose places hazards may take."""

from __future__ import annotations

from wizardduel.base.grid import STRIDE
from wizardduel.base.rng import Rng
from wizardduel.maze.styles import MazeStyle
from wizardduel.model.terrain import Block, Terrain

_LARGEST_HAZARD = 12


def hazard_sites(rng: Rng, terrain: Terrain, style: MazeStyle) -> tuple[Block, Block] | None:
    """Two modest blocks away from the edge, one in each half of the table if they can be."""
    sites = [
        block
        for block in rng.shuffled(terrain.blocks)
        if min(block.width, block.height) > 1
        and max(block.width, block.height) <= 4
        and block.width * block.height <= _LARGEST_HAZARD
        and (style.hazards_may_touch_edge_path or not _sides_on_edge_path(block, terrain))
    ]
    if len(sites) < 2:
        return None
    # The first site serves a board with one hazard, which should favour neither start.
    first = min(sites, key=lambda b: (_sides_on_edge_path(b, terrain), abs(_offset(b, terrain))))
    sites.remove(first)
    second = min(
        sites,
        key=lambda b: (
            _sides_on_edge_path(b, terrain),
            _offset(b, terrain) * _offset(first, terrain) > 0,
        ),
    )
    return first, second


def _offset(block: Block, terrain: Terrain) -> int:
    """How far the block's centre lies east of the table's, in half squares."""
    return 2 * (block.corner % STRIDE) + block.width - terrain.width


def _sides_on_edge_path(block: Block, terrain: Terrain) -> int:
    y, x = divmod(block.corner, STRIDE)
    margins = (x, y, terrain.width - x - block.width, terrain.height - y - block.height)
    return margins.count(terrain.path_width)
