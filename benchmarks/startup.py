"""Time and bytes until the page is ready, beside a stock PyScript "hello" on the same Pyodide.

Run it as `python -m benchmarks.startup`. The pages take turns, so that both meet the same load.
"""

from __future__ import annotations

import argparse
import json
import os
import platform
from statistics import median
from typing import NamedTuple

from playwright.sync_api import BrowserContext, Page, Playwright, sync_playwright

from benchmarks.pages import (
    Connection,
    Host,
    expect_snapshot,
    new_profile,
    play,
    quick_start,
    wait_until_ready,
)
from wizardduel import Game
from wizardduel.ai.players import random_action
from wizardduel.base.rng import Rng
from wizardduel.site.builder import build_game_site
from wizardduel.site.node import npm_packages
from wizardduel.site.sources import Sources

ROUNDS_SAVED = 50
_SETTLING_MS = 1000  # A browser is busy with its own affairs just after its launch.
_BOARD = "board=moss+tower&classic=1&dice="

_HELLO = """<!doctype html>
<meta charset="utf-8">
<link rel="icon" href="data:,">
<link rel="stylesheet" href="pyscript/core.css">
<script type="module" src="pyscript/core.js"></script>
<body>
<script type="py" config='{"interpreter": "pyodide/pyodide.mjs"}'>
from pyscript import display, document
display("hello")
document.documentElement.dataset.ready = "true"
</script>
"""

_STOPWATCH = """const when = (attribute) => new Promise((resolve) =>
    new MutationObserver(() => resolve([performance.now(), Date.now()]))
        .observe(document, {subtree: true, attributeFilter: [attribute]}));
[window.doorAt, window.readyAt] = [when("data-door"), when("data-ready")]"""

_IPAD = (
    "Mozilla/5.0 (iPad; CPU OS 16_4 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) "
    "Version/16.4 Mobile/15E148 Safari/604.1"
)


class Conditions(NamedTuple):
    slowdown: int = 1
    connection: Connection | None = None
    user_agent: str | None = None


CONDITIONS = {
    "plain": Conditions(),
    "slow-cpu": Conditions(slowdown=4),
    "slow-line": Conditions(connection=Connection(megabits=8, round_trip_seconds=0.15)),
    "ipad": Conditions(user_agent=_IPAD),
}
RESUMING = "resuming"


class Start(NamedTuple):
    seconds: float
    gzipped_bytes: int


class Trial(NamedTuple):
    hello: Start
    cold: Start
    second: Start
    door_seconds: float
    """Until the cold start's title is painted and takes taps."""

    stored_bytes: int


def hello_site() -> dict[str, bytes]:
    packages = npm_packages(Sources.find())
    folders = {"pyodide": packages / "pyodide", "pyscript": packages / "@pyscript/core/dist"}
    return {"index.html": _HELLO.encode()} | {
        f"{name}/{file.name}": file.read_bytes()
        for name, folder in folders.items()
        for file in folder.iterdir()
        if file.is_file() and file.suffix != ".map"
    }


def new_tab(profile: BrowserContext, slowdown: int = 1) -> Page:
    page = profile.new_page()
    page.add_init_script(_STOPWATCH)
    profile.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    page.wait_for_timeout(_SETTLING_MS)
    return page


def start(page: Page, host: Host, fragment: str = "") -> Start:
    host.requests.clear()
    page.goto(f"{host.url}#{fragment}", wait_until="commit")
    wait_until_ready(page)
    elapsed_ms, clock_ms = page.evaluate("readyAt")
    sizes = [size for asked_at, size in host.requests if asked_at <= clock_ms / 1000]
    return Start(elapsed_ms / 1000, sum(sizes))


def trial(playwright: Playwright, hello: Host, game: Host, conditions: Conditions) -> Trial:
    hello.connection = game.connection = conditions.connection
    with new_profile(playwright, conditions.user_agent) as profile:
        baseline = start(new_tab(profile, conditions.slowdown), hello)
    with new_profile(playwright, conditions.user_agent) as profile:
        with new_tab(profile, conditions.slowdown) as page:
            cold = start(page, game, _BOARD + "0")
            door_seconds = page.evaluate("doorAt")[0] / 1000
            # What follows is not timed, and slowing it would only lengthen the run.
            game.connection = None
            expect_snapshot(page, "kept")
            game.connection = conditions.connection
            stored_bytes = page.evaluate("navigator.storage.estimate()")["usage"]
        page = new_tab(profile, conditions.slowdown)
        second = start(page, game, _BOARD + "0")
        expect_snapshot(page, "restored")
    return Trial(baseline, cold, second, door_seconds, stored_bytes)


def report(name: str, trials: list[Trial]) -> None:
    def row(label: str, ours: list[float], theirs: list[float], unit: str) -> None:
        ratios = [one / other for one, other in zip(ours, theirs, strict=True)]
        print(
            f"{name:10} {label:13} {median(ours):5.2f} {unit:2} against {median(theirs):5.2f}"
            f"  {median(ratios):.2f}× ({min(ratios):.2f}–{max(ratios):.2f})",
            flush=True,
        )

    hello = [one.hello.seconds for one in trials]
    row("first screen", [one.door_seconds for one in trials], hello, "s")
    row("cold start", [one.cold.seconds for one in trials], hello, "s")
    row("second start", [one.second.seconds for one in trials], hello, "s")
    hello_megabytes = [one.hello.gzipped_bytes / 1e6 for one in trials]
    row("gzipped", [one.cold.gzipped_bytes / 1e6 for one in trials], hello_megabytes, "MB")
    print(f"{name:10} {'stored':13} {median(one.stored_bytes for one in trials) / 1e6:5.1f} MB")


def long_game() -> tuple[str, Game]:
    """The first dice seed with which random players last the distance, and their game."""
    rng = Rng.from_seed("benchmark", "player")
    for dice in map(str, range(1000)):
        game = Game.new("moss tower", dice, classic=True)
        while actions := game.legal_actions():
            if game.state.round > ROUNDS_SAVED:
                return dice, game
            game.play(random_action(actions, rng))
    raise RuntimeError(f"no random game lasted {ROUNDS_SAVED} rounds")


def report_resuming(playwright: Playwright, host: Host, runs: int) -> None:
    """Reloads a tab with the game open, turn about with one that shows the title screen."""

    def reload(page: Page) -> float:
        page.bring_to_front()
        page.wait_for_timeout(_SETTLING_MS)
        page.reload()
        return float(page.evaluate("readyAt")[0]) / 1000

    dice, game = long_game()
    host.connection = None
    with new_profile(playwright) as profile:
        title, duel = new_tab(profile), new_tab(profile)
        start(title, host, _BOARD + "unplayed")
        expect_snapshot(title, "kept")
        start(duel, host, _BOARD + dice)
        quick_start(duel)
        play(duel, game)
        extra = median(reload(duel) - reload(title) for _ in range(runs))
        if json.loads(duel.evaluate("wizardduelState()")) != game.to_json():
            raise RuntimeError("the page did not resume the game")
    print(f"Resuming {ROUNDS_SAVED} rounds ({len(game.actions)} actions) takes {extra:.2f} s more")


def main() -> None:
    rows = [*CONDITIONS, RESUMING]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--only", nargs="+", choices=rows, default=rows)
    arguments = parser.parse_args()
    with Host(hello_site()) as hello, Host(build_game_site()) as game, sync_playwright() as driver:
        print(f"{platform.machine()}, {os.cpu_count()} cores; median (range) of {arguments.runs}")
        for name in arguments.only:
            if name == RESUMING:
                report_resuming(driver, game, arguments.runs)
            else:
                runs = range(arguments.runs)
                report(name, [trial(driver, hello, game, CONDITIONS[name]) for _ in runs])


if __name__ == "__main__":
    main()
