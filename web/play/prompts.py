"""The line under the board: what a tap would do now, or what the plan is."""

from __future__ import annotations

from web.play.controller import BLUNT, PACK, RUN, SHIFT, WALK, Controller
from web.play.listings import is_useful
from web.play.offers import power_of
from web.play.overlay import planned_path
from web.play.questions import ask
from web.words import descriptions as describe
from web.words.names import creature, player, sentence, title
from wizardduel.abilities.wording import counted
from wizardduel.base.grid import holds, square_name
from wizardduel.base.value import Value
from wizardduel.model.actions import Action, Attack, Cast, Choose, Give, Move, Shift, Teleport, Use
from wizardduel.model.state import State
from wizardduel.model.units import Unit, spoken
from wizardduel.rules import readiness
from wizardduel.rules.attack_plans import plan_action
from wizardduel.rules.pace import fog_in_round
from wizardduel.rules.patches import patches_in_the_way


class Prompt(Value):
    text: str
    confirm: str | None = None
    can_cancel: bool = False


def prompt(controller: Controller) -> Prompt:
    state, unit = controller.state, controller.selected
    if isinstance(state.winner, int):
        return Prompt(f"{player(state, state.winner)} has won the duel.")
    if state.winner:
        return Prompt("The duel is a draw.")
    if controller.is_computers_move:
        return Prompt(str(controller.why_locked()))
    if controller.why_locked():
        you = "".join(f"You are {player(state, side)}. " for side in controller.sides)
        return Prompt(f"{you}It is {player(state, state.decider)}’s move, and they need the link.")
    if isinstance(controller.plan, Choose):
        return Prompt(f"{title(controller.plan.option)}?", "Confirm", True)
    if state.question:
        return Prompt(ask(state, state.question))
    if unit is None or not controller.commands_selected:
        return Prompt("The dashes show how far it can walk. Tap one of your own pieces to go on.")
    if controller.plan:
        return _plan(state, unit, controller.plan)
    if controller.tool in (WALK, RUN):
        return Prompt(_your_turn(controller) + _fog_warning(state) + _next_step(controller, unit))
    return Prompt(_aiming(controller, unit), can_cancel=True)


def _plan(state: State, unit: Unit, plan: Action) -> Prompt:
    match plan:
        case Teleport():
            return Prompt("Dice pick a block, then a lit square beside it.", "Roll and jump", True)
        case Shift():
            text = f"Sliding {plan.letter} {plan.direction} will reveal a marker."
            return Prompt(text, "Slide", True)
        case Move():
            return Prompt(_risky_move(state, unit, plan), "Go", True)
        case Attack():
            attack = plan_action(state, unit, plan)
            odds, roll = (
                describe.describe_odds(state, attack),
                describe.describe_attack_roll(attack),
            )
            return Prompt(f"{odds}: {roll}.", "Attack", True)
        case Cast() | Use():
            power = power_of(state, unit, plan)
            effects = " ".join(effect.describe(unit.level) for effect in power.effects)
            return Prompt(effects, title(plan.tag), True)
    return Prompt(f"{sentence(str(plan))}?", "Confirm", True)


def _risky_move(state: State, unit: Unit, move: Move) -> str:
    path = planned_path(state, unit, move)
    if any(holds(state.terrain.hazardous, square) for square in path):
        return "This way leads through a hazard, and its keeper will attack."
    in_the_way = [patch for patch in patches_in_the_way(state, unit) if patch.at in path]
    if in_the_way:
        return f"This way leads through {spoken(in_the_way[0].kind)}."
    return f"A marker comes into sight on {square_name(path[-1])}. Tap again to go and reveal it."


def _aiming(controller: Controller, unit: Unit) -> str:
    if controller.tool == SHIFT:
        return "Tap the side to slide it to." if controller.block else "Tap a block with arrows."
    if controller.tool == PACK:
        return "Dropping is free. Handing something to a friend is an action."
    if controller.tool == BLUNT:
        return "Tap a friend or a foe. A blunt end wakes a sleeper, and never kills."
    action = next(iter(controller.tool_actions()), None)
    if isinstance(action, (Cast, Use)) and (aim := power_of(controller.state, unit, action).aim):
        return f"{title(action.name)}: tap {aim.describe()}."
    return f"Tap who gets the {spoken(action.item)}." if isinstance(action, Give) else ""


def _your_turn(controller: Controller) -> str:
    """Against the computer no banner says so."""
    state = controller.state
    has_just_begun = not any(unit.steps or unit.acted for unit in state.side_units(state.turn))
    return "Your turn. " if controller.seats.has_computer and has_just_begun else ""


def _fog_warning(state: State) -> str:
    if not holds(fog_in_round(state, state.round), state.units[state.turn].at):
        return ""
    return f"Your wizard is in the fog: {state.ruleset.figures.fog_damage} damage if it stays. "


def _next_step(controller: Controller, unit: Unit) -> str:
    state = controller.state
    if not any(is_useful(state, piece) for piece in state.side_units(state.turn)):
        return "Everyone has done what they can. End the turn."
    if not is_useful(state, unit):
        return readiness.why_no_move(state, unit) or "This piece is hemmed in."
    steps = readiness.steps_left(state, unit)
    if controller.tool == WALK:
        steps = max(0, min(steps, state.ruleset.figures.walk - unit.steps))
    can = [f"{counted(steps, 'step')}"] if steps else []
    if not readiness.why_no_action(state, unit):
        can.append("an action")
    if not can:
        return "Choose Run to keep going, or tap another piece."
    hints = ["a lit square to move"] if controller.shown_reach() else []
    if any(isinstance(action, Attack) and not action.blunt for action in controller.actions()):
        hints.append("a ringed enemy to attack")
    advice = f" Tap {', or '.join(hints)}." if hints else ""
    if controller.tool == RUN and len(can) == 2:
        advice = " Going as far as a chevron gives up the action."
    return f"{creature(state, unit.who)} has {' and '.join(can)}{' left' * (len(can) < 2)}.{advice}"
