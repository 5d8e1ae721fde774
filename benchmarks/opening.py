"""What it costs to open the dearest records, and how far real games are from the limit on work.

Run it as `python -m benchmarks.opening`, on Linux. Each record opens in a process of its own.
"""

from __future__ import annotations

import argparse
import resource
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from statistics import median

from benchmarks.dear_games import LIMP, crowd, records
from wizardduel import Game
from wizardduel.ai.players import PLAYERS, decide
from wizardduel.base.rng import Rng
from wizardduel.game.game import MAX_WORK

_MOST_ROUNDS = 150


def _opened(record: str) -> tuple[float, int, str]:
    began, outcome = time.process_time(), "opens"
    try:
        Game.from_record(record)
    except ValueError as error:
        outcome = str(error)[:70]
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024
    return time.process_time() - began, megabytes, outcome


def dearest() -> None:
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool:
        baseline = 0.0
        for name, record in records():
            seconds, megabytes, outcome = pool.submit(_opened, record).result()
            baseline = baseline or seconds
            ratio = seconds / baseline
            print(f"{name:22}{seconds:5.2f} s {ratio:5.1f}× {megabytes:4} MB  {outcome}")


def _played(game: Game, player: str, rounds: int) -> Game:
    rng = Rng.from_seed("opening", "player")
    while game.state.winner is None and game.state.round <= rounds:
        game.play(decide(PLAYERS[player], game.state, rng))
    return game


def _large(number: int, *, is_undying: bool = False, classic: bool = False) -> Game:
    house = ["initiative", "two-spells"][: number % 3]
    game = Game.new(f"real {number}", str(number), size="large", house_rules=house, classic=classic)
    for wizard in filter(lambda unit: unit.is_wizard and is_undying, game.state.units.values()):
        wizard.hp = wizard.max_hp = 1_000_000
    return game


def _armies(number: int) -> Game:
    kinds = ("orc", "goblin", "skeleton", "wolf", "fighter")
    units = (
        f'{{kind="{kinds[n % 5]}",side={n // 50 + 1},at=[{n % 50 + 1},{n // 50 * 20 + 20}]}}'
        for n in range(100)
    )
    rows = "\n".join(["1" + "." * 59, *["." * 60] * 58, "." * 59 + "2"])
    house = 'house_rules=["initiative"]\n' * (number % 2)
    return Game.from_scenario(f'{house}map="""\n{rows}"""\nunit=[{",".join(units)}]')


def margins() -> None:
    sorts: dict[str, tuple[int, Callable[[int], Game]]] = {
        "adepts, large board": (12, lambda n: _played(_large(n), "adept", _MOST_ROUNDS)),
        "150 rounds, undying": (
            3,
            lambda n: _played(_large(n, is_undying=True, classic=n == 2), "apprentice", 150),
        ),
        "50 a side, 60 by 60": (2, lambda n: _played(_armies(n), "apprentice", 30)),
    }
    for name, (count, play) in sorts.items():
        games = [play(number) for number in range(count)]
        most = max(games, key=lambda game: game.work)
        usual = median(game.work for game in games)
        print(
            f"{name:22} the limit is {MAX_WORK / usual:.0f}× the median and "
            f"{MAX_WORK / most.work:.0f}× the most ({len(most.actions):,} actions, "
            f"{most.state.round} rounds)",
            flush=True,
        )


def _round(scenario: str) -> tuple[float, int]:
    """The milliseconds and events of the `end` that passes over all the minions, at best."""
    game, timings = Game.from_scenario(scenario), []
    for _ in range(20):
        game.play("end")
        began = time.process_time()
        events = game.play("end")
        timings.append(((time.process_time() - began) * 1000, len(events)))
    return min(timings[4:])


def lost_goes() -> None:
    wizards_first = "wizard.1.initiative=40\nwizard.2.initiative=40\n"
    for powers in ("tough", "stench;fiery-aura"):
        (few, few_events), (many, events) = (
            _round(wizards_first + crowd(count, powers, LIMP, initiative=True))
            for count in (20, 200)
        )
        print(
            f"{powers:18}{few:6.2f} ms with 20 creatures, {many:6.2f} ms with 200: "
            f"{many / few:.0f}× the time, for {events / few_events:.0f}× the events"
        )


def main() -> None:
    parts = {"dearest": dearest, "margins": margins, "goes": lost_goes}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=parts)
    only = parser.parse_args().only
    for name in [only] if only else parts:
        parts[name]()


if __name__ == "__main__":
    main()
