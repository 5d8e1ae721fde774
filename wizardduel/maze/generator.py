"""Put a board together: blocks, hazard sites, markers, then starts."""

from __future__ import annotations

from wizardduel.base.rng import Rng
from wizardduel.maze.hazards import hazard_sites
from wizardduel.maze.markers import scatterings
from wizardduel.maze.packing import pack
from wizardduel.maze.starts import StartChooser
from wizardduel.maze.styles import style_for
from wizardduel.model.terrain import Block, BoardSize, Hazard, Layout, Terrain

MOST_TRIES = 200
_TRIES_PER_MAZE = 4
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
            if layout := starts.choose(rng, markers):
                return layout.but(terrain=_furnished(rng, terrain, sites[:hazards]))
    return None


def _furnished(rng: Rng, terrain: Terrain, sites: tuple[Block, ...]) -> Terrain:
    """Turn the sites into hazards and letter the other blocks. Sight and safe walks stay."""
    kinds = rng.shuffled(_HAZARD_KINDS)
    kept = [block for block in terrain.blocks if block not in sites]
    return terrain.but(
        blocks=tuple(block.but(letter=chr(ord("A") + n)) for n, block in enumerate(kept)),
        hazards=tuple(Hazard(kinds[n], site.squares) for n, site in enumerate(sites)),
    )
