"""The list of orders, and the buttons that change one."""

from __future__ import annotations

from collections.abc import Sequence

from web.browser.buttons import Button, button_group, button_markup
from web.browser.markup import Markup, join, tag
from web.features.duel.orders.text import details, heading
from web.text.names import icon_of, sentence
from wizardduel.analysis.orders import ATTACK, CLOSE_IN, GUARD, HOLD, Order
from wizardduel.base.grid import square_name
from wizardduel.base.wording import counted
from wizardduel.model.state import State


def _command(order: Order, kind: str = "") -> str:
    return f"orders {square_name(order.minion.at)} {kind}".strip()


def choices(picked: Order) -> list[Button]:
    return [
        Button(sentence(kind), _command(picked, kind), is_pressed=kind == picked.kind)
        for kind in (ATTACK, CLOSE_IN, GUARD, HOLD)
    ]


def minions(state: State, plan: Sequence[Order], picked: Order | None) -> list[Button]:
    """By id, so that no button moves when an order changes."""
    return [
        Button(
            heading(order),
            _command(order),
            icon_of(state.ruleset.kinds[order.minion.kind]),
            details(state, order),
            is_pressed=order is picked,
        )
        for order in sorted(plan, key=lambda order: order.minion.id)
    ]


def hand(plan: Sequence[Order], picked: Order | None) -> Markup:
    if picked:
        return tag("div.ways", map(button_markup, choices(picked)))
    heading, aside = tag("b", counted(len(plan), "order")), tag("small", "Tap for the list")
    return tag("button.glance", heading, aside, type="button", data_drawer="more")


def card(state: State, plan: Sequence[Order], picked: Order | None) -> Markup:
    return join(tag("h2", "Orders"), button_group(minions(state, plan, picked)))
