"""Orders in words."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from web.text.descriptions import percent
from web.text.names import player, sentence, species
from wizardduel.analysis.orders import ATTACK, CLOSE_IN, GUARD, HOLD, MOVE, Order, Wish
from wizardduel.base.grid import square_name
from wizardduel.base.wording import listed
from wizardduel.model.state import State
from wizardduel.model.units import WIZARD, Who

_ONE_DOES = {CLOSE_IN: "closes in", GUARD: "guards", MOVE: "moves", HOLD: "holds"}
_MOST_TARGETS_NAMED = 2


def name(state: State, who: Who) -> str:
    if who.kind == WIZARD:
        return player(state, who.side)
    return f"{'your' if who.side == state.turn else 'the'} {species(who)}"


def deed(state: State, order: Order) -> str:
    """Such as "attacks the ogre"."""
    target = name(state, order.target) if order.target else ""
    if order.kind == ATTACK:
        return f"attacks {target}"
    if order.kind == GUARD:
        return f"guards {player(state, order.minion.side)}"
    return f"closes in on {target}" if target else _ONE_DOES[order.kind]


def details(order: Order) -> str:
    """Its odds, or else where it ends."""
    if not order.attack:
        return f"{'goes to' if order.move else 'stays on'} {square_name(order.end)}"
    kill = f", {percent(order.kill)} dead by then" if order.kill else ""
    return f"{percent(order.hit)} to hit{kill}"


def prompt(state: State, plan: Sequence[Order], picked: Order | None, news: str) -> str:
    lead = f"Stopped: {news} " if news else ""
    if picked is None:
        return f"{lead}{_gist(state, plan)}{'' if news else ' Tap a minion to change its order.'}"
    odds = f" ({details(picked)})" if picked.attack else ""
    told = f"{sentence(species(picked.minion))} {deed(state, picked)}{odds}."
    return f"{lead}{told}{'' if news else ' Tap an enemy or a square to change that.'}"


def _gist(state: State, plan: Sequence[Order]) -> str:
    on: dict[int, list[Order]] = {}
    for order in plan:
        if order.attack and order.target:
            on.setdefault(order.target.id, []).append(order)
    parts = [_attacks(state, attacks) for attacks in on.values()]
    if len(parts) > _MOST_TARGETS_NAMED:
        parts = [f"{sum(map(len, on.values()))} attack"]
    others = Counter(order.kind for order in plan if not order.attack)
    parts += [f"{n} {_ONE_DOES[kind] if n == 1 else kind}" for kind, n in others.items()]
    return f"{sentence(listed(parts))}." if parts else "Nobody is left to order."


def _attacks(state: State, attacks: list[Order]) -> str:
    """All on one target."""
    last = attacks[-1]
    if len(attacks) == 1:
        return f"{species(last.minion)} {deed(state, last)} ({percent(last.hit)})"
    kill = f" ({percent(last.kill)} to kill)" if last.kill else ""
    return f"{len(attacks)} {deed(state, last).replace('attacks', ATTACK, 1)}{kill}"


def spoken(state: State, plan: Sequence[Order], picked: Order | None, news: str) -> str:
    """The whole plan, since a change to one order may change the others."""
    if not plan:
        return prompt(state, plan, picked, news)
    lines = [
        f"{sentence(species(order.minion))} on {square_name(order.minion.at)} {deed(state, order)}"
        + (f" from {square_name(order.end)}" if order.attack and order.move else "")
        + f": {details(order)}."
        for order in sorted(plan, key=lambda order: order is not picked)
    ]
    example = f"order {square_name((picked or plan[0]).minion.at)} hold"
    lead = f"Stopped: {news} New orders." if news else "Orders."
    return f"{lead} {' '.join(lines)} Confirm, cancel, or change one, as in “{example}”."


def refusal(state: State, order: Order, wish: Wish) -> str:
    minion = sentence(name(state, order.minion))
    if wish.square is not None:
        return f"{minion} has no safe way to {square_name(wish.square)} this turn."
    target = name(state, state.units[wish.target].who) if wish.target else "any enemy"
    if wish.kind == ATTACK:
        return f"{minion} cannot attack {target} this turn."
    return f"{minion} has no safe way to {target}."
