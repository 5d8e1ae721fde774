"""How quickly the board answers a tap, how smoothly it moves, and whether it rests.

Run it as `python -m benchmarks.frames`. The position is a large board with a dozen pieces, in
Chromium at a tablet's size. Actions are typed into the Command box and watched to their end.
"""

from __future__ import annotations

import argparse
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise
from math import floor
from random import uniform
from statistics import median
from time import sleep
from urllib.parse import quote

from playwright.sync_api import Page, sync_playwright

from benchmarks.pages import TYPE_COMMAND, Host, percentile_95, play, quick_start
from tests.browser.canvas_spy import SPY, square_on_screen, wait_until_still
from tests.chromium import installed_chromium
from wizardduel import Game
from wizardduel.ai.players import PLAYERS, decide
from wizardduel.base.grid import coordinates
from wizardduel.base.rng import Rng
from wizardduel.model.actions import Action
from wizardduel.site.builder import build_game_site

FRAME_MS = 1000 / 60
PIECES = 12
_BOARD, _DICE = "frames 2", "7"
_IDLE_MS = 3000
_FINGER_DOWN_MS = 60


def crowded_game(more_actions: int) -> tuple[Game, list[Action]]:
    """A turn's start with enough pieces on the table, and the actions that follow it."""
    game, rng = Game.new(_BOARD, _DICE, size="large"), Rng.from_seed(_BOARD, "player")
    clock = 0
    while len(game.state.units) < PIECES or game.state.clock == clock or game.state.question:
        if game.state.winner is not None:
            raise RuntimeError(f"the duel ended before it had {PIECES} pieces")
        clock = game.state.clock
        game.play(decide(PLAYERS["apprentice"], game.state, rng))
    sequel = Game.from_record(game.record())
    while len(sequel.actions) < len(game.actions) + more_actions and sequel.state.winner is None:
        sequel.play(decide(PLAYERS["apprentice"], sequel.state, rng))
    return game, list(sequel.actions[len(game.actions) :])


@contextmanager
def processor_time(page: Page, milliseconds: list[float]) -> Iterator[None]:
    """Add the main thread's own time, which a busy machine inflates less than the clock's."""
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable", {"timeDomain": "threadTicks"})
    yield
    metrics = session.send("Performance.getMetrics")["metrics"]
    milliseconds.append(1000 * next(m["value"] for m in metrics if m["name"] == "TaskDuration"))
    session.detach()


def tap_instantly(page: Page, x: float, y: float) -> None:
    """Down and up in the same instant, so that the page has both still to hear of."""
    page.touchscreen.tap(x, y)


def tap_with_finger(page: Page, x: float, y: float) -> None:
    """It stays down for a moment, and lifts at any point of a frame."""
    finger = page.context.new_cdp_session(page)
    touch = "Input.dispatchTouchEvent"
    finger.send(touch, {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]})
    sleep((_FINGER_DOWN_MS + uniform(0, FRAME_MS)) / 1000)
    finger.send(touch, {"type": "touchEnd", "touchPoints": []})
    finger.detach()


TAPS = {"finger's tap": tap_with_finger, "instant tap": tap_instantly}


def measure_taps(page: Page, game: Game, count: int, kind: str) -> None:
    """A highlight that is finished within the first frame after the finger lifts counts as 1."""
    state = game.state
    squares = [unit.at for unit in state.units.values() if unit.side == state.turn]
    frames: list[float] = []
    delays: list[float] = []
    work: list[float] = []
    for number in range(count):
        point = square_on_screen(page, *coordinates(squares[-1 - number % len(squares)]))
        page.evaluate("spy.frames = []")
        with processor_time(page, work):
            TAPS[kind](page, *point)
            wait_until_still(page)
        lifted, (began, ended) = page.evaluate("[spy.liftedAt, spy.frames[0]]")
        delays.append(ended - lifted)
        beats = floor((ended - began) / FRAME_MS) - floor((lifted - began) / FRAME_MS)
        frames.append(max(1, beats))
    print(
        f"{kind} to highlight, {count} taps: median {median(frames):.0f} frames, "
        f"95th percentile {percentile_95(frames):.0f}, {frames.count(1)} in one "
        f"({median(delays):.0f} and {percentile_95(delays):.0f} ms); "
        f"{median(work):.0f} ms of processor time a tap"
    )


def measure_animation(page: Page, actions: list[Action]) -> None:
    shown = dropped = 0
    work: list[float] = []
    page.evaluate("spy.calls = 0")
    with processor_time(page, work):
        for action in actions:
            page.evaluate("spy.frames = []")
            page.evaluate(TYPE_COMMAND, str(action))
            wait_until_still(page)
            times = [began for began, _ in page.evaluate("spy.frames")]
            shown += len(times)
            dropped += sum(max(0, round((b - a) / FRAME_MS) - 1) for a, b in pairwise(times))
    print(
        f"animation, {len(actions)} actions: {dropped} of {shown + dropped} frames dropped "
        f"({dropped / (shown + dropped):.1%}); a frame takes "
        f"{page.evaluate('spy.calls') / shown:.0f} canvas calls "
        f"and {work[0] / shown:.1f} ms of processor time"
    )


def measure_rest(page: Page) -> None:
    page.evaluate("spy.calls = 0")
    page.wait_for_timeout(_IDLE_MS)
    print(f"idle for {_IDLE_MS // 1000} s: {page.evaluate('spy.calls')} canvas calls")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--taps", type=int, default=60)
    parser.add_argument("--actions", type=int, default=40)
    parser.add_argument("--density", type=float, default=2, help="device pixels to a CSS pixel")
    parser.add_argument("--upright", action="store_true", help="so that the board is turned")
    arguments = parser.parse_args()
    if min(arguments.taps, arguments.actions, arguments.density) < 1:
        parser.error("--taps, --actions and --density must be at least 1")
    width, height = (768, 1024) if arguments.upright else (1024, 768)
    game, sequel = crowded_game(arguments.actions)
    with (
        Host(build_game_site()) as host,
        sync_playwright() as driver,
        driver.chromium.launch(executable_path=installed_chromium()) as browser,
    ):
        page = browser.new_page(
            viewport={"width": width, "height": height},
            device_scale_factor=arguments.density,
            has_touch=True,
        )
        page.set_default_timeout(180_000)
        page.add_init_script(SPY)
        page.goto(f"{host.url}#board={quote(_BOARD)}&dice={_DICE}&size=large")
        quick_start(page)
        play(page, game)
        wait_until_still(page)
        print(f"{len(game.state.units)} pieces and {len(game.state.markers)} markers")
        for kind in TAPS:
            measure_taps(page, game, arguments.taps, kind)
        measure_animation(page, sequel)
        measure_rest(page)


if __name__ == "__main__":
    main()
