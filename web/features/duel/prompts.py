"""The line under the board: what a tap would do now, or what the plan is."""

from __future__ import annotations

from web.features.duel.controller import DuelController
from web.features.duel.plan_text import (
    consequences,
    harm_warning,
    plan_button,
    question_about,
)
from web.features.duel.questions import answers, ask
from web.features.duel.selection import Selection
from web.features.duel.tools import BLUNT, PACK, RUN, SHIFT, WALK
from web.text.actions import action_phrase
from web.text.names import creature, player, title
from web.text.races import arrival
from wizardduel.analysis.creature import CreatureView
from wizardduel.analysis.listings import is_useful
from wizardduel.analysis.position import foggy_squares
from wizardduel.analysis.races import race_in
from wizardduel.base.grid import holds, square_name
from wizardduel.base.value import Value
from wizardduel.base.wording import counted
from wizardduel.model.actions import Action, Attack, Cast, Give, Use
from wizardduel.model.state import State
from wizardduel.model.units import NOBODY, Unit, spoken


class Prompt(Value):
    """The prompt's text, the label of its confirm button, and whether it offers Cancel.

    A `tip` is shown in place of the text.
    """

    text: str
    confirm: str | None = None
    can_cancel: bool = False
    tip: str = ""
    is_warning: bool = False


def prompt(controller: DuelController) -> Prompt:
    players, selection = controller.players, controller.selection
    state, unit = controller.state, selection.piece
    if isinstance(state.winner, int):
        return Prompt(f"{player(state, state.winner)} has won the duel.")
    if state.winner:
        return Prompt("The duel is a draw.")
    if players.is_computers_move:
        return Prompt(str(players.why_locked()))
    if players.why_locked():
        you = "".join(f"You are {player(state, side)}. " for side in players.sides)
        return Prompt(f"{you}It is {player(state, state.decider)}’s move, and they need the link.")
    if orders := controller.orders:
        return Prompt(orders.prompt(), "Go", can_cancel=True)
    if selection.plan:
        return _plan(controller, selection.plan)
    if state.question:
        return Prompt(ask(state, state.question))
    if danger := _danger(controller):
        return Prompt(danger, can_cancel=True)
    if unit is None or not selection.is_playable:
        return Prompt(_looking(state, unit))
    if selection.tool in (WALK, RUN):
        warning = _fog_warning(state)
        lead = _your_turn(controller) + warning
        tip = controller.tips.for_piece(players, selection, unit) if controller.tips else ""
        text = lead + _next_step(selection, unit)
        return Prompt(text, tip=tip and lead + tip, is_warning=bool(warning))
    return Prompt(_aiming(selection, unit), can_cancel=True)


def spoken_prompt(controller: DuelController) -> str:
    """For someone who hears the page and types: it names commands in place of taps."""
    state, players, shown = controller.state, controller.players, prompt(controller)
    if orders := controller.orders:
        return orders.spoken()
    if shown.confirm:
        return f"{shown.text} Confirm, or cancel."
    if players.why_locked():
        return "" if players.is_computers_move or players.is_replay else shown.text
    if question := state.question:
        commands = (f"“choose {option}”" for option in question.options(state))
        is_told = question.tag in ("pick-find", "pick-class")
        told = [f"{a.label}: {a.detail}" for a in answers(state, question)] if is_told else []
        return " ".join([shown.text, *told, f"Type {', or '.join(commands)}."])
    unit, text = controller.selection.piece, shown.text.partition(" Tap ")[0]
    if unit and not shown.can_cancel:
        text += f" It is on {square_name(unit.at)}."
    tip = shown.tip.removeprefix(_your_turn(controller)).partition(" Tap ")[0]
    return f"{text} {tip}".rstrip()


def _plan(controller: DuelController, plan: Action) -> Prompt:
    selection = controller.selection
    state, selected, approach = selection.staged, selection.piece, selection.approach
    unit = state.units[selected.id if selected else state.turn]
    text = consequences(state, unit, plan)
    text = f"{text} {_danger(controller)}".strip()
    if approach and selected:
        text = f"{harm_warning(controller.state, selected, approach)} {text}".strip()
    if selection.is_hint:
        lead = f"{action_phrase(state, approach)}, then " if approach else ""
        text = f"Hint: {lead}{action_phrase(state, plan)}. {text}"
    elif approach:
        text = f"From {square_name(approach.to)}: {text}"
    return Prompt(text or question_about(state, plan), plan_button(state, plan), can_cancel=True)


def _danger(controller: DuelController) -> str:
    if (square := controller.square_in_question) is None:
        return ""
    from web.features.duel.danger_text import summary

    return summary(controller.state, controller.selection.piece_at_risk, square)


def _looking(state: State, unit: Unit | None) -> str:
    way_back = "Tap one of your own pieces to go on."
    if unit is None or unit.side == NOBODY:
        return way_back
    return f"The marks show where {creature(state, unit.who)} can walk and strike. {way_back}"


def _aiming(selection: Selection, unit: Unit) -> str:
    if selection.tool == SHIFT:
        return "Tap the side to slide it to." if selection.block else "Tap a block with arrows."
    if selection.tool == PACK:
        return "Dropping is free. Handing something to a friend is an action."
    if selection.tool == BLUNT:
        return "Tap a friend or a foe. A blunt end wakes a sleeper, and never kills."
    action = next(iter(selection.tool_actions()), None)
    view = CreatureView(selection.state, unit)
    if isinstance(action, (Cast, Use)) and (aim := view.power_of(action).aim):
        return f"{title(action.name)}: tap {aim.describe()}."
    return f"Tap who gets the {spoken(action.item)}." if isinstance(action, Give) else ""


def _your_turn(controller: DuelController) -> str:
    """Words to say that a turn against the computer has begun, since no banner does."""
    state = controller.state
    has_just_begun = not any(u.ready and u.has_begun for u in state.side_units(state.turn))
    return "Your turn. " if controller.players.seats.has_computer and has_just_begun else ""


def _fog_warning(state: State) -> str:
    wizard = state.units[state.turn]
    if not (wizard.ready and holds(foggy_squares(state), wizard.at)):
        return ""
    return f"Your wizard is in the fog: {state.ruleset.figures.fog_damage} damage if it stays. "


def _glimmer(state: State) -> str:
    if not (race := race_in(state)):
        return ""
    finder = player(state, race.finder) if race.finder else "Nobody"
    return f"A marker comes {arrival(state, race)}. {finder} would find it."


def _next_step(selection: Selection, unit: Unit) -> str:
    state = selection.state
    if not selection.useful_pieces():
        if state.scheduler.has_goes:
            return (
                f"There is nothing more to do in this go. End the turn. {_glimmer(state)}".strip()
            )
        return f"Everyone has done what they can. End the turn. {_glimmer(state)}".strip()
    if not is_useful(state, unit):
        return CreatureView(state, unit).why_not("move") or "This piece is hemmed in."
    steps = selection.steps_for(unit)
    can = [counted(steps, "step")] if steps else []
    if not CreatureView(state, unit).why_not("act"):
        can.append("an action")
    if not can:
        return "Choose Run to keep going, or tap another piece."
    hints = ["a lit square to move"] if selection.shown_reach() else []
    attacks = (isinstance(action, Attack) and not action.blunt for action in selection.actions())
    if selection.distant_targets() or any(attacks):
        hints.append("a ringed enemy to attack")
    advice = f" Tap {', or '.join(hints)}." if hints else ""
    if unit.is_wizard and (news := _glimmer(state)):
        advice = f" {news}"
    if selection.tool == RUN and len(can) == 2:
        advice = " Going as far as a chevron gives up the action."
    return f"{creature(state, unit.who)} has {' and '.join(can)}{' left' * (len(can) < 2)}.{advice}"
