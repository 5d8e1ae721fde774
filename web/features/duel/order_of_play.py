"""The order of play under initiative, from the present go onward."""

from __future__ import annotations

from web.browser.markup import Markup, icon, join, tag
from web.text.names import creature, sentence, species
from web.text.tokens import token
from wizardduel.analysis.position import goes_to_come
from wizardduel.base.grid import square_name
from wizardduel.model.state import State
from wizardduel.model.units import Go, Unit


def order_strip(state: State) -> Markup:
    this_round, next_round = goes_to_come(state)
    going = state.scheduler.actor(state)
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
        token(state.ruleset.kinds[unit.kind], unit.side),
        tag("b", short, aria_hidden="true") if is_now else None,
        tag("span.unseen", f"{whole} "),
        icon("#icon-rolling-dices"),  # so that the score is not taken for health
        go.score,
        title=f"{whole} {go.score}",
        data_side=unit.side,
        aria_current="true" if is_now else None,
    )
