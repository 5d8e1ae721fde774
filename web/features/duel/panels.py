"""The card and the prompt, as markup whose buttons carry the controller's commands."""

from __future__ import annotations

from collections.abc import Sequence

from web.browser.buttons import Button, button, button_group
from web.browser.markup import Markup, icon, join, tag
from web.features.duel.attack_text import attack_breakdown
from web.features.duel.card_buttons import offer
from web.features.duel.controller import DuelController
from web.features.duel.finds.choice import offer_details
from web.features.duel.outcomes_text import power_news, previews
from web.features.duel.prompts import prompt
from web.features.duel.questions import finds_on_offer, subjects
from web.features.duel.tools import DANGER, SHIFT
from web.text.cards import creature_details, creature_heading, floor_card
from web.text.descriptions import describe_power
from web.text.names import icon_of, title
from wizardduel.analysis.creature import CreatureView
from wizardduel.model.actions import Attack, Cast, Use
from wizardduel.model.state import State
from wizardduel.model.units import Unit


def _whole_card(state: State, unit: Unit) -> Markup:
    return join(creature_heading(state, unit), creature_details(state, unit))


def card_panel(controller: DuelController) -> Markup:
    state, unit = controller.state, controller.selection.piece
    question = None if controller.players.why_locked() else state.question
    if question and (asked_about := subjects(state, question)):
        return join(_whole_card(state, subject) for subject in asked_about)
    if question and (finds := finds_on_offer(state, question)):
        return join(offer_details(state.ruleset, name) for name in finds)
    if orders := controller.orders:
        return orders.card()
    if (square := controller.selection.inspected) is not None:
        about = _danger_card(controller), floor_card(state, square)
        if any(about):
            return join(*about)
    if unit is None:
        return tag("p.note", "Tap a piece to see its card.")
    plan, staged = controller.selection.plan, controller.selection.staged
    if isinstance(plan, Attack):
        weapons = offer(controller.selection).in_hand
        return _attack_card(staged, staged.units[unit.id], plan, weapons)
    if isinstance(plan, (Cast, Use)):
        return _power_card(staged, staged.units[unit.id], plan)
    danger, is_asked = _danger_card(controller), controller.square_in_question is not None
    spare, is_shifting = offer(controller.selection).on_card, controller.selection.tool == SHIFT
    return join(
        danger if is_asked else None,
        creature_heading(state, unit),
        button_group(spare) if is_shifting else None,
        None if is_asked else danger,
        creature_details(state, unit, None if is_shifting else button_group(spare)),
        floor_card(state, unit.at),
    )


def _danger_card(controller: DuelController) -> Markup | None:
    if DANGER not in controller.aids.lenses or controller.state.winner is not None:
        return None
    from web.features.duel.danger_text import danger_card

    piece, square = controller.selection.piece_at_risk, controller.square_in_question
    return danger_card(controller.state, piece, piece.at if square is None else square)


def _attack_card(state: State, unit: Unit, attack: Attack, weapons: Sequence[Button]) -> Markup:
    plan = CreatureView(state, unit).plan_of(attack)
    chosen = next((weapon.label for weapon in weapons if weapon.is_pressed), "Attack")
    return join(
        tag("h2", chosen),
        attack_breakdown(state, attack),
        tag("hr"),
        _whole_card(state, plan.target),
    )


def _power_card(state: State, unit: Unit, action: Cast | Use) -> Markup:
    power = CreatureView(state, unit).power_of(action)
    lines = [preview.text for preview in previews(state, unit, action)] + power_news(state, action)
    return join(
        tag("h2", icon(icon_of(power)), title(power.name)),
        tag("ul.sums", [tag("li", line) for line in lines]) if lines else None,
        tag("p.note", describe_power(state.ruleset, power, unit.level)),
    )


def prompt_panel(controller: DuelController) -> Markup:
    shown = prompt(controller)
    is_over = controller.state.winner is not None
    is_owed = controller.players.is_by_link and controller.players.why_locked()
    cancel = tag("button.cancel", "Cancel", aria_label="Cancel", data_command="cancel")
    style = "warning" if shown.is_warning else "teaching" if shown.tip else ""
    return join(
        tag(f"p.{style}", shown.tip or shown.text, tabindex=0),
        button("Send the link", "send", "primary") if is_owed else None,
        cancel if shown.can_cancel else None,
        button(shown.confirm, "confirm", "primary") if shown.confirm else None,
        button("Result", "verdict", "primary") if is_over else None,
    )
