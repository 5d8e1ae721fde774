"""Put a board together: blocks, hazard sites, markers, then starts."""

from __future__ import annotations

from wizardduel.base import grid
from wizardduel.base.grid import Square
from wizardduel.base.rng import Rng
from wizardduel.maze.hazards import hazard_sites
from wizardduel.maze.markers import scatterings
from wizardduel.maze.packing import pack
from wizardduel.maze.starts import StartChooser
from wizardduel.maze.styles import style_for
from wizardduel.model.terrain import Block, BoardSize, Hazard, Layout, Terrain

MOST_TRIES = 200
_TRIES_PER_MAZE = 4
_MOST_BUNCHED_PERCENT = 8
_HAZARD_KINDS = ("pool", "pit")
SPARE_SEED = "spare"


def generate(seed: str, size: BoardSize, path_width: int, hazards: int) -> Layout:
    """The board for a normalised seed. The number of hazards changes nothing else about it."""
    if not 0 <= hazards <= len(_HAZARD_KINDS):
        raise ValueError(f"a board has 0, 1 or 2 hazards, not {hazards}")
    # The spare seed is known to work, so that even the unluckiest seed has a board.
    for text in (seed, SPARE_SEED):
        rng = Rng.from_seed(text, "board")
        for _ in range(MOST_TRIES):
            if layout := _attempt(rng, size, path_width, hazards):
                return layout
    raise ValueError(f"a {size.width} by {size.height} board cannot hide {size.markers} markers")


def _attempt(rng: Rng, size: BoardSize, path_width: int, hazards: int) -> Layout | None:
    style = style_for(size, path_width)
    blocks = pack(rng, size, path_width, style)
    if blocks is None:
        return None
    terrain = Terrain(size.width, size.height, path_width, tuple(blocks))
    sites = hazard_sites(rng, terrain, style)
    if sites is None:
        return None
    for _ in range(_TRIES_PER_MAZE):
        starts = StartChooser(terrain, rng)
        for markers in scatterings(rng, terrain, size.markers, starts.room_for_markers(rng)):
            layout = starts.choose(rng, markers)
            if layout and not _opens_in_bunches(terrain, markers):
                return layout.but(terrain=_furnished(rng, terrain, sites[:hazards]))
    return None


def _opens_in_bunches(terrain: Terrain, markers: tuple[Square, ...]) -> bool:
    """Whether too many of the steps that bring a marker into sight bring a second as well."""
    if terrain.path_width > 1:  # Wide paths see so far that bunches cannot be helped.
        return False
    floor, finds, bunches = terrain.safe_floor, 0, 0
    for step in grid.DIRECTIONS.values():
        once = twice = 0
        for view in map(terrain.view_from, markers):
            entered = grid.shifted(floor & ~view, step) & floor & view
            twice |= once & entered
            once |= entered
        finds += once.bit_count()
        bunches += twice.bit_count()
    return 100 * bunches > _MOST_BUNCHED_PERCENT * finds


def _furnished(rng: Rng, terrain: Terrain, sites: tuple[Block, ...]) -> Terrain:
    """Turn the sites into hazards and letter the other blocks. Sight and safe walks stay."""
    kinds = rng.shuffled(_HAZARD_KINDS)
    kept = [block for block in terrain.blocks if block not in sites]
    return terrain.but(
        blocks=tuple(block.but(letter=chr(ord("A") + n)) for n, block in enumerate(kept)),
        hazards=tuple(Hazard(kinds[n], site.squares) for n, site in enumerate(sites)),
    )
