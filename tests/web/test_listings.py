from collections import Counter

from tests.support.positions import friend
from tests.web.tapping import controller_for
from web.board.animate import Animation
from web.board.scene import Scene
from web.play.overlay import overlay
from web.play.panels import card_panel, prompt_panel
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
