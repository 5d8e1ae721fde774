"""A Chromium tab's memory, on Linux: while the snapshot is made, and in 20 games after a restore.

Run it as `python -m benchmarks.memory`.
"""

from __future__ import annotations

import argparse
import re
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path
from threading import Event

from playwright.sync_api import CDPSession, Page, sync_playwright

from benchmarks.pages import Host, expect_snapshot, new_profile, play, quick_start
from wizardduel import Game
from wizardduel.ai.players import random_action
from wizardduel.analysis.walks import first_harm
from wizardduel.base.rng import Rng
from wizardduel.model.actions import Action, Move
from wizardduel.site.builder import build_game_site

_SAMPLING_SECONDS = 0.005

# Python's heap is the largest WebAssembly memory, which can only grow.
_WATCH_PYTHON_HEAP = """WebAssembly.Memory = class extends WebAssembly.Memory {
    constructor(size) { super(size); (window.heaps ??= []).push(this); }
}"""


def _is_played_as_typed(game: Game, action: Action) -> bool:
    """The Command box takes a move round any harm on its way, or asks first."""
    if isinstance(action, Move) and (unit := game.state.unit_at(action.origin)):
        return first_harm(game.state, unit, action) in (None, action.to)
    return True


def random_game(board: str) -> Game:
    game, rng = Game.new(board, "7"), Rng.from_seed(board, "player")
    while actions := game.legal_actions():
        if _is_played_as_typed(game, action := random_action(actions, rng)):
            game.play(action)
    return game


def tab_status(browser: CDPSession) -> list[Path]:
    """The status file of each renderer process. A tab's workers run in its own."""
    processes = browser.send("SystemInfo.getProcessInfo")["processInfo"]
    return [Path(f"/proc/{one['id']}/status") for one in processes if one["type"] == "renderer"]


def megabytes(statuses: list[Path]) -> float:
    """What the largest of these processes has written to, in memory or swapped out."""
    sizes = [0]
    for status in statuses:
        with suppress(OSError):  # A spare renderer may have gone.
            fields = re.findall(r"(?:RssAnon|RssShmem|VmSwap):\s*(\d+)", status.read_text())
            sizes.append(sum(map(int, fields)) * 1024)
    return max(sizes) / 1e6


def peak_during(browser: CDPSession, work: Callable[[], object]) -> float:
    """The tab's most megabytes, sampled every few milliseconds."""
    statuses, is_done = tab_status(browser), Event()

    def sample() -> float:
        peak = megabytes(statuses)
        while not is_done.wait(_SAMPLING_SECONDS):
            peak = max(peak, megabytes(statuses))
        return peak

    with ThreadPoolExecutor(1) as pool:
        sampling = pool.submit(sample)
        try:
            work()
        finally:
            is_done.set()
        return sampling.result()


def play_through(page: Page, game: Game) -> None:
    quick_start(page)
    play(page, game)
    page.locator("#victory-new").click()


def first_visit(page: Page, browser: CDPSession, host: Host) -> None:
    """Plays from the first moment, so that a duel and the making of the snapshot overlap."""

    def play_until_kept() -> None:
        play_through(page, game)
        expect_snapshot(page, "kept")

    game = random_game("memory 0")
    page.goto(f"{host.url}#board=memory+0&dice=7", wait_until="commit")
    peak = peak_during(browser, play_until_kept)
    print(f"A first visit, with a game played while the snapshot is made, peaks at {peak:.0f} MB.")


def later_visit(page: Page, browser: CDPSession, host: Host, games: int) -> None:
    tab = page.context.new_cdp_session(page)
    page.add_init_script(_WATCH_PYTHON_HEAP)
    print("game  actions  peak MB  once collected  Python MB  JavaScript MB  DOM nodes")
    for number in range(1, games + 1):
        game = random_game(f"memory {number}")
        # This loads the page only the first time.
        page.goto(f"{host.url}#board=memory+{number}&dice=7", wait_until="commit")
        peak = peak_during(browser, partial(play_through, page, game))
        expect_snapshot(page, "restored")
        tab.send("HeapProfiler.collectGarbage")
        python = page.evaluate("Math.max(...heaps.map(heap => heap.buffer.byteLength))") / 1e6
        javascript = tab.send("Runtime.getHeapUsage")["usedSize"] / 1e6
        nodes = tab.send("Memory.getDOMCounters")["nodes"]
        print(
            f"{number:4} {len(game.actions):8} {peak:8.0f} {megabytes(tab_status(browser)):15.0f}"
            f" {python:10.1f} {javascript:14.1f} {nodes:10}",
            flush=True,
        )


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
        browser = profile.browser.new_browser_cdp_session()
        with profile.new_page() as page:
            first_visit(page, browser, host)
        later_visit(profile.new_page(), browser, host, arguments.games)


if __name__ == "__main__":
    main()
