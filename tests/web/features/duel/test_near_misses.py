"""Where a tap goes when it just misses."""

import pytest

from tests.support.positions import foe, friend, lying
from tests.web.features.duel.tapping import controller_for, played, tap
from web.board.geometry import Geometry
from web.features.duel.near_misses import NearMisses
from wizardduel import IllegalAction
from wizardduel.base.grid import square_at
from wizardduel.game.notation import parse_action

MAZE = "1.g......o.. .AAAAAAAAAA. .AAAAAAAAAA. ........i..2"


class Finger:
    """It taps at points that count as squares do, so that 2.4 is near the edge of square 2."""

    def __init__(self, **keys):
        pieces = {"g": foe("goblin"), "o": friend("orc"), "i": lying("dagger")}
        self.controller = controller_for(MAZE, **pieces, **keys)
        self.selection, self._misses = self.controller.selection, NearMisses()

    def tap(self, x, y):
        geometry = Geometry.whole(12, 4, 24, 1)
        at = geometry.shares_at((x - 0.5, y - 0.5))
        under, near = geometry.square_under(*at), geometry.squares_near(*at)
        if (square := self._misses.aim(self.controller, under, near)) is not None:
            self._misses.tap(self.controller, square)


@pytest.mark.parametrize("point", [(10, 1.7), (10, 0.3), (9.3, 1), (9.4, 1.6)])
def test_a_miss_on_a_block_the_rim_or_far_floor_selects_the_piece(point):
    finger = Finger()
    finger.tap(*point)
    assert finger.selection.piece.kind == "orc"


def test_a_miss_of_a_lit_square_makes_a_move_that_can_be_undone():
    finger = Finger()
    finger.tap(1.7, 3)
    assert played(finger.controller) == ["move 1,1 1,3"]
    finger.controller.undo()
    assert played(finger.controller) == []


def test_a_tap_that_means_something_where_it_fell_stays_there():
    finger = Finger()
    finger.tap(2.45, 1)
    assert played(finger.controller) == ["move 1,1 2,1"]


def test_the_middle_of_a_block_still_deselects_and_a_thing_is_inspected():
    finger = Finger()
    finger.tap(9, 3.3)
    assert finger.selection.inspected == square_at(9, 4)
    finger.tap(10, 1)
    finger.tap(10, 2)
    assert (finger.selection.piece.kind, played(finger.controller)) == ("wizard", [])


def test_a_miss_never_carries_out_a_plan_that_another_tap_made():
    finger = Finger()
    finger.tap(3, 1)
    plan = finger.selection.plan
    for _ in range(2):
        with pytest.raises(IllegalAction, match="right on it"):
            finger.tap(3, 1.7)
    assert (finger.selection.plan, played(finger.controller)) == (plan, [])
    finger.tap(3, 2)
    assert finger.selection.plan is None


def test_the_same_miss_twice_plans_and_then_strikes():
    finger = Finger()
    finger.tap(3, 1.7)
    assert played(finger.controller) == []
    finger.tap(3.1, 1.6)
    assert played(finger.controller)[-1].startswith("attack")


def test_the_same_miss_does_not_carry_out_a_plan_that_was_made_since():
    finger = Finger()
    finger.tap(3, 1.7)
    finger.controller.press("cancel")
    finger.controller.suggest([parse_action("move 1,1 2,1"), parse_action("attack 2,1 3,1")])
    with pytest.raises(IllegalAction, match="right on it"):
        finger.tap(3, 1.7)
    assert played(finger.controller) == []


def test_a_spell_goes_to_its_target_and_a_shift_to_a_block_that_can_slide():
    finger = Finger(one={"spell": "magic-missile"})
    finger.controller.press("tool cast magic-missile")
    finger.tap(2.3, 1)
    assert str(finger.selection.plan) == "cast 1,1 magic-missile 3,1"
    finger.controller.press("tool shift")
    finger.tap(5, 1.3)
    assert finger.selection.block == "A"


def test_with_danger_on_bare_floor_is_asked_about_even_beside_a_piece():
    finger = Finger()
    tap(finger.controller, 1, 1)
    finger.controller.press("lens danger")
    finger.tap(9.4, 1)
    assert finger.selection.inspected == square_at(9, 1)
