"""Playing through the controller alone, as a finger on the page would."""

from tests.support.positions import position
from web.features.duel.card_buttons import card_buttons
from web.features.duel.controller import DuelController
from web.features.duel.questions import answers
from web.features.duel.tools import tool_for
from wizardduel.base.grid import coordinates, mask_of, square_at, squares_in
from wizardduel.model import actions
from wizardduel.rules.movement import route


def controller_for(drawing, *placed, sides=(1, 2), **keys):
    return DuelController(position(drawing, *placed, **keys), lambda before, events: None, sides)


def tap(controller, x, y):
    controller.tap(square_at(x, y))


def played(controller):
    return [str(action) for action in controller.game.actions]


def pairs(mask):
    return [coordinates(square) for square in squares_in(mask)]


def press_button(controller, *commands):
    """Press a button, which must really be on offer."""
    question = controller.state.question
    shown = answers(controller.state, question) if question else card_buttons(controller.selection)
    on_offer = [button.command for button in shown if not button.why_not]
    controller.press(next(command for command in commands if command in on_offer))


def perform_by_touch(controller, action):
    """Make any legal action with taps and with the buttons that are showing."""
    state, before = controller.state, len(controller.game.history)
    if isinstance(action, actions.UnitAction):
        controller.press("tool walk")
        controller.tap(action.origin)
    _aim(controller, action)
    if len(controller.game.history) == before:
        assert is_as_asked(state, controller.selection.plan, action)
        controller.press("confirm")


def is_as_asked(state, made, asked):
    """A move may go another way, but only if its own crosses a hazard or a patch."""
    if not isinstance(made, actions.Move) or not made.via:
        return made == asked
    rough = state.terrain.hazardous | mask_of(patch.at for patch in state.patches)
    plain_path = route(state, state.unit_at(asked.origin), asked)
    return made.but(via=()) == asked and bool(mask_of(plain_path) & rough)


def _aim_attack(controller, attack):
    if attack.blunt:
        press_button(controller, "tool blunt")
    controller.tap(attack.to)
    if controller.selection.plan != attack:
        press_button(controller, f"plan {attack}")


def _aim(controller, action):
    match action:
        case actions.Move():
            if not controller.selection.choices_at(action.to):
                controller.press("tool run")
            controller.tap(action.to)
        case actions.Attack():
            _aim_attack(controller, action)
        case actions.Cast(to=None) | actions.Use(to=None):
            press_button(controller, f"plan {action}")
        case actions.Cast() | actions.Use() | actions.Give():
            if isinstance(action, actions.Give):
                press_button(controller, "tool pack")
            press_button(controller, f"tool {tool_for(action)}")
            controller.tap(action.to)
        case actions.Drop():
            press_button(controller, "tool pack")
            press_button(controller, f"play {action}")
        case actions.Shift():
            controller.press("tool shift")
            controller.tap(controller.state.terrain.block(action.letter).corner)
            swept = controller.selection.slide_squares(action) & controller.state.terrain.floor
            controller.tap(squares_in(swept)[0])
        case actions.Teleport():
            controller.press("tool teleport")
        case actions.End():
            controller.press("play end")
        case _:
            press_button(controller, f"play {action}")
