"""No move that the page picks leads through known harm unasked."""

import random

import pytest

from tests.support.positions import at, cover, foe, friend, hurt
from tests.web.features.duel.tapping import controller_for, played, tap
from web.features.duel.highlights import overlay
from web.features.duel.keyboard.queries import answer
from web.features.duel.prompts import prompt
from wizardduel import Game
from wizardduel.base.grid import square_at, square_name, squares_in
from wizardduel.game.notation import parse_action
from wizardduel.model.actions import IllegalAction

PATCHES = ["caltrops", "fire", "webs", "fumes"]


def strewn(drawing, *squares, kind="caltrops", **keys):
    controller = controller_for(drawing, o=friend("orc", hp=1), **keys)
    cover(controller.game, kind, *squares)
    return controller


@pytest.mark.parametrize("kind", PATCHES)
def test_one_tap_goes_round_by_the_way_that_was_shown(kind):
    controller = strewn("1o..... ....... ......2", "3,1", kind=kind)
    tap(controller, 2, 1)
    controller.aids.hover(square_at(5, 1))
    shown = overlay(controller).path
    tap(controller, 5, 1)
    (moved,) = controller.game.history[-1].events
    assert (square_at(2, 1), *moved.path) == shown
    assert (len(moved.path), at(controller.game, "5,1")["hp"]) == (5, 1)


def test_a_detour_is_recorded_and_replays():
    controller = controller_for(
        "1o..... ..f.... ......2", o=friend("orc", hp=1), f=friend("fighter", gear=["caltrops"])
    )
    controller.enter("use 3,2 caltrops 3,1")
    assert answer(controller, "preview move 2,1 5,1") == ["You can move to 5,1."]
    controller.enter("move 2,1 5,1")
    assert played(controller)[-1] == "move 2,1 5,1 via 4,2"
    assert at(Game.from_record(controller.game.record()), "5,1")["hp"] == 1


@pytest.mark.parametrize("goal", [3, 5])
def test_with_no_way_round_the_plan_comes_first(goal):
    controller = strewn("1o....2", "3,1")
    tap(controller, 2, 1)
    tap(controller, goal, 1)
    assert played(controller) == []
    assert prompt(controller).text == (
        "This way leads through caltrops on 3,1, which would kill Wizard 1’s orc."
    )
    controller.begin_input(is_double_tap=True)
    with pytest.raises(IllegalAction, match="double tap"):
        tap(controller, goal, 1)
    controller.begin_input(is_double_tap=False)
    tap(controller, goal, 1)
    assert played(controller) == [f"move 2,1 {goal},1"]


@pytest.mark.parametrize("again", ["confirm", "move 2,1 5,1"])
def test_a_typed_move_with_no_way_round_waits(again):
    controller = strewn("1o....2", "3,1")
    controller.enter("move 2,1 5,1")
    assert played(controller) == []
    assert prompt(controller).text.startswith("This way leads through caltrops")
    controller.enter(again)
    assert played(controller) == ["move 2,1 5,1"]


@pytest.mark.parametrize("move", ["move 2,1 3,1", "move 2,1 5,1 via 3,1", "move 2,1 2,3"])
def test_harm_that_is_typed_out_is_met(move):
    controller = strewn("1o..... ~~..... ~~....2", "3,1", "3,2")
    controller.enter(move)
    assert played(controller) == [move]


@pytest.mark.parametrize(
    ("move", "reason"), [("move 4,1 5,1", "4,1"), ("move 7,1 6,1", "wait"), ("move 2,1 9,9", "off")]
)
def test_an_illegal_typed_move_keeps_its_reason(move, reason):
    with pytest.raises(IllegalAction, match=reason):
        strewn("1o....2", "3,1").enter(move)


def test_a_walk_never_becomes_a_run_but_a_run_goes_round():
    controller = strewn("1.......o ........2", "3,1")
    controller.enter("move 1,1 7,1")
    assert played(controller) == []
    controller.selection.cancel()
    tap(controller, 7, 1)
    assert played(controller) == []
    controller.press("tool run")
    tap(controller, 7, 1)
    wizard = controller.state.units[1]
    assert (square_name(wizard.at), wizard.steps, wizard.hp) == ("7,1", 8, 12)


def test_a_run_goes_round_a_keeper():
    controller = controller_for("1.~... .A~B.. .....2")
    controller.press("tool run")
    tap(controller, 4, 1)
    (moved,) = controller.game.history[-1].events
    assert (len(moved.path), square_name(moved.path[-1])) == (9, "4,1")


def test_an_approach_and_an_advance_go_round():
    def board():
        return strewn("1o...g. ....AA2", "3,1", g=foe("goblin"))

    attacking, advancing = board(), board()
    tap(attacking, 2, 1)
    tap(attacking, 6, 1)
    assert str(attacking.selection.approach) == "move 2,1 5,1 via 4,2"
    advancing.press("advance")
    assert at(advancing.game, "5,1")["hp"] == 1


def test_a_hint_that_walks_through_harm_says_so():
    controller = strewn("1.g.o2", "2,1", g=foe("goblin"))
    controller.suggest([parse_action("move 1,1 2,1"), parse_action("teleport")])
    assert "leads through caltrops on 2,1" in prompt(controller).text


def steps_round(start, blocked):
    """A plain search of the open 7 by 5 floor, which shares nothing with the page's."""
    steps, queue = {start: 0}, [start]
    for x, y in queue:
        for to in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            if 1 <= to[0] <= 7 and 1 <= to[1] <= 5 and to not in blocked and to not in steps:
                steps[to] = steps[x, y] + 1
                queue.append(to)
    return steps


@pytest.mark.parametrize("seed", range(12))
def test_a_first_tap_moves_just_when_a_safe_way_exists_and_takes_the_shortest(seed):
    floor = [(x, y) for x in range(1, 8) for y in range(1, 6)]
    spiked = random.Random(seed).sample([s for s in floor if s not in ((1, 1), (3, 3), (7, 5))], 9)
    controller = strewn("1...... ....... ..o.... ....... ......2", *(f"{x},{y}" for x, y in spiked))
    safe = steps_round((3, 3), {*spiked, (7, 5)})
    tap(controller, 3, 3)
    lit = squares_in(controller.selection.shown_reach())
    for goal in (square for square in floor if square_at(*square) in lit):
        tap(controller, *goal)
        if safe.get(goal, 99) <= 6:
            assert hurt([event.to_json() for event in controller.game.history[-1].events]) == []
            assert controller.state.unit_at(square_at(*goal)).steps == safe[goal]
            controller.undo()
        else:
            assert played(controller) == []
            controller.selection.cancel()
