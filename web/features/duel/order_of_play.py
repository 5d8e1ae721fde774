"""The order of play under initiative, from the present go onward."""

from __future__ import annotations

from web.browser.markup import Markup, join, tag, token
from web.text.names import creature, icon_of, sentence, species
from wizardduel.base.grid import square_name
from wizardduel.model.state import State
from wizardduel.model.units import Go, Unit
from wizardduel.rules.order import actor, living_order, next_clock_of


def goes_to_come(state: State) -> tuple[list[tuple[Go, Unit]], list[tuple[Go, Unit]]]:
    """The rest of this round, the present go included, and then the whole of the next."""
    everyone, going = living_order(state), actor(state)
    end_of_round = state.round * state.round_length
    left = [
        (go, unit)
        for go, unit in everyone
        if unit is going or next_clock_of(state, go) < end_of_round
    ]
    return left, everyone


def order_strip(state: State) -> Markup:
    this_round, next_round = goes_to_come(state)
    going = actor(state)
    return join(
        (_place(state, go, unit, is_now=unit is going) for go, unit in this_round),
        tag("li.later", f"Round {state.round + 1}") if next_round else None,
        (_place(state, go, unit, is_now=False) for go, unit in next_round),
    )


def _place(state: State, go: Go, unit: Unit, *, is_now: bool) -> Markup:
    name = creature(state, unit.who)
    whole = f"{name} on {square_name(unit.at)}, initiative"
    short = name if unit.is_wizard else sentence(species(unit.who))
    return tag(
        "li",
        token(icon_of(state.ruleset.kinds[unit.kind]), unit.side),
        tag("b", short, aria_hidden="true") if is_now else None,
        tag("span.unseen", f"{whole} "),
        go.score,
        title=f"{whole} {go.score}",
        data_side=unit.side,
        aria_current="true" if is_now else None,
    )
