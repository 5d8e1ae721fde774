# ruff: noqa: RUF001
"""What one press may do: a bounce commits nothing, Undo takes it all back, any keyboard will do."""

from types import SimpleNamespace

import pytest

from tests.support.positions import foe, friend, marker
from tests.web.features.duel.tapping import controller_for, played, tap
from web.browser.key_names import key_name
from web.features.duel.controller import DuelController
from web.features.duel.keyboard.cursor import SHORTCUTS
from web.features.duel.keyboard.queries import answer
from wizardduel import Game
from wizardduel.model.actions import IllegalAction

PRESSES = {
    "teleport": lambda controller: controller.press("tool teleport"),
    "a near enemy": lambda controller: tap(controller, 1, 2),
    "a far enemy": lambda controller: tap(controller, 3, 1),
    "a sight of a marker": lambda controller: tap(controller, 4, 2),
    "end turn": lambda controller: controller.press("end"),
}


@pytest.mark.parametrize("press", PRESSES.values(), ids=PRESSES)
def test_a_bounce_leaves_the_plan_showing(press):
    controller = controller_for(
        "1.g... ...... AAA.BB AAA.BB AAAmBB 2CCCCC",
        foe("orc", at=[1, 2]),
        g=foe("goblin"),
        m=marker("orc"),
    )
    press(controller)
    plan = controller.selection.plan
    controller.begin_input(is_double_tap=True)
    with pytest.raises(IllegalAction, match="double tap"):
        press(controller)
    assert (played(controller), controller.selection.plan) == ([], plan)
    controller.begin_input(is_double_tap=False)
    press(controller)
    assert played(controller)[-1] == str(plan)


def test_a_bounce_may_move_but_not_answer():
    controller = controller_for("1....2")
    controller.begin_input(is_double_tap=True)
    tap(controller, 2, 1)
    controller.game.play("offer-draw")
    with pytest.raises(IllegalAction, match="double tap"):
        controller.press("play choose decline")
    assert played(controller) == ["move 1,1 2,1", "offer-draw"]


def test_another_controller_undoes_by_the_same_presses():
    game = controller_for("1oo............ ..............2", o=friend("orc")).game
    follow_ons = set()
    first = DuelController(game, lambda *change: None, follow_ons=follow_ons)
    first.press("advance")
    first.undo()
    # Single moves, in the places that the advance had.
    first.enter("move 1,1 1,2")
    first.enter("move 1,2 2,2")
    first.press("advance")
    assert len(played(first)) == 4
    second = DuelController(Game.from_record(game.record()), print, follow_ons=follow_ons)
    for left in (2, 1, 0):
        second.undo()
        assert len(played(second)) == left


@pytest.mark.parametrize(
    ("layout", "key", "code", "meant"),
    [
        ("Russian", "у", "KeyE", "e"),
        ("Russian with Caps Lock", "Е", "KeyT", "t"),
        ("Russian", ".", "Slash", "/"),
        ("Russian", "х", "BracketLeft", "["),
        ("Greek", "ς", "KeyW", "w"),
        ("Hebrew", "ק", "KeyE", "e"),
        ("Hebrew", "'", "KeyW", "w"),
        ("Arabic", "لا", "KeyB", "b"),
        ("Thai", "ำ", "KeyE", "e"),
        ("Persian", "۲", "Digit2", "2"),
        ("AZERTY", "&", "Digit1", "1"),
        ("AZERTY", "-", "Digit6", "6"),
        ("AZERTY", ")", "Minus", "-"),
        ("AZERTY", "a", "KeyQ", "a"),
        ("AZERTY", "z", "KeyW", "z"),
        ("Dvorak", "e", "KeyD", "e"),
        ("Dvorak", ".", "KeyE", "."),
        ("Dvorak", ",", "KeyW", ","),
        ("Dvorak", "/", "BracketLeft", "/"),
        ("Dvorak", "z", "Slash", "z"),
        ("BÉPO", "é", "KeyW", "é"),
        ("German", "-", "Slash", "-"),
        ("any", "ArrowUp", "Numpad8", "arrowup"),
        ("on the screen", "E", "", "e"),
    ],
)
def test_a_key_means_the_same_on_any_layout(layout, key, code, meant):
    event = SimpleNamespace(key=key, code=code, shiftKey=False, getModifierState=lambda _: False)
    assert key_name(event, SHORTCUTS) == meant


@pytest.mark.parametrize(
    ("key", "code", "held"), [("/", "Digit7", "Shift"), ("[", "Digit5", "Alt")]
)
def test_a_sign_above_a_digit_is_that_sign(key, code, held):
    event = SimpleNamespace(
        key=key, code=code, shiftKey=held == "Shift", getModifierState=lambda _: held == "Alt"
    )
    assert key_name(event, SHORTCUTS) == key


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ("ｗｈａｔ\u3000ｉｓ\u3000ｏｎ\u3000６，１？", "what is on 6,1"),
        ("what can ١،١ do؟", "what can 1,1 do"),
        ("preview move １、１ ２、１。", "preview move 1,1 2,1"),
        ("where is ルーク２", "where is the enemy wizard"),
    ],
)
def test_questions_may_be_typed_on_any_keyboard(typed, plain):
    controller = controller_for("1....2", two={"name": "ルーク２"})
    assert answer(controller, typed) == answer(controller, plain)
