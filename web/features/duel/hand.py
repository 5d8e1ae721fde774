"""What the player may pick now: a row of buttons by the moves, or a sheet of them if it is long."""

from __future__ import annotations

from collections.abc import Sequence

from web.browser.buttons import Button, button_group, button_markup
from web.browser.markup import Markup, join, tag
from web.features.duel.card_buttons import offer
from web.features.duel.controller import DuelController
from web.features.duel.finds.choice import offer_cards
from web.features.duel.questions import answers, ask, finds_on_offer, is_brief
from web.features.duel.tools import PACK
from web.text.descriptions import describe_damage
from web.text.names import player, sentence, species
from wizardduel.analysis.creature import CreatureView
from wizardduel.model.actions import Attack
from wizardduel.model.state import State
from wizardduel.model.units import Unit

_NOTHING = Markup()


def hand_panels(controller: DuelController) -> tuple[Markup, Markup]:
    """The hand and the sheet. Either may be empty."""
    state, selection = controller.state, controller.selection
    if (question := state.question) and not controller.players.why_locked():
        if is_brief(question):
            return _row("answers", answers(state, question)), _NOTHING
        if finds := finds_on_offer(state, question):
            cards = offer_cards(state.ruleset, question.side, finds, answers(state, question))
            return _NOTHING, join(tag("h2", ask(state, question)), cards)
        return _NOTHING, _sheet(ask(state, question), answers(state, question))
    if orders := controller.orders:
        return orders.hand(), _NOTHING
    buttons = offer(selection).in_hand
    plan = selection.plan
    if isinstance(plan, Attack) and len(buttons) == 1:
        return _glance(state, state.unit_at(plan.to)), _NOTHING
    if not buttons:
        return _glance(state, selection.piece), _NOTHING
    if selection.tool == PACK:
        return _NOTHING, _sheet("Give or drop", [*buttons, Button("Keep it all", "cancel")])
    if isinstance(plan, Attack) or selection.block:
        return _row("ways", buttons), _NOTHING
    # A power is heard by its name alone, since the card says what it does.
    powers = (button_markup(shown, is_detail_heard=False) for shown in buttons)
    return tag("div.powers", powers), _NOTHING


def _row(style: str, buttons: Sequence[Button]) -> Markup:
    return tag(f"div.{style}", map(button_markup, buttons))


def _sheet(heading: str, buttons: Sequence[Button]) -> Markup:
    return join(tag("h2", heading), button_group(buttons))


def _glance(state: State, unit: Unit | None) -> Markup:
    """The top of a piece's card, for a screen on which the card is folded away."""
    if unit is None:
        return _NOTHING
    view = CreatureView(state, unit)
    name = player(state, unit.side) if unit.is_wizard else sentence(species(unit.who))
    figures = f"AC {view.armour_class} · hits for {describe_damage(view.usual_attack)}"
    return tag(
        "button.glance",
        tag("span", tag("b", name), f" {unit.hp}/{unit.max_hp} "),
        tag("small", figures),
        type="button",
        data_drawer="more",
        data_side=unit.side,
    )
