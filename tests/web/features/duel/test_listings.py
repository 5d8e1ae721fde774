from collections import Counter
from unittest.mock import Mock

import pytest

from tests.support.positions import foe, friend
from tests.web.features.duel.tapping import controller_for
from web.board.animation.animation import Animation
from web.board.scene import Scene
from web.features.duel.highlights import overlay
from web.features.duel.panels import card_panel, prompt_panel
from wizardduel.analysis import odds
from wizardduel.rules import core


def test_each_pieces_actions_are_listed_once_for_a_position(monkeypatch):
    listed, unit_actions = Counter(), core.unit_actions

    def counting(state, unit):
        listed[id(state), unit.id] += 1
        return unit_actions(state, unit)

    def render():
        card_panel(controller), prompt_panel(controller), overlay(controller)
        Scene.of(controller.state)

    controller = controller_for("1kk.... ......2", k=friend("kobold"))
    monkeypatch.setattr(core, "unit_actions", counting)
    before = controller.state
    render()
    controller.enter("move 1,1 1,2")
    Animation(before, controller.game.history[-1].events)
    render()
    assert list(listed.values()) == [1] * 6


@pytest.mark.parametrize("plan", ["attack 1,1 2,1", "cast 1,1 magic-missile 2,1"])
def test_the_board_the_prompt_and_the_card_share_a_plans_odds(plan, monkeypatch):
    controller = controller_for("1g2", g=foe("orc"), one={"spell": "magic-missile"})
    monkeypatch.setattr(odds, "predict", spy := Mock(wraps=odds.predict))
    controller.press(f"plan {plan}")
    card_panel(controller), prompt_panel(controller), overlay(controller)
    assert spy.call_count == 1
