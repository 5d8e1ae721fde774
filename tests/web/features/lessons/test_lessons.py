import pytest

from web.features.duel.card_buttons import card_buttons
from web.features.duel.controller import DuelController
from web.features.duel.next_tap import next_tap
from web.features.duel.questions import answers
from web.features.lessons.coaches import LESSONS, coach_for
from web.features.lessons.puzzles import PUZZLES
from web.features.lessons.tutorial import TUTORIAL
from web.storage.seats import Seats
from web.text.narrate import narrate
from wizardduel import IllegalAction
from wizardduel.analysis.danger import danger_to
from wizardduel.base.grid import first_square, holds

# What each scene's words promise that the dice will do.
PROMISES = {
    "move": ["a wolf"],
    "minions": ["Grimble moves"],
    "fight": ["orc hits", "zombie misses", "zombie falls"],
    "shift": ["an ogre", "goblin joins Wren"],
    "teleport": ["unicorn joins Wren"],
    "spell": ["Wren wins the duel"],
}
BUTTONS = ("tool run", "tool shift", "tool teleport", "end", "orders", "confirm")


def lesson(name):
    coach = coach_for(name)
    controller = DuelController(
        coach.game, lambda *change: None, (1,), Seats(("person", "apprentice"))
    )
    controller.referee = coach.why_not
    return coach, controller


def follow_the_marks(coach, controller):
    for taps in range(30):
        if coach.verdict is not None:
            return taps
        pointer = next_tap(controller.selection, coach.awaited())
        if reply := coach.reply():
            controller.play_for_computer(reply)
        elif pointer.squares:
            controller.tap(first_square(pointer.squares))
        else:
            state = controller.state
            asked = answers(state, state.question) if state.question else []
            buttons = [*card_buttons(controller.selection), *asked]
            assert pointer.command in (*BUTTONS, *(button.command for button in buttons))
            controller.press(pointer.command)
    raise AssertionError(f"stuck at: {coach.text()}")


@pytest.mark.parametrize("name", [lesson.name for lesson in TUTORIAL])
def test_following_the_marks_finishes_the_scene_as_its_words_promise(name):
    coach, controller = lesson(name)
    follow_the_marks(coach, controller)
    assert coach.verdict is True
    state = controller.state
    story = " ".join(line.text for p in coach.game.history for line in narrate(state, p.events))
    assert [promise for promise in PROMISES[name] if promise not in story] == []


def test_the_teleport_lands_in_safety():
    coach, controller = lesson("teleport")
    before = controller.state
    assert holds(danger_to(before, before.units[1]).attacked, before.units[1].at)
    follow_the_marks(coach, controller)
    after = controller.state
    assert not holds(danger_to(after, after.units[1]).attacked, after.units[1].at)


def test_a_wrong_move_is_refused_and_an_undo_goes_back_a_stage():
    coach, controller = lesson("move")
    opening = coach.text()
    with pytest.raises(IllegalAction, match="Follow the arrow"):
        controller.enter("move 1,1 1,2")
    with pytest.raises(IllegalAction, match="Not that"):
        controller.press("end")
    with pytest.raises(IllegalAction, match="Not that"):
        controller.press("tool teleport")
    assert (controller.selection.plan, controller.selection.tool) == (None, "walk")
    controller.enter("move 1,1 4,1")
    assert coach.text() != opening
    controller.press("undo")
    assert coach.text() == opening


@pytest.mark.parametrize("name", LESSONS)
def test_hints_alone_finish_it(name):
    coach, controller = lesson(name)
    for _ in range(12):
        if reply := coach.reply():
            controller.play_for_computer(reply)
        elif coach.verdict is None and (actions := coach.hint()):
            controller.suggest(actions)
            controller.press("confirm")
    assert coach.verdict is True
    with pytest.raises(IllegalAction):
        controller.enter("end")


@pytest.mark.parametrize("puzzle", PUZZLES, ids=lambda puzzle: puzzle.name)
def test_a_failed_puzzle_says_why(puzzle):
    coach, controller = lesson(puzzle.name)
    controller.enter("end")
    assert (coach.verdict, coach.reply()) == (False, None)
    assert coach.text() == puzzle.goal.why_failed(coach.game)


def test_no_two_lessons_share_a_name_and_an_unknown_one_is_refused():
    assert len(LESSONS) == 12
    with pytest.raises(ValueError, match="no such lesson"):
        coach_for("juggling")
