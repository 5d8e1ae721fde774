"""What the benchmarks of odds and of Danger share: their options, their clock and their report."""

from __future__ import annotations

import argparse
import sys
import time
from importlib import import_module

from benchmarks.engine_speed import rerun_in_pyodide

_FRAME_MS = 1000 / 60


def games_to_time(module: str, description: str | None, default: int) -> int:
    """The number of games asked for. With `--pyodide`, it runs the module there and exits."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--games", type=int, default=default)
    parser.add_argument("--pyodide", action="store_true", help="run in Pyodide, under Node")
    arguments = parser.parse_args()
    if arguments.pyodide and sys.platform != "emscripten":
        sys.exit(rerun_in_pyodide(module, sys.argv[1:]))
    return int(arguments.games)


def processor_ms() -> float:
    """In Pyodide `process_time` reads the clock, so Node is asked instead."""
    if sys.platform != "emscripten":
        return 1000 * time.process_time()
    used = import_module("js").process.cpuUsage()
    return float(used.user + used.system) / 1000


def print_percentiles(milliseconds: list[float]) -> None:
    in_order = sorted(milliseconds)
    for name, share in (("median", 0.5), ("95th percentile", 0.95), ("slowest", 1)):
        taken = in_order[round(share * (len(in_order) - 1))]
        print(f"{name:>16}: {taken:6.1f} ms, {taken / _FRAME_MS:.2f} frames")
