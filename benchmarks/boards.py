"""Measure the board generator: `python -m benchmarks.boards [SEEDS]` prints a Markdown table."""

from __future__ import annotations

import sys
import time
from itertools import pairwise
from statistics import mean, median

from wizardduel.base import grid
from wizardduel.base.rng import Rng
from wizardduel.content import EDITIONS, LATEST_EDITION
from wizardduel.maze import generate
from wizardduel.maze.markers import seen_from
from wizardduel.model.terrain import BoardSize, Layout

HEADINGS = (
    "table",
    "path",
    "blocks",
    "slivers",
    "distinct mazes",
    "difference",
    "lead",
    "multiple reveals",
    "ms: median, 99%, worst",
)


def reveals(layout: Layout, rng: Rng) -> list[int]:
    """How many markers each discovery opens, when the wizards in turn walk to the nearest."""
    terrain, hidden, wizards = layout.terrain, list(layout.markers), list(layout.starts)
    counts = []
    while hidden:
        watched = seen_from(terrain, hidden)
        ripples = grid.ripples(1 << wizards.pop(0), terrain.safe_floor)
        stop = rng.pick(grid.squares_in(next(ring & watched for ring in ripples if ring & watched)))
        still_hidden = [marker for marker in hidden if not terrain.sees(stop, marker)]
        counts.append(len(hidden) - len(still_hidden))
        hidden = still_hidden
        wizards.append(stop)
    return counts


def lead(layout: Layout) -> float:
    """The steps that the better start saves in seeing a marker, on average."""
    terrain, totals = layout.terrain, []
    for start in layout.starts:
        ripples = list(grid.ripples(1 << start, terrain.safe_floor))
        views = map(terrain.view_from, layout.markers)
        totals.append(sum(next(n for n, ring in enumerate(ripples) if ring & v) for v in views))
    return abs(totals[0] - totals[1]) / len(layout.markers)


def measure(size: BoardSize, path: int, seeds: int) -> list[str]:
    layouts, times = [], []
    for seed in range(seeds):
        began = time.process_time()
        layouts.append(generate(str(seed), size, path, 0))
        times.append(1000 * (time.process_time() - began))
    times.sort()
    mazes = [layout.terrain for layout in layouts]
    inside = (size.width - 2 * path) * (size.height - 2 * path)
    rng = Rng.from_seed("0", "benchmark")
    return [
        f"{mean(len(maze.blocks) for maze in mazes):.1f}",
        f"{mean(sum(1 in (b.width, b.height) for b in maze.blocks) for maze in mazes):.1f}",
        str(len({maze.solid for maze in mazes})),
        f"{mean((a.solid ^ b.solid).bit_count() / inside for a, b in pairwise(mazes)):.0%}",
        f"{mean(map(lead, layouts)):.2f}",
        f"{mean(count > 1 for layout in layouts for count in reveals(layout, rng)):.1%}",
        f"{median(times):.0f}, {times[seeds * 99 // 100]:.0f}, {times[-1]:.0f}",
    ]


def main() -> None:
    seeds = int(sys.argv[1]) if sys.argv[1:] else 1000
    print("|", " | ".join(HEADINGS), "|")
    print("|" + "---|" * len(HEADINGS))
    for path in (1, 2):
        for name, size in EDITIONS[LATEST_EDITION].sizes.items():
            print("|", " | ".join([name, str(path), *measure(size, path, seeds)]), "|", flush=True)


if __name__ == "__main__":
    main()
