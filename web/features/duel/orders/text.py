"""Orders in words."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from web.text.descriptions import percent
from web.text.names import player, sentence, species
from wizardduel.analysis.approaches import rival_squares
from wizardduel.analysis.creature import CreatureView
from wizardduel.analysis.listings import actions_of
from wizardduel.analysis.orders import ATTACK, CLOSE_IN, GUARD, HOLD, MOVE, Order, Wish
from wizardduel.base.grid import holds, square_name
from wizardduel.base.wording import listed
from wizardduel.model.actions import Cast, Use
from wizardduel.model.state import State
from wizardduel.model.units import WIZARD, Who, spoken

_ONE_DOES = {
    ATTACK: "attacks",
    CLOSE_IN: "closes in",
    GUARD: "guards",
    MOVE: "moves",
    HOLD: "holds",
}
_ROOM = 105  # characters: three lines on a phone, beside Cancel and Go


def name(state: State, who: Who) -> str:
    if who.kind == WIZARD:
        return player(state, who.side)
    return f"{'your' if who.side == state.turn else 'the'} {species(who)}"


def heading(order: Order) -> str:
    """Such as "Orc attacks"."""
    return f"{sentence(species(order.minion))} {_ONE_DOES[order.kind]}"


def _object(state: State, order: Order) -> str:
    """What follows the verb, such as "on the ogre"."""
    if order.target:
        return f"{'on ' * (order.kind == CLOSE_IN)}{name(state, order.target)}"
    return player(state, order.minion.side) if order.kind == GUARD else ""


def _odds(order: Order) -> str:
    kill = f", {percent(order.kill)} to kill{' in all' * order.follows}" if order.kill else ""
    return f"{percent(order.hit)} to hit{kill}"


def details(state: State, order: Order) -> str:
    """The rest of the `heading`'s sentence, and any power that the minion could use instead."""
    place = square_name(order.end)
    if order.attack:
        rest = f"{_object(state, order)}{f' from {place}' * bool(order.move)}: {_odds(order)}"
    else:
        way = f"to {place}" if order.move else f"on {place}"
        rest = ", ".join(filter(None, (_object(state, order), way)))
    power = _power_at_hand(state, order)
    return f"{rest}. It could {power} instead." if power else f"{rest}."


def _power_at_hand(state: State, order: Order) -> str | None:
    """Orders spend no spell or power, so the player is told of one that an enemy is open to."""
    unit = state.units[order.minion.id]
    own = {*unit.spells, *(power.name for power in CreatureView(state, unit).kind.powers)}
    rivals = rival_squares(state, unit)
    for action in (a for a in actions_of(state, unit) if isinstance(a, (Cast, Use))):
        if action.name in own and action.to is not None and holds(rivals, action.to):
            return f"{action.tag} {spoken(action.name)}"
    return None


def prompt(state: State, plan: Sequence[Order], picked: Order | None, news: str) -> str:
    lead = f"Stopped: {news} " if news else ""
    if picked:
        told = f"{lead}{heading(picked)} {details(state, picked)}"
        tips = ["Tap an enemy or a square to change it."]
    else:
        told = lead + _gist(state, plan)
        told = told if len(told) <= _ROOM else lead + _tally(plan)
        tips = [
            f"{sentence(species(order.minion))} could {power} instead."
            for order in plan
            if (power := _power_at_hand(state, order))
        ]
        tips.append("Tap a minion to change it.")
    tip = next((tip for tip in tips if plan and len(told) + len(tip) < _ROOM), "")
    return f"{told} {tip}".strip()


def _gist(state: State, plan: Sequence[Order]) -> str:
    on: dict[int, list[Order]] = {}
    for order in plan:
        if order.attack and order.target:
            on.setdefault(order.target.id, []).append(order)
    parts = [_attacks(state, attacks) for attacks in on.values()]
    for kind in (GUARD, CLOSE_IN, MOVE, HOLD):
        alike = [species(order.minion) for order in plan if order.kind == kind]
        if alike:
            parts.append(f"{len(alike)} {kind}" if alike[1:] else f"{alike[0]} {_ONE_DOES[kind]}")
    return f"{sentence(listed(parts))}." if parts else "Nobody is left to order."


def _tally(plan: Sequence[Order]) -> str:
    """For when the gist is too long."""
    kinds = Counter(order.kind for order in plan)
    parts = [f"{n} {kind if n > 1 else _ONE_DOES[kind]}" for kind, n in kinds.items()]
    return f"{listed(parts)}."


def _attacks(state: State, attacks: list[Order]) -> str:
    """All on one target."""
    last = attacks[-1]
    if len(attacks) == 1:
        return f"{species(last.minion)} attacks {_object(state, last)} ({percent(last.hit)})"
    kill = f" ({percent(last.kill)} to kill)" if last.kill else ""
    return f"{len(attacks)} attack {_object(state, last)}{kill}"


def read_aloud(state: State, plan: Sequence[Order], picked: Order | None, news: str) -> str:
    """The whole plan, since a change to one order may change the others."""
    if not plan:
        return prompt(state, plan, picked, news)
    lines = [
        f"On {square_name(order.minion.at)}: {heading(order)} {details(state, order)}"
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
