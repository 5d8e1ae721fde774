"""The card and the prompt, as markup whose buttons carry the controller's commands."""

from __future__ import annotations

from collections.abc import Sequence

from web.markup import Markup, icon, join, tag
from web.play.controller import Controller
from web.play.offers import Offer, offers
from web.play.prompts import prompt
from web.play.questions import answers, ask, subjects
from web.words.cards import creature_details, creature_heading, floor_card
from wizardduel.model.actions import Attack
from wizardduel.model.state import State
from wizardduel.model.units import Unit


def offer_button(offer: Offer) -> Markup:
    """A greyed-out button still answers a tap, with its reason."""
    return tag(
        "button",
        icon(offer.icon) if offer.icon else None,
        tag("span", offer.label, " ", tag("small", offer.detail) if offer.detail else None),
        tag("em", offer.aside) if offer.aside else None,
        type="button",
        data_command=f"refuse {offer.why_not}" if offer.why_not else offer.command,
        aria_pressed="true" if offer.is_pressed else None,
        aria_disabled="true" if offer.why_not else None,
    )


def offer_buttons(listed: Sequence[Offer]) -> Markup | None:
    style = "choices" if any(offer.detail for offer in listed) else "chips"
    return tag(f"div.{style}", map(offer_button, listed)) if listed else None


def _whole_card(state: State, unit: Unit) -> Markup:
    return join(creature_heading(state, unit), creature_details(state, unit))


def card_panel(controller: Controller) -> Markup:
    state, unit = controller.state, controller.selected
    if (question := state.question) and not controller.why_locked():
        cards = (_whole_card(state, subject) for subject in subjects(state, question))
        return join(tag("h2", ask(state, question)), offer_buttons(answers(state, question)), cards)
    if controller.inspected is not None and (card := floor_card(state, controller.inspected)):
        return card
    if unit is None:
        return tag("p.note", "Tap a piece to see its card.")
    buttons = offer_buttons(offers(controller))
    if isinstance(controller.plan, Attack) and (target := state.unit_at(controller.plan.to)):
        card = _whole_card(state, target)
        return join(tag("h3", "Attack with"), buttons, tag("h3", "The target"), card)
    heading, details = creature_heading(state, unit), creature_details(state, unit)
    return join(heading, buttons, details, floor_card(state, unit.at))


def prompt_panel(controller: Controller) -> Markup:
    shown = prompt(controller)
    is_over = controller.state.winner is not None
    is_owed = controller.is_by_link and controller.why_locked()
    return join(
        tag("p", shown.text),
        tag("button.primary", "Send the link", data_command="send") if is_owed else None,
        tag("button", "Cancel", data_command="cancel") if shown.can_cancel else None,
        tag("button.primary", shown.confirm, data_command="confirm") if shown.confirm else None,
        tag("button.primary", "Result", data_command="verdict") if is_over else None,
    )
