"""Choose the blocks whose places hazards may take."""

from __future__ import annotations

from wizardduel.base.grid import STRIDE
from wizardduel.base.rng import Rng
from wizardduel.maze.styles import MazeStyle
from wizardduel.model.terrain import Block, Terrain

_LONGEST_SIDE = 5
_LARGEST_AREA = 12
_FAR_ENOUGH = 4


def hazard_sites(rng: Rng, terrain: Terrain, style: MazeStyle) -> tuple[Block, Block] | None:
    """Two modest blocks, away from the edge and from each other as far as the maze allows."""
    sites = [block for block in rng.shuffled(terrain.blocks) if _is_modest(block)]
    inner = [block for block in sites if not _sides_on_edge(block, terrain)]
    if len(sites) < 2 or len(inner) < style.inner_hazards:
        return None
    # The first site serves a board with one hazard, which should favour neither start.
    first = min(sites, key=lambda site: (_sides_on_edge(site, terrain), _off_centre(site, terrain)))
    sites.remove(first)
    second = min(sites, key=lambda site: (_sides_on_edge(site, terrain), -_apart(site, first)))
    return first, second


def _is_modest(block: Block) -> bool:
    short, long = sorted((block.width, block.height))
    return short > 1 and long <= _LONGEST_SIDE and short * long <= _LARGEST_AREA


def _sides_on_edge(block: Block, terrain: Terrain) -> int:
    y, x = divmod(block.corner, STRIDE)
    margins = (x, y, terrain.width - x - block.width, terrain.height - y - block.height)
    return margins.count(terrain.path_width)


def _off_centre(block: Block, terrain: Terrain) -> int:
    """How far the block's centre lies east or west of the table's, in half squares."""
    return abs(2 * (block.corner % STRIDE) + block.width - terrain.width)


def _apart(a: Block, b: Block) -> int:
    """The squares between two blocks, up to the number that is far enough."""
    (ay, ax), (by, bx) = divmod(a.corner, STRIDE), divmod(b.corner, STRIDE)
    gap = max(bx - ax - a.width, ax - bx - b.width, by - ay - a.height, ay - by - b.height)
    return min(gap, _FAR_ENOUGH)
