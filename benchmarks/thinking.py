"""How long the computer thinks in the page, and whether the page stays responsive meanwhile.

Run it as `python -m benchmarks.thinking`. Each level plays itself in Chromium, animated, at the
page's top speed. There are two baselines: CPython thinking about the same positions, and the page
being given the same actions through the Command box, with nothing to think about.
"""

from __future__ import annotations

import argparse
import json
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Page, sync_playwright

from benchmarks.pages import Host, new_profile, percentile_95, play, quick_start
from wizardduel import Game
from wizardduel.ai.levels import LEVELS
from wizardduel.ai.players import PLAYERS, decide
from wizardduel.base.rng import Rng
from wizardduel.site.builder import build_game_site

LONG_TASK_MS = 50

# The page reports each decision as a measure named "thought LEVEL CLOCK SIDE".
_OBSERVE_THOUGHT = """window.thoughts = [];
new PerformanceObserver(list => {
    for (const entry of list.getEntries()) thoughts.push([entry.name, entry.duration]);
}).observe({type: "measure"})"""
_IS_FINISHED = """rounds => {
    const last = thoughts.at(-1)?.[0].split(" ")[2];
    return document.getElementById("victory").open || last > 2 * rounds;
}"""
_TAKE_RECORD = """() => {
    const name = Object.keys(localStorage).find(name => name.includes(":game:"));
    const {record} = JSON.parse(localStorage[name]);
    localStorage.removeItem(name);
    return record;
}"""


class Task(NamedTuple):
    """Milliseconds by the clock, and of processor time, which a busy machine inflates less."""

    wall: float
    cpu: float


class Figures(NamedTuple):
    tasks: list[Task]
    typed_tasks: list[Task]
    turns: list[float]
    cpython_turns: list[float]


@contextmanager
def timing_tasks(page: Page, tasks: list[Task]) -> Iterator[None]:
    """Add every task that the page's main thread runs: scripts, layout and painting alike."""
    browser = page.context.browser
    assert browser
    categories = ["disabled-by-default-devtools.timeline", "blink.user_timing"]
    browser.start_tracing(page=page, categories=categories)
    page.evaluate("performance.mark('traced')")
    yield
    events = json.loads(browser.stop_tracing())["traceEvents"]
    mark = next(event for event in events if event["name"] == "traced")
    tasks += (
        Task(event["dur"] / 1000, event.get("tdur", 0) / 1000)
        for event in events
        if event["name"] == "RunTask" and "dur" in event and event["ts"] > mark["ts"]
        if (event["pid"], event["tid"]) == (mark["pid"], mark["tid"])
    )


def watch(page: Page, level: str, rounds: int, figures: Figures) -> Game:
    """The computer is seated in an open duel, so its imports are timed, but not making a board."""
    quick_start(page)
    page.evaluate(_OBSERVE_THOUGHT)
    page.locator("#open-menu").click()
    page.locator("#menu-players").click()
    for choice in page.locator("#seating select").all():
        choice.select_option(level)
    with timing_tasks(page, figures.tasks):
        page.locator("#seating-done").click()
        page.evaluate("document.querySelector('[data-command=\"computer speed 10\"]').click()")
        page.wait_for_function(_IS_FINISHED, arg=rounds, polling=250, timeout=0)
        page.evaluate("document.querySelector('[data-command=\"computer toggle\"]')?.click()")
    turns: Counter[tuple[int, int]] = Counter()
    for name, milliseconds in page.evaluate("thoughts"):
        clock, side = map(int, name.split()[2:])
        turns[clock, side] += milliseconds
    game = Game.from_record(page.evaluate(_TAKE_RECORD))
    cpython = think_in_cpython(game, level, rounds)
    figures.turns.extend(turns[turn] for turn in cpython)
    figures.cpython_turns.extend(cpython.values())
    return game


def think_in_cpython(watched: Game, level: str, rounds: int) -> dict[tuple[int, int], float]:
    """Milliseconds for each turn, by its clock and side. It must choose as the page did."""
    game = Game(watched.setup)
    turns: dict[tuple[int, int], float] = {}
    for action in watched.actions:
        state, began = game.state, time.process_time()
        if decide(PLAYERS[level], state, Rng.from_seed("any", "player")) != action:
            raise RuntimeError(f"CPython does not choose {action} after:\n{game.record()}")
        if state.decider == state.turn and state.round <= rounds:
            turn = (state.clock, state.turn)
            turns[turn] = turns.get(turn, 0) + (time.process_time() - began) * 1000
        game.play(action)
    return turns


def type_in(page: Page, game: Game, tasks: list[Task]) -> None:
    quick_start(page)
    with timing_tasks(page, tasks):
        play(page, game)
    page.evaluate(_TAKE_RECORD)


def spread(milliseconds: Sequence[float]) -> str:
    count, high = len(milliseconds), percentile_95(milliseconds)
    return f"{count:6} {median(milliseconds):7.0f} {high:7.0f} {max(milliseconds):8.0f}"


def longest(tasks: Sequence[Task]) -> str:
    columns = (
        f"{max(times):8.1f} {sum(ms > LONG_TASK_MS for ms in times):8}"
        for times in zip(*tasks, strict=True)
    )
    return f"{len(tasks):7} {'     '.join(columns)}"


def report(results: dict[str, Figures]) -> None:
    print(f"\n{'thought, ms a turn':24} turns  median    95th  longest")
    for level, figures in results.items():
        ratio = sum(figures.turns) / sum(figures.cpython_turns)
        print(f"{level:11} page       {spread(figures.turns)}  {ratio:.1f}× CPython")
        print(f"{'':11} CPython    {spread(figures.cpython_turns)}")
    print(
        f"\n{'tasks, ms':24} count  longest  over {LONG_TASK_MS}  longest CPU  over {LONG_TASK_MS}"
    )
    for level, figures in results.items():
        print(f"{level:11} thinking  {longest(figures.tasks)}")
        print(f"{'':11} typed in  {longest(figures.typed_tasks)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--duels", type=int, default=3, help="for each level")
    parser.add_argument("--rounds", type=int, default=20, help="the most to watch of each duel")
    parser.add_argument("--levels", nargs="+", choices=list(LEVELS), default=list(LEVELS))
    arguments = parser.parse_args()
    if min(arguments.duels, arguments.rounds) < 1:
        parser.error("--duels and --rounds must be at least 1")
    results = {level: Figures([], [], [], []) for level in arguments.levels}
    with (
        Host(build_game_site()) as host,
        sync_playwright() as driver,
        new_profile(driver) as profile,
    ):
        for level, figures in results.items():
            for number in range(1, arguments.duels + 1):
                address = f"{host.url}#board=thinking+{number}&dice={number}"
                with profile.new_page() as page:
                    page.goto(address)
                    game = watch(page, level, arguments.rounds, figures)
                with profile.new_page() as page:
                    page.goto(address)
                    type_in(page, game, figures.typed_tasks)
                print(f"{level} {number}: {len(game.actions)} actions", flush=True)
    report(results)


if __name__ == "__main__":
    main()
