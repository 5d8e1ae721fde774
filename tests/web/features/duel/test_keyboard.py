"""The board in words: typed questions, the text view and the keyboard's cursor."""

import re
from contextlib import suppress

import pytest

from tests.support.positions import foe, friend, lying, marker
from tests.web.features.duel.tapping import controller_for
from web.browser.markup import lines_of, tag
from web.features.duel.controller import DuelController
from web.features.duel.keyboard.cursor import moved_cursor, numbered_command, under_cursor
from web.features.duel.keyboard.places import stretches
from web.features.duel.keyboard.queries import answer
from web.features.duel.keyboard.text_view import text_view
from web.features.duel.prompts import spoken_prompt
from wizardduel import Game, IllegalAction
from wizardduel.ai.players import PLAYERS, decide
from wizardduel.base.grid import rectangle, square_at
from wizardduel.base.rng import Rng

HALL = "1o.i..g.... .AAA.BBBBB. .AAAmBBBBB. CCCCCCCCCC2"


def hall(**keys):
    pieces = {"o": friend("orc"), "g": foe("wolf"), "m": marker("elf"), "i": lying("dagger")}
    return controller_for(HALL, **pieces, two={"name": "Bo <b>"}, **keys)


def asked(question, controller=None):
    return " ".join(answer(controller or hall(), question))


@pytest.mark.parametrize(
    ("question", "fact"),
    [
        ("what does my wizard see", "orc on 2,1, Bo <b>’s wolf on 7,1 and dagger on 4,1."),
        ("What does my wizard see?", "Squares in sight: 1,1 to 11,1; 1,2 to 1,3."),
        ("what do I see", "Blocks in sight: A, B and C."),
        ("what does the enemy wizard see", "Bo <b> on 11,4 sees nobody."),
        ("where is the wolf", "wolf on 7,1, 6 right from Wizard 1: 11 of 11 hit points."),
        ("where is bo <b>", "10 right and 3 down"),
        ("where can the orc go", "can walk to: 3,1 to 6,1;"),
        ("where can my wizard move", "A marker opens from: 5,1."),
        ("what can 2,1 do", "type “move 2,1 6,1”, then “attack 6,1 7,1”."),
        ("is my wizard safe", "No enemy can hit Wizard 1 on 1,1"),
        ("is my wizard safe", "leaves out teleports"),
        ("is my orc in danger", "can be hit by Bo <b>’s wolf on 7,1."),
        ("what is on 4,1", "Dagger"),
        ("what is on 2, 2", "2,2: block A."),
        ("7,1", "AC 12"),
        ("markers", "Marker on 5,3, 4 right and 2 down"),
        ("my pieces", "orc on 2,1: 15 of 15 hit points, can play."),
        ("enemy pieces", "wolf on 7,1"),
        ("blocks", "Block B: from 6,2 to 10,3."),
        ("whose move is it", "It is Wizard 1’s move."),
        ("way to a marker", "Type “move 1,1 5,1”, which opens a marker."),
        ("way from 2,1 to the enemy wizard", "Type “move 2,1 6,1”"),
        ("preview move 1,1 6,1", "From 5,1 you see the marker on 5,3"),
        ("help", "what does my wizard see"),
        ("who can hit my orc", "orc on 2,1 can be hit by Bo <b>’s wolf"),
        ("can the wolf attack my wizard", "No enemy can hit Wizard 1"),
        ("can my orc attack the wolf", "then “attack 6,1 7,1”"),
        ("can my wizard see the enemy wizard", "No. Wizard 1 on 1,1 sees"),
        ("can I see the wolf", "Yes. Wizard 1 on 1,1 sees"),
        ("where can I teleport", "type “teleport”"),
        ("is it my move", "It is Wizard 1’s move."),
    ],
)  # fmt: skip
def test_a_question_gets_its_fact(question, fact):
    assert fact in asked(question)


@pytest.mark.parametrize(
    ("question", "cause"),
    [
        ("dance", "is not an action or a question"),
        ("what does my troll see", "No such piece as 'troll'"),
        ("what does my wolf see", "No such piece as 'wolf'"),
        ("where is the enemy teapot", "No such piece as 'teapot'"),
        ("what does 3,1 see", "nobody on 3,1"),
        ("what is on 40,2", "off the board"),
        ("way to narnia", "no sign of"),
        ("odds 2,1 7,1", "not beside"),
        ("see " * 99, "at most 200"),
    ],
)
def test_a_question_with_no_answer_says_why(question, cause):
    with pytest.raises(IllegalAction, match=cause):
        asked(question)


def test_the_last_word_of_a_kind_names_it_and_a_keeper_can_be_asked_about():
    controller = controller_for("1.b.~~2", b=foe("cave-bear"))
    assert "cave bear on 3,1" in asked("where is the bear", controller)
    assert "is a keeper" in asked("is the octopus safe", controller)
    assert "never moves" in asked("where can the octopus go", controller)


def test_a_lower_case_name_keeps_its_spelling_at_the_start_of_an_answer():
    controller = controller_for("1.2", one={"name": "de Vere"})
    assert asked("where is my wizard", controller).startswith("de Vere on 1,1")


def test_no_answer_gives_away_what_a_marker_holds():
    questions = ("markers", "what is on 5,3", "preview move 1,1 5,1", "what can my wizard do")
    assert not any("elf" in asked(question).lower() for question in questions)


@pytest.mark.parametrize("seed", range(2))
def test_any_question_at_any_point_is_answered_and_its_commands_are_legal(seed):
    words = "see safe go do markers enemies pieces floor blocks status where card way to my enemy"
    words += " wizard 3,1 1,1 preview end"
    rng, controller = (
        Rng(seed, 1),
        DuelController(Game.new(str(seed), "1", size="small"), lambda *_: None),
    )
    game, commands = controller.game, 0
    while True:
        salad = " ".join(rng.pick(words.split()) for _ in range(1 + rng.below(4)))
        for question in (salad, "what can I do", "way to the enemy wizard"):
            said = ""
            with suppress(IllegalAction):
                said = asked(question, controller)
            for command in re.findall("[Tt]ype “(.*?)”", said):
                commands += bool(Game.midway(game.setup, game.state, []).play(command))
        if game.state.winner:
            break
        controller.play(decide(PLAYERS["apprentice"], game.state, rng))
    assert commands > 20
    assert "has won" in lines_of(text_view(game.state, 1))[1]


def test_a_choice_is_announced_with_its_commands():
    controller = hall()
    controller.enter("move 1,1 5,1")
    assert "Type “choose cleric”, or “choose fighter”" in spoken_prompt(controller)
    assert numbered_command(controller, 2) == "play choose fighter"


def test_the_text_view_has_every_square_and_keeps_a_name_as_text():
    view = text_view(hall().state, 1)
    assert view.count("<td") == 44
    assert "Bo &lt;b&gt;’s wolf, 11 of 11 hit points" in view
    assert "<b>" not in view


def test_markup_is_read_back_as_the_text_that_went_in():
    assert lines_of(tag("ul", tag("li", "a &lt; <b>"), tag("li", tag("b", "c"), " d"))) == [
        "a &lt; <b>",
        "c d",
    ]


def test_an_area_is_read_as_its_longest_runs():
    area = (
        rectangle(square_at(3, 1), 1, 5) | rectangle(square_at(4, 2), 2, 1) | 1 << square_at(9, 9)
    )
    assert stretches(area) == "3,1 to 3,5; 4,2 to 5,2; 9,9"


def test_the_cursor_stays_on_the_table_and_reads_what_the_board_shows():
    controller = hall()
    assert moved_cursor(controller, "arrowup", is_far=True) == square_at(1, 1)
    controller.aids.move_cursor(moved_cursor(controller, "f", is_far=False))
    assert under_cursor(controller) == "5,1: floor, a walk, opens a marker."
    controller.tap(square_at(2, 1))
    controller.aids.move_cursor(moved_cursor(controller, "f", is_far=False))
    assert under_cursor(controller) == "7,1: Bo <b>’s wolf, 11 of 11 hit points, target 55%."
