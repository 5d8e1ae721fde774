"""Each puzzle can be solved without luck, and only by its trick.

After changing a puzzle, run this with `THOROUGH_PUZZLES=1`, which takes several minutes.
"""

import os
import re
from collections import deque

import pytest

from web.features.lessons.goals import EndOutOfReach
from web.features.lessons.puzzles import PUZZLES
from wizardduel.analysis.danger import Danger
from wizardduel.base.grid import flood, holds, mask_of, neighbours
from wizardduel.game.game import Game, Played
from wizardduel.model.actions import Attack, Drop, End, Move, OfferDraw, Resign, Teleport
from wizardduel.rules import core

# Every solving line must have an action that matches each of its puzzle's patterns.
TRICKS = {
    "a-clear-shot": ("shift B north", "cast .* magic-missile"),
    "two-for-one": ("move .* 5,4", "shift E east"),
    "the-long-way-round": ("shift D north",),
    "special-delivery": ("cast 1,4 switcheroo 10,4", "use .* feat"),
    "rise-and-shine": ("use 5,7 wake", "shift D south", "cast .* magic-missile"),
    "the-doorstop": ("drop 1,[56] staff",),
}
BY_NAME = {puzzle.name: puzzle for puzzle in PUZZLES}
IS_THOROUGH = bool(os.environ.get("THOROUGH_PUZZLES"))

every_puzzle = pytest.mark.parametrize("puzzle", PUZZLES, ids=list(BY_NAME))


def played(puzzle, *actions):
    game = Game.from_scenario(puzzle.scenario)
    for action in actions:
        game.play(action)
    return game


def choices(state):
    """The legal actions, less the long moves: each is a series of steps and hops over friends."""
    friends = mask_of([unit.at for unit in state.side_units(state.turn)])
    hops = {
        unit.at: neighbours(flood(1 << unit.at, friends)) for unit in state.side_units(state.turn)
    }
    for action in core.legal_actions(state):
        if isinstance(action, Move):
            if holds(hops[action.origin], action.to):
                yield action
        elif not isinstance(action, Resign | OfferDraw):
            yield action


def position(state):
    """All that a turn can change, apart from the steps taken."""
    units = tuple(
        (u.id, u.at, u.hp, u.acted, u.finished, u.halted_by, u.spells, u.pack, u.conditions)
        for u in state.units.values()
    )
    blocks = tuple(block.squares for block in state.terrain.blocks)
    return units, blocks, state.items, state.markers, state.clock, state.rng.position


def explore(start, patterns=(), skipping=()):
    """Yield each position that this turn can reach, a line that leads there and what it matched.

    Lines merge when they reach one position having matched the same patterns, and the line that
    has used no more of anyone's steps stands for both.
    """
    fewest_steps = {}
    queue = deque([(start, (), frozenset())])
    while queue:
        state, line, matched = queue.popleft()
        yield state, line, matched
        if state.clock != start.clock:
            continue
        for action in choices(state):
            if isinstance(action, skipping):
                continue
            after, events = core.apply(state, action)
            words = str(action)
            now_matched = matched.union(p for p in patterns if re.match(p, words))
            steps = [unit.steps for unit in after.units.values()]
            rivals = fewest_steps.setdefault((position(after), now_matched), [])
            if not any(all(map(int.__le__, rival, steps)) for rival in rivals):
                rivals.append(steps)
                queue.append((after, (*line, Played(action, tuple(events))), now_matched))


def test_there_are_six_puzzles_each_with_its_own_name():
    assert len(PUZZLES) == len(BY_NAME) == 6
    assert BY_NAME.keys() == TRICKS.keys()


@every_puzzle
def test_the_words_fit_the_screen(puzzle):
    assert re.fullmatch("[a-z]+(-[a-z]+)*", puzzle.name)
    assert re.fullmatch("#icon(-[a-z]+)+", puzzle.icon)
    assert 0 < len(puzzle.task) < 140
    assert 0 < len(puzzle.nudge) < 120
    assert 0 < len(puzzle.moral) < 160
    assert 2 <= len(puzzle.solution) <= 6


@every_puzzle
def test_the_map_is_small_and_the_player_moves_first(puzzle):
    game = played(puzzle)
    assert game.state.terrain.width <= 13
    assert game.state.terrain.height <= 9
    assert game.state.decider == 1
    assert len(game.state.markers) == puzzle.scenario.count("?")


@every_puzzle
def test_the_solution_works_whatever_the_dice(puzzle):
    reseeded = [
        re.sub('dice = ".*"', f'dice = "other {seed}"', puzzle.scenario) for seed in range(20)
    ]
    assert puzzle.scenario not in reseeded
    for scenario in (puzzle.scenario, *reseeded):
        game = Game.from_scenario(scenario)
        for action in puzzle.solution:
            assert puzzle.goal.verdict(game) is None
            game.play(action)
        assert puzzle.goal.verdict(game) is True


@every_puzzle
@pytest.mark.parametrize("giving_up", ["end", "resign"])
def test_giving_up_fails(puzzle, giving_up):
    game = played(puzzle, giving_up)
    assert puzzle.goal.verdict(game) is False
    assert re.fullmatch(r"[A-Z].*\.", puzzle.goal.why_failed(game))


@every_puzzle
def test_every_solving_line_uses_the_trick(puzzle):
    opening, trick = played(puzzle), TRICKS[puzzle.name]
    # Dropping multiplies the positions, and can only hinder a kill or a discovery.
    skipping = () if IS_THOROUGH or isinstance(puzzle.goal, EndOutOfReach) else (Drop, End)
    solutions = 0
    for state, line, matched in explore(opening.state, trick, skipping):
        game = Game.midway(opening.setup, state, [*opening.history, *line])
        if puzzle.goal.verdict(game):
            assert matched == set(trick), game.notation()
            solutions += 1
    assert solutions


def is_in_danger(state):
    return not Danger(state, state.units[1]).is_safe(state.units[1].at)


def rival_can_strike(state):
    """By the rules alone. A teleport is left out, since no blow can follow one."""
    return any(
        isinstance(action, Attack) and action.to == later.units[1].at
        for later, _, _ in explore(state, skipping=(End, Teleport, Attack))
        for action in core.legal_actions(later)
    )


@pytest.mark.parametrize(
    ("name", "line"),
    [
        ("the-long-way-round", BY_NAME["the-long-way-round"].solution),
        ("the-long-way-round", ("move 2,4 1,1", "end")),
        ("the-doorstop", BY_NAME["the-doorstop"].solution),
        ("the-doorstop", ("move 6,6 1,6", "end")),
        ("the-doorstop", ("move 6,6 4,7", "end")),
    ],
)
def test_danger_agrees_with_playing_out_the_rivals_turn(name, line):
    state = played(BY_NAME[name], *line).state
    assert is_in_danger(state) == rival_can_strike(state)


@pytest.mark.skipif(not IS_THOROUGH, reason="slow: set THOROUGH_PUZZLES=1")
@pytest.mark.parametrize("name", ["the-long-way-round", "the-doorstop"])
def test_danger_is_right_after_every_turn(name):
    for state, line, _ in explore(played(BY_NAME[name]).state):
        if state.clock > 1:
            assert is_in_danger(state) == rival_can_strike(state), [str(p.action) for p in line]


@pytest.mark.parametrize(
    ("name", "line", "reason"),
    [
        ("two-for-one", ("move 7,1 8,4",), "Quill never saw the marker on 6,7."),
        (
            "the-long-way-round",
            ("move 2,4 1,1",),
            "The cave bear on 4,4 can strike Hob.",
        ),
        (
            "special-delivery",
            (*BY_NAME["special-delivery"].solution[:3], "attack 1,3 1,4"),
            "An ordinary attack leaves it to the dice, but the fighter’s feat never misses.",
        ),
        (
            "the-doorstop",
            ("move 6,6 1,6",),
            ("If Vesper shifts block A up, the sabre toothed tiger on 3,4 can strike Isolde."),
        ),
    ],
)
def test_a_tempting_try_is_told_what_went_wrong(name, line, reason):
    puzzle = BY_NAME[name]
    game = played(puzzle, *line, "end")
    assert puzzle.goal.verdict(game) is False
    assert puzzle.goal.why_failed(game) == reason
