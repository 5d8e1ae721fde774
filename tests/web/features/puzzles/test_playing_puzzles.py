"""After mining puzzles, run this with `THOROUGH_PUZZLES=1`, which plays every one."""

import os

import pytest

from tests.support.positions import foe, friend
from tests.support.puzzles import puzzle, two_blows
from tests.support.stores import MemoryStore
from tests.web.features.duel.tapping import tap
from web.browser.markup import lines_of
from web.features.duel.controller import DuelController
from web.features.duel.highlights import overlay
from web.features.duel.panels import card_panel
from web.features.duel.prompts import prompt
from web.features.puzzles.coaches import AttemptCoach, SolutionCoach
from web.features.puzzles.links import PuzzleLink
from web.features.puzzles.panels import chances, coach_panel
from web.storage.seats import Seats
from wizardduel import IllegalAction
from wizardduel.game.fragments import read_fields
from wizardduel.puzzles.catalogue import catalogue

PUZZLE = two_blows()
ORC, OGRE = PUZZLE.solution[:2], PUZZLE.solution[2:]
STRIDE = 1 if os.environ.get("THOROUGH_PUZZLES") else len(catalogue()) // 4
SAMPLE = list(catalogue().values())[::STRIDE]


def seated(coach, *typed):
    seats = Seats(("person", "apprentice"))
    controller = DuelController(coach.game, lambda *_: None, (1,), seats, referee=coach.why_not)
    for command in typed:
        if coach.game.verdict is None:
            controller.enter(command)
    return coach, controller


def tried(drawn, *typed, practice=""):
    return seated(AttemptCoach(drawn, MemoryStore(), practice), *typed)


@pytest.mark.parametrize("mined", SAMPLE, ids=lambda mined: mined.name)
def test_typing_the_solution_solves_it_and_so_do_hints_and_the_steps_shown(mined):
    assert tried(mined, *mined.solution)[0].game.verdict is True
    coach, controller = tried(mined)
    assert coach.hint() == ()
    while coach.game.verdict is None:
        controller.suggest(coach.hint())
        controller.confirm()
    assert coach.game.verdict is True
    coach, controller = seated(SolutionCoach(mined))
    while coach.next_action:
        assert coach.remark().startswith("Step")
        controller.play_for_computer(coach.next_action)
    assert coach.game.verdict is True
    assert tried(mined, "end")[0].remark().endswith(".")


def test_every_preview_gives_the_figure_that_the_meter_will():
    coach, controller = tried(PUZZLE, *ORC)
    tap(controller, 6, 4)
    tap(controller, 13, 4)
    line, card = prompt(controller).text, " ".join(lines_of(card_panel(controller)))
    ((_, on_the_board),) = overlay(controller).deadly
    controller.confirm()
    reading = chances(coach)[1]
    assert reading == on_the_board == f"{PUZZLE.chance:.0%}"
    assert f"{reading} to win in all" in line
    assert f"Win in all {reading}" in card


def test_the_best_chance_and_the_themes_wait_for_the_verdict():
    best = f"{PUZZLE.chance:.0%}"
    coach, controller = tried(PUZZLE, *ORC)
    assert not any(
        secret in coach_panel(coach) for secret in (best, f"{PUZZLE.chance:.1%}", "order")
    )
    controller.enter("end")
    assert all(secret in coach_panel(coach) for secret in (f"The best is {best}", "Theme: order"))
    assert "Theme: order" in tried(PUZZLE, practice="order")[0].note()


@pytest.mark.parametrize("command", ["orders", "advance", "tool teleport", "play offer-draw"])
def test_nothing_plays_for_the_player_or_rolls(command):
    coach, controller = tried(PUZZLE)
    with pytest.raises(IllegalAction, match="puzzle"):
        controller.press(command)
    assert coach.game.actions == []


def test_the_solution_leaves_the_player_no_move():
    with pytest.raises(IllegalAction, match="Next step"):
        seated(SolutionCoach(PUZZLE), PUZZLE.solution[0])


HIDDEN = puzzle(
    "1........... .AAAAAAAAAA. .AAAAAAAAAA. m........BB2 .........BB. ............",
    *("move 1,1 1,3", "move 1,3 4,4", "shift B south", "cast 1,4 magic-missile 12,4"),
    hp=2,
    m=friend("mage", spells=["magic-missile"]),
)
ARMED = puzzle("1f2", "attack 2,1 3,1", f=friend("fighter", gear=["longsword", "dagger"]))
DIRTY = puzzle(
    "1o2b", "attack 2,1 3,1", "attack 4,1 3,1", hp=12, o=friend("ogre"), b=friend("rogue")
)
GUARDED = puzzle(
    "1o.g2",
    *("cast 1,1 switcheroo 5,1", "attack 2,1 1,1"),
    one={"spell": "switcheroo"},
    o=friend("ogre"),
    g=foe("troll"),
)


@pytest.mark.parametrize(
    ("drawn", "line", "reason"),
    [
        (PUZZLE, ORC, "Your ogre could still have struck at Bo"),
        (PUZZLE, ("move 10,4 12,4", "attack 12,4 13,4"), "your orc had taken the square"),
        (PUZZLE, (*ORC, "move 6,4 3,4"), "Your ogre could have reached Bo, but spent the steps"),
        (PUZZLE, ("resign",), "You resigned"),
        (HIDDEN, (), "Your mage never had a line of sight to Bo. Look for a shift."),
        (HIDDEN, ("shift A north",), "Look for another shift."),
        (ARMED, ("attack 2,1 3,1 with dagger",), "used the dagger, and could have used something"),
        (DIRTY, DIRTY.solution[::-1], "order"),
        (GUARDED, (), "could not strike: the troll stood in the way. Look for a spell."),
        (GUARDED, ("move 2,1 3,1", "attack 3,1 4,1"), "you chose to attack Bo’s troll instead"),
    ],
)
def test_a_failure_is_told_why(drawn, line, reason):
    coach, _ = tried(drawn, *line, "end")
    assert coach.game.verdict is False
    assert reason in coach.remark()


@pytest.mark.parametrize(
    "link", ["#puzzle=AB3cd).", "https://a.b/#Puzzle%3Dab3cd!", "#puzzle=ab3cd&practice=juggling"]
)
def test_a_link_is_read_through_what_messengers_do(link):
    assert PuzzleLink.from_fields(read_fields(link)) == PuzzleLink("ab3cd")
