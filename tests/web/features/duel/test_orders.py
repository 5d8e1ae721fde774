"""Giving orders: showing them, changing them, carrying them out, and stopping short."""

import pytest

from tests.support.positions import LoadedDice, foe, friend
from tests.web.features.duel.tapping import controller_for, played, tap
from web.board.trails import AIM, WALK
from web.features.duel.highlights import overlay
from web.features.duel.keyboard.cursor import numbered_command
from web.features.duel.near_misses import NearMisses
from web.features.duel.panels import card_panel
from web.features.duel.prompts import prompt, spoken_prompt
from wizardduel import IllegalAction
from wizardduel.base.grid import square_at
from wizardduel.model.state import Question

LANE = "w1.o....g........2"
YARD = "1.o....g......... w....h........... ................2"


def ordered(drawing=LANE, hp=40, **keys):
    pieces = {"o": friend("orc"), "w": friend("wolf"), "g": foe("ogre", hp=hp)}
    controller = controller_for(drawing, h=foe("zombie", hp=40), **pieces, **keys)
    controller.press("orders")
    return controller


def load_dice(controller, *faces):
    rng = controller.state.rng
    controller.state.rng = LoadedDice(rng.position, rng.increment, faces)


def order_of(controller, kind):
    return next(order for order in controller.orders.plan if order.minion.kind == kind)


def test_one_press_shows_the_orders_and_another_carries_them_out():
    controller = ordered()
    assert played(controller) == []
    assert prompt(controller).text.startswith("Orc attacks the ogre (45%) and wolf closes in.")
    assert "on the ogre, to 7,1." in card_panel(controller)
    assert "On 4,1: Orc attacks the ogre from 8,1: 45% to hit." in spoken_prompt(controller)
    shown = overlay(controller)
    assert [trail.kind for trail in shown.orders] == [WALK, AIM, WALK]
    assert (shown.targets, shown.reach) == (((square_at(9, 1), "45%"),), 0)
    controller.press("confirm")
    assert played(controller) == ["move 4,1 8,1", "attack 8,1 9,1", "move 1,1 7,1"]
    assert controller.orders is None
    controller.press("end")
    assert played(controller)[-1] == "end"


@pytest.mark.parametrize("command", ["orders", "confirm"])
def test_a_double_tap_carries_out_nothing_even_if_it_could_be_undone(command):
    controller = ordered("1o...............2")
    controller.begin_input(is_double_tap=True)
    with pytest.raises(IllegalAction, match="Look the orders over"):
        controller.press(command)
    assert (played(controller), bool(controller.orders)) == ([], True)


def test_a_kill_stops_the_rest_which_are_planned_afresh():
    controller = ordered(hp=1)
    load_dice(controller, 19)
    controller.press("confirm")
    assert played(controller) == ["move 4,1 8,1", "attack 8,1 9,1"]
    assert prompt(controller).text.startswith(
        "Stopped: The ogre is dead. Wolf closes in on Wizard 2"
    )
    controller.press("confirm")
    assert (played(controller)[2:], controller.orders) == (["move 1,1 7,1"], None)


class Riddle(Question):
    def options(self, state):
        return ["yes"]

    def answer(self, state, option):
        pass


def after_action(controller, count, upset):
    """Let `upset` change the position once so many actions have been played."""
    play = controller.game.play

    def play_and_upset(action):
        events = play(action)
        if len(played(controller)) == count:
            upset(controller.state)
        return events

    controller.game.play = play_and_upset


def test_a_question_stops_them_and_they_come_back_once_it_is_answered():
    controller = ordered()
    after_action(controller, 2, lambda state: state.then(Riddle(1)))
    controller.press("confirm")
    assert (len(played(controller)), controller.orders) == (2, None)
    controller.press("play choose yes")
    assert prompt(controller).text.startswith("Stopped: A choice had to be made. Wolf closes in")


def test_a_mover_that_is_stopped_does_not_strike_the_air():
    controller = ordered()
    after_action(controller, 1, lambda state: setattr(state.units[4], "at", square_at(6, 1)))
    assert controller.state.units[4].kind == "orc"
    controller.press("confirm")
    assert played(controller) == ["move 4,1 8,1"]
    assert prompt(controller).text.startswith("Stopped: Your orc was stopped.")


def test_undo_takes_back_all_the_moves_since_the_last_roll():
    controller = ordered("1oo..............2")
    controller.press("confirm")
    controller.press("undo")
    assert played(controller) == []
    controller = ordered("ww1o....g........2")
    controller.press("confirm")
    controller.press("undo")
    assert played(controller) == ["move 4,1 8,1", "attack 8,1 9,1"]
    controller.press("orders")
    assert len(controller.orders.plan) == 2


def test_taps_change_the_target_the_square_and_the_order():
    controller = ordered(YARD)
    tap(controller, 3, 1)
    for x, y, kind in ((8, 1, "ogre"), (6, 2, "zombie")):
        tap(controller, x, y)
        assert order_of(controller, "orc").target.kind == kind
    tap(controller, 7, 2)
    orc = order_of(controller, "orc")
    assert (orc.end, orc.target.kind) == (square_at(7, 2), "zombie")
    tap(controller, 3, 3)
    assert order_of(controller, "orc").kind == "move"
    tap(controller, 17, 3)
    assert order_of(controller, "orc").kind == "close in"
    tap(controller, 1, 1)
    assert order_of(controller, "orc").kind == "guard"
    controller.press(numbered_command(controller, 4))
    assert order_of(controller, "orc").kind == "hold"
    controller.press("confirm")
    assert controller.state.unit_at(square_at(3, 1)).steps == 0
    assert played(controller)[-1].startswith("attack")


def test_a_power_is_left_to_the_player_and_pointed_out():
    controller = controller_for("1d.g.....2", d=friend("red-dragon"), g=foe("ogre"))
    controller.press("orders")
    assert "It could use fire breath instead." in prompt(controller).text
    assert [action.tag for action in controller.orders.actions] == ["move", "attack"]


def test_a_long_plan_is_counted_and_the_list_has_the_rest():
    pieces = {"c": friend("giant-centipede"), "g": foe("giant-spider")}
    controller = controller_for("1cg...... ......... .cg...... ......... .cg.....2", **pieces)
    controller.press("orders")
    assert prompt(controller).text == "3 attack. Tap a minion to change it."
    assert card_panel(controller).count("to hit") == 3


def test_a_ghost_picks_its_minion_and_a_near_miss_finds_it():
    controller = ordered()
    ghost = square_at(7, 1)
    assert NearMisses().aim(controller, square_at(6, 1), [ghost]) == ghost
    controller.tap(ghost)
    assert controller.orders.picked.minion.kind == "wolf"


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ("1,1 attack", "Your wolf cannot attack any enemy this turn."),
        ("1,1 move 16,1", "no safe way to 16,1"),
        ("1,1 attack 4,1", "no enemy on 4,1"),
        ("2,1 hold", "No minion on 2,1"),
        ("0,0 hold", "off the board"),
        ("1,1 move", "Write the minion"),
        ("1,1 dance", "Write the minion"),
    ],
)
def test_a_change_that_cannot_be_made_says_why_and_changes_nothing(change, reason):
    controller = ordered()
    plan = controller.orders.plan
    with pytest.raises(IllegalAction, match=reason):
        controller.press(f"orders {change}")
    assert controller.orders.plan == plan


@pytest.mark.parametrize("command", ["cancel", "tool walk", "end", "play move 2,1 3,1"])
def test_anything_else_puts_the_orders_away(command):
    controller = ordered()
    controller.press(command)
    assert controller.orders is None
    assert overlay(controller).orders == ()


def test_under_initiative_the_minion_whose_go_it_is_takes_the_order():
    controller = controller_for(
        YARD,
        house_rules=["initiative"],
        o=friend("orc"),
        w=friend("wolf"),
        g=foe("ogre"),
        h=foe("zombie"),
    )
    for _ in range(6):
        actor = controller.state.scheduler.actor(controller.state)
        if actor.is_wizard:
            with pytest.raises(IllegalAction, match="wizard’s go"):
                controller.press("orders")
        else:
            controller.press("orders")
            assert [order.minion.id for order in controller.orders.plan] == [actor.id]
            assert controller.orders.picked
            controller.press("cancel")
        controller.press("play end")


def test_by_link_there_are_no_orders_on_the_friends_turn():
    controller = controller_for(LANE, sides=(2,), o=friend("orc"), w=friend("wolf"), g=foe("ogre"))
    with pytest.raises(IllegalAction, match="Send them the link"):
        controller.press("orders")
