"""Time the review of a duel in the page, beside the cold start of a stock PyScript "hello".

Run it as `python -m benchmarks.review_speed`. The duel is 15 rounds between adepts, opened as a
replay link in a fresh browser, and is timed from the tap on Review until the review is done.
"""

from __future__ import annotations

import argparse
from itertools import count
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Playwright, sync_playwright

from benchmarks.pages import Host, expect_snapshot, new_profile
from benchmarks.startup import hello_site, new_tab, start
from benchmarks.thinking import LONG_TASK_MS, Task, timing_tasks
from wizardduel import Game
from wizardduel.ai.players import PLAYERS, decide
from wizardduel.base.rng import Rng
from wizardduel.game.links import game_fragment
from wizardduel.site.builder import build_game_site

ROUNDS = 15
BAR, GOAL = 4, 1

# Seconds until the result shows, until the chart is first drawn, and until all is done.
_TIME_REVIEW = """async () => {
    const review = document.getElementById("review"), began = performance.now();
    const since = () => (performance.now() - began) / 1000;
    const until = (stage) => new Promise((resolve) =>
        new MutationObserver(() => review.dataset.stage === stage && resolve(since()))
            .observe(review, {attributeFilter: ["data-stage"]}));
    const stages = Promise.all(["starting", "working", "done"].map(until));
    document.getElementById("replay-review").click();
    return stages;
}"""


class Trial(NamedTuple):
    """All but the tasks are in seconds."""

    hello: float
    result: float
    chart: float
    review: float
    tasks: list[Task]


def fixed_duel() -> Game:
    """The first rounds of the first duel that lasts so long, trying dice seeds from 0."""
    rng = Rng.from_seed("benchmark", "player")
    for dice in count():
        game = Game.new("moss tower", str(dice))
        while game.state.winner is None and game.state.round <= ROUNDS:
            game.play(decide(PLAYERS["adept"], game.state, rng))
        if game.state.round >= ROUNDS:
            break
    return game


def trial(playwright: Playwright, hello: Host, site: Host, game: Game) -> Trial:
    with new_profile(playwright) as profile:
        baseline = start(new_tab(profile), hello)
    tasks: list[Task] = []
    with new_profile(playwright) as profile:
        page = new_tab(profile)
        start(page, site, game_fragment(game))
        # By the end of a duel, the bundles have come and the snapshot has been made.
        expect_snapshot(page, "kept")
        with timing_tasks(page, tasks):
            result, chart, review = page.evaluate(_TIME_REVIEW)
    return Trial(baseline.seconds, result, chart, review, tasks)


def report(trials: list[Trial]) -> None:
    ratios = [one.review / one.hello for one in trials]
    hello, result, chart, review = map(median, zip(*(one[:4] for one in trials), strict=True))
    print(f"result after {result:.2f} s, chart after {chart:.2f} s, done after {review:.2f} s")
    print(
        f"{median(ratios):.2f}× ({min(ratios):.2f}–{max(ratios):.2f}) a hello of {hello:.2f} s;"
        f" the bar is {BAR}×, and the goal {GOAL}×"
    )
    tasks = [task for one in trials for task in one.tasks]
    busy = sum(task.wall for task in tasks) / 1000 / sum(one.review for one in trials)
    longest, cpu = max(task.wall for task in tasks), max(task.cpu for task in tasks)
    over = sum(task.wall > LONG_TASK_MS for task in tasks)
    print(
        f"longest task {longest:.0f} ms ({cpu:.0f} ms of processor time), {over} of {len(tasks)}"
        f" over {LONG_TASK_MS} ms; the page was at work for {busy:.0%} of the time"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5)
    runs, game = parser.parse_args().runs, fixed_duel()
    print(f"{ROUNDS} rounds, {len(game.actions)} actions; median (range) of {runs}", flush=True)
    with Host(hello_site()) as hello, Host(build_game_site()) as site, sync_playwright() as driver:
        report([trial(driver, hello, site, game) for _ in range(runs)])


if __name__ == "__main__":
    main()
