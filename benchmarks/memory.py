"""The page's memory after each of 20 games played in a row, in one tab of Chromium, on Linux.

Run it as `python -m benchmarks.memory`.
"""

from __future__ import annotations

import argparse
import re
from pathlib import Path

from playwright.sync_api import CDPSession, sync_playwright

from benchmarks.pages import Host, new_profile, play, quick_start
from wizardduel import Game
from wizardduel.ai.players import random_action
from wizardduel.base.rng import Rng
from wizardduel.site.builder import build_game_site

# Python's heap is the largest WebAssembly memory, which can only grow.
_WATCH_PYTHON_HEAP = """WebAssembly.Memory = class extends WebAssembly.Memory {
    constructor(size) { super(size); (window.heaps ??= []).push(this); }
}"""


def random_game(board: str) -> Game:
    game, rng = Game.new(board, "7"), Rng.from_seed(board, "player")
    while actions := game.legal_actions():
        game.play(random_action(actions, rng))
    return game


def tab_megabytes(browser: CDPSession) -> float:
    """What the largest renderer process has written to, in memory or swapped out."""

    def written(process_id: int) -> int:
        status = Path(f"/proc/{process_id}/status").read_text()
        return sum(map(int, re.findall(r"(?:RssAnon|RssShmem|VmSwap):\s*(\d+)", status))) * 1024

    processes = browser.send("SystemInfo.getProcessInfo")["processInfo"]
    return max(written(one["id"]) for one in processes if one["type"] == "renderer") / 1e6


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20)
    arguments = parser.parse_args()
    with (
        Host(build_game_site()) as host,
        sync_playwright() as driver,
        new_profile(driver) as profile,
    ):
        assert profile.browser
        page = profile.new_page()
        tab, browser = profile.new_cdp_session(page), profile.browser.new_browser_cdp_session()
        page.add_init_script(_WATCH_PYTHON_HEAP)
        print("game  actions  tab MB  once collected  Python MB  JavaScript MB  DOM nodes")
        for number in range(1, arguments.games + 1):
            game = random_game(f"memory {number}")
            page.goto(f"{host.url}#board=memory+{number}&dice=7")  # loads only the first time
            quick_start(page)
            play(page, game)
            page.locator("#victory-new").click()
            before = tab_megabytes(browser)
            tab.send("HeapProfiler.collectGarbage")
            python = page.evaluate("Math.max(...heaps.map(heap => heap.buffer.byteLength))") / 1e6
            javascript = tab.send("Runtime.getHeapUsage")["usedSize"] / 1e6
            nodes = tab.send("Memory.getDOMCounters")["nodes"]
            print(
                f"{number:4} {len(game.actions):8} {before:7.0f} {tab_megabytes(browser):15.0f}"
                f" {python:10.1f} {javascript:14.1f} {nodes:10}",
                flush=True,
            )


if __name__ == "__main__":
    main()
