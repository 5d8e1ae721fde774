"""Words, arrows and keys agree with the board as it is seen, and notation stays as it is."""

import re

import pytest

from tests.support.positions import position
from tests.web.features.duel.tapping import controller_for, played
from web.board.geometry import HEADINGS, Geometry
from web.features.duel.card_buttons import card_buttons
from web.features.duel.keyboard.cursor import moved_cursor
from web.features.duel.keyboard.queries import answer
from web.features.duel.keyboard.text_view import text_view
from web.features.duel.prompts import spoken_prompt
from web.features.lessons.coaches import coach_for
from web.text import directions
from web.text.narrate import narrate
from wizardduel.base.grid import square_at

ROOM = "1.... .AA.. ..... ....2"
STEPS = {(0, -1): "up↑", (1, 0): "right→", (0, 1): "down↓", (-1, 0): "left←"}


@pytest.mark.parametrize("is_far_side", [False, True])
@pytest.mark.parametrize("is_sideways", [False, True])
def test_each_word_is_the_way_that_the_canvas_shows(monkeypatch, is_sideways, is_far_side):
    monkeypatch.setattr(directions, "viewpoint", directions.Viewpoint(is_sideways, is_far_side))
    geometry = Geometry.whole(9, 9, 10, 1).but(is_sideways=is_sideways)
    rows, sign = directions.rows_as_seen(9, 9), -1 if is_far_side else 1
    for direction, (east, south) in HEADINGS.items():
        x, y = geometry.seen((4.5 + east, 4.5 + south))
        right, down = int(sign * (x - 4.5)), int(sign * (y - 4.5))
        way = directions.seen(direction)
        assert way + directions.arrow(direction) == STEPS[right, down]
        assert directions.step_on_table(right, down) == (east, south)
        assert directions.in_notation(f"preview shift c {way}") == f"preview shift c {direction}"
        assert directions.in_notation(f"shift c {direction}") == f"shift c {direction}"
        assert rows[4 + down][4 + right] == square_at(5 + east, 5 + south)


@pytest.mark.usefixtures("sideways")
def test_a_shift_east_is_called_up_from_its_button_to_the_history():
    controller = controller_for(ROOM)
    controller.press("tool shift")
    commands = {button.label: button.command for button in card_buttons(controller.selection)}
    controller.press(commands["↑ A up"])
    assert "A up" in spoken_prompt(controller)
    controller.press("confirm")
    assert played(controller) == ["shift A east"]
    told = narrate(controller.state, controller.game.history[-1].events)
    assert told[0].text.endswith("shifts block A up.")


@pytest.mark.usefixtures("sideways")
def test_the_cursor_bearings_and_lessons_follow_the_turn():
    controller = controller_for(ROOM)
    assert moved_cursor(controller, "arrowup", is_far=False) == square_at(2, 1)
    assert moved_cursor(controller, "arrowright", is_far=True) == square_at(1, 4)
    assert "4 up and 3 right" in answer(controller, "where is the enemy wizard")[0]
    assert "4 squares across and 5 down" in answer(controller, "blocks")[0]
    assert "north is left" in answer(controller, "blocks")[0]
    assert "one square right" in coach_for("shift").text()


@pytest.mark.usefixtures("sideways")
def test_the_text_views_table_lies_as_the_board_does():
    rows = re.findall("<tr>(.*?)</tr>", str(text_view(position(ROOM).state, 1)))
    signs = ["".join(re.findall(r'(?:"col"|"row"|"true")>([^<]+)', row)) for row in rows]
    assert signs == ["1234", "5···2", "4····", "3·A··", "2·A··", "11···"]
